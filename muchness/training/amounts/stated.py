"""A model's answers as observations, and the questions that are still worth asking."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from muchness.config import measures
from muchness.config.measures import Measure
from muchness.graphmodel.distribution import rounded
from muchness.graphmodel.schema import Observed
from muchness.inference.quantities import pooling
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.training.elicitation import prompts, reading
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.prompts import Prompt
from muchness.training.elicitation.questions import Question
from muchness.training.elicitation.reading import Said

SOURCE = "smollm3"
# An answer is dropped where the model is this likely to decline, if the measure is typical or not.
MOST_DECLINED = {True: 0.9, False: 0.6}
LEAST_AGREEMENT = 0.55  # Under this, the model is guessing: the Sun weighs a gram or 10²⁶ kg.
HINTED = 0.5  # A hint also leads the model astray, so a plain word's answer counts for more.
# How much later than a new question, in powers of ten, one that has an answer is put to each list,
# if that answer is in doubt or not. A common question's second answer is worth a rare one's first.
DELAYS = {True: (0.0, 0.1, 0.4), False: (0.4, 0.5, 1.0)}
# How far an answer lies from a sense's other evidence, and from a sense that has none, in steps of
# what is close. A word's lesser sense takes its answer only if it has this much of the odds.
USUAL_GAP, UNKNOWN_GAP, LEAST_ODDS = 1.2, 5.0, 0.08

Places = dict[tuple[str, Measure], list[float]]


def observations(
    answers: Answers, questions: Iterable[Question], others: Iterable[Observed], taxonomy: Taxonomy
) -> Iterator[Observed]:
    """One for each sense and measure, from all that was asked about it."""
    places = _places(others)
    by_sense: dict[tuple[str, str, Measure], list[tuple[Question, Said]]] = defaultdict(list)
    for question, measure, said in _answered(answers, questions):
        if said.amounts:
            sense = _meant(question, measure, said.middle(measure), places)
            is_typical = bool(question.adjective) or measure.is_typical_of(taxonomy.classes(sense))
            if said.declined <= MOST_DECLINED[is_typical]:
                by_sense[question.adjective, sense, measure].append((question, said))
    for (adjective, sense, measure), found in by_sense.items():
        weighted = [(said, 1 if question.word else HINTED) for question, said in found]
        whole = Said([(p, w * times) for said, times in weighted for p, w in said.amounts])
        if whole.agreement(measure) < LEAST_AGREEMENT:
            continue
        place = whole.mean(measure) if adjective else whole.middle(measure)
        median = rounded(measure.dimension, measure.axis.value(place))
        figures = (measure.dimension, measure.aspect, median, SOURCE, "model")
        subjects, scatter = [question.subject for question, _ in found], whole.scatter(measure)
        times = sum(said.answers for _, said in found)
        error = None if scatter is None else round(scatter / math.sqrt(times), 2)
        if adjective:
            yield Observed(adjective, *figures, subjects[0], head=sense, start_label="Adjective")
        else:
            yield Observed(
                sense, *figures, f"asked about {' and '.join(subjects[:2])}", error=error
            )


def unasked(
    answers: Answers, questions: list[Question], others: Iterable[Observed]
) -> Iterator[tuple[Question, Prompt, float]]:
    """Each question that is new or in doubt, with the next list that lacks it and its delay."""
    places, answered = _places(others), cache(answers.to)
    so_far = {(q.measure, q.subject): said for q, _, said in _answered(answers, questions)}
    for question in questions:
        lists, said = (
            prompts.for_measure(question.measure),
            so_far.get((question.measure, question.subject)),
        )
        if said and said.declined > MOST_DECLINED[False]:
            continue
        if prompt := next((p for p in lists if question.subject not in answered(p)), None):
            is_in_doubt = said is None or _is_in_doubt(question, said, places)
            yield question, prompt, DELAYS[is_in_doubt][lists.index(prompt)]


def _answered(
    answers: Answers, questions: Iterable[Question]
) -> Iterator[tuple[Question, Measure, Said]]:
    answered = cache(answers.to)
    for question in questions:
        lists = (
            p for p in prompts.for_measure(question.measure) if question.subject in answered(p)
        )
        if found := [(prompt, answered(prompt)[question.subject]) for prompt in lists]:
            measure = measures.named(question.measure)
            yield question, measure, reading.said(measure, found)


def _is_in_doubt(question: Question, said: Said, places: Places) -> bool:
    """It is no amount, its endings differ, or it is not close to what the other evidence gives."""
    measure = measures.named(question.measure)
    if question.adjective:
        return False
    if not said.amounts or (said.scatter(measure) or 0) > measure.axis.close:
        return True
    return (_gap(question.sense, measure, said.middle(measure), places) or 0) > 1


def _meant(question: Question, measure: Measure, place: float, places: Places) -> str:
    """A word's answer counts for the sense that it fits: a 60-tonne tank holds no fish."""

    def fit(sense: str) -> float:
        gap = _gap(sense, measure, place, places)
        return pooling.density(0, UNKNOWN_GAP) if gap is None else pooling.density(gap, USUAL_GAP)

    least = LEAST_ODDS * sum(question.senses.values())
    odds = {sense: share * fit(sense) for sense, share in question.senses.items() if share >= least}
    return max(odds, key=odds.__getitem__, default=question.sense)


def _gap(sense: str, measure: Measure, place: float, places: Places) -> float | None:
    axis, known = measure.axis, places.get((sense, measure))
    return abs(axis.between(pooling.middle(known, axis), place)) / axis.close if known else None


def _places(observed: Iterable[Observed]) -> Places:
    places = defaultdict(list)
    for edge in observed:
        measure = measures.of(edge.end, edge.aspect)
        places[edge.start, measure].append(measure.axis.place(edge.median))
    return places
