"""From a model's raw answers to observations. These need no model."""

import pytest

from muchness.config import measures
from muchness.graphmodel.schema import Observed, Sense
from muchness.graphmodel.tables import Tables
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.training.amounts import stated
from muchness.training.elicitation import prompts, reading
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.questions import Question

TAXONOMY = Taxonomy(
    Tables.of(Sense(name, name, category="artifact") for name in ("cistern", "panzer", "rake"))
)


class Scripted:
    name = "scripted"

    def __init__(self, answer):
        self._answer = answer

    def complete(self, preamble, openings, whole):
        return [self._answer for _ in openings]


def answered(folder, question, answer):
    answers, prompt = Answers(folder, "scripted"), prompts.for_measure(question.measure)[0]
    answers.ask(lambda: Scripted(answer), prompt, [question.subject])
    return answers


def middle(name, answer):
    measure = measures.named(name)
    said = reading.said(measure, [(prompts.for_measure(name)[0], answer)])
    return measure.axis.value(said.middle(measure))


def test_the_amount_is_the_weighted_median_and_not_the_likeliest_ending():
    assert middle("mass", "1 g\t0.40\t200 g\t0.35\t0.25 kg\t0.25") == pytest.approx(0.2)


def test_an_ending_that_repeats_an_example_counts_less():
    assert middle("mass", "120 tonnes\t0.60\t2 tonnes\t0.40") == pytest.approx(2000)


def test_times_of_day_are_ordered_round_midnight():
    assert middle("time", "1:00 am\t0.34\t10:00 pm\t0.33\t11:30 pm\t0.33") == pytest.approx(84600)


@pytest.mark.parametrize(("answer", "sense"), [("50 tonnes", "panzer"), ("30 kg", "cistern")])
def test_a_words_answer_counts_for_the_sense_that_it_fits(tmp_path, answer, sense):
    question = Question("mass", "tank", {"cistern": 0.7, "panzer": 0.3})
    others = [
        Observed(name, "mass", "", kg, "table", "rated", "")
        for name, kg in (("cistern", 20), ("panzer", 30_000))
    ]
    answers = answered(tmp_path, question, answer)
    assert [e.start for e in stated.observations(answers, [question], others, TAXONOMY)] == [sense]


@pytest.mark.parametrize(("declined", "found"), [(0.7, 0), (0.2, 1)])
def test_a_model_may_decline_a_measure_that_is_not_typical(tmp_path, declined, found):
    question = Question("voltage", "rake", {"rake": 1})
    answers = answered(tmp_path, question, f"none\t{declined}\t9 V\t{1 - declined}")
    assert len([*stated.observations(answers, [question], [], TAXONOMY)]) == found


def test_an_answer_whose_endings_differ_is_asked_again_sooner(tmp_path):
    question, delays = Question("mass", "rake", {"rake": 1}), []
    for at, answer in enumerate(("1 kg\t0.5\t1 g\t0.5", "1 kg\t0.5\t900 g\t0.5")):
        answers = answered(tmp_path / str(at), question, answer)
        [(_, prompt, delay)] = stated.unasked(answers, [question], [])
        assert prompt is prompts.for_measure("mass")[1]
        delays.append(delay)
    assert delays[0] < delays[1]
