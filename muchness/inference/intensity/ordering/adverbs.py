"""Adverbs of degree and of frequency: their strengths, their two ladders, and ranking by those."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from muchness.english import degrees, sensitive
from muchness.graphmodel.schema import Adverb, Grades, Modifies, Row, Scale
from muchness.inference.intensity.learned.flags import OFFENSIVE
from muchness.inference.intensity.learned.lexemes import FeatureScore, Paraphrased
from muchness.inference.intensity.learned.weights import PARAMETER
from muchness.queries import Reader
from muchness.results import Alternative, Comparison, Evidence, Ladder, Ranking, relation_of

HOW_OFTEN = "how often"
KIND = "adverb"
DEGREE = Scale("adverbs-of-degree", "very (adverbs of degree)", "very", "degree")
FREQUENCY = Scale("adverbs-of-frequency", "often (adverbs of frequency)", "often", "frequency")


class AdverbPlace(NamedTuple):
    id: str
    name: str
    rank: int
    lemma: str
    strength: float
    source: str


def derive(reader: Reader) -> Iterator[Row]:
    """An adverb of degree has its step. Those of frequency are scaled to reach the largest step."""
    if reader.parameter(PARAMETER) is None:
        return
    steps = degrees.adverbs()
    yield from _ladder(DEGREE, steps, dict.fromkeys(steps, "grammar"))
    scores = defaultdict(list)
    for score in reader.typed(FeatureScore, "adverb_scores"):
        if score.feature == HOW_OFTEN:
            scores[score.lemma].append(score)
    means = {lemma: fmean(score.value for score in held) for lemma, held in scores.items()}
    factor = max(steps.values()) / (max(map(abs, means.values()), default=0) or 1)
    strengths = {lemma: round(factor * mean, 2) for lemma, mean in means.items()}
    sources = {lemma: ", ".join(score.source for score in held) for lemma, held in scores.items()}
    yield from _ladder(FREQUENCY, strengths, sources)
    for lemma in reader.typed(lambda lemma: lemma, "all_adverbs"):
        if sensitive.is_offensive(lemma):
            yield Adverb(lemma, flag=OFFENSIVE)
    meanings = defaultdict(set)
    paraphrases = reader.each("adjective_paraphrases", None).values()
    for found in (Paraphrased(**row) for rows in paraphrases for row in rows):
        if found.adverb in steps and found.other != found.lemma:
            meanings[found.adverb, found.lemma].add(found.other)
    for (adverb, adjective), others in sorted(meanings.items()):
        if plain := sorted(other for other in others if not sensitive.is_offensive(other)):
            yield Modifies(adverb, adjective, ", ".join(plain))


def _ladder(
    scale: Scale, strengths: Mapping[str, float], sources: Mapping[str, str]
) -> Iterator[Row]:
    ranks = {strength: rank for rank, strength in enumerate(sorted({*strengths.values()}), 1)}
    if strengths:
        yield scale
    for lemma, strength in strengths.items():
        yield Adverb(lemma, strength=strength)
        yield Grades(lemma, scale.id, ranks[strength], sources[lemma])


class AdverbScales:
    """The stored ladders. Each runs from the least to the most: from never to always."""

    def __init__(self, reader: Reader):
        self._places = {row.lemma: row for row in reader.typed(AdverbPlace, "adverb_ladders")}

    def __contains__(self, text: str) -> bool:
        return text in self._places

    def compare(self, a: str, b: str) -> Comparison:
        one, other = self._places[a], self._places[b]
        if one.id != other.id:
            return Comparison(a, b, "unknown", reason=f"{a} and {b} share no scale")
        score = round(other.strength - one.strength, 3)
        evidence = [_evidence(one), _evidence(other)]
        return Comparison(a, b, relation_of(score), score, evidence=evidence)

    def rank(self, texts: Sequence[str]) -> Ranking:
        """The adverbs of the scale that most of them lie on."""
        known = [self._places[text] for text in texts if text in self]
        scale = max(known, key=lambda place: sum(other.id == place.id for other in known))
        placed = sorted((place for place in known if place.id == scale.id), key=lambda p: p.rank)
        unknown = [text for text in texts if self._places.get(text) not in placed]
        reason = f"the scale {scale.name} does not hold {', '.join(unknown)}" if unknown else None
        evidence = [_evidence(place) for place in placed]
        return Ranking(_rungs(placed), unknown, evidence=evidence, reason=reason)

    def ladder(self, text: str) -> Ladder:
        own = self._places[text]
        return Ladder(
            own.id, own.name, _rungs([p for p in self._places.values() if p.id == own.id])
        )

    def alternatives(self, text: str, way: int) -> list[Alternative]:
        own = self._places[text]
        steps = [(way * (p.rank - own.rank), p) for p in self._places.values() if p.id == own.id]
        return [Alternative(p.lemma, own.name, step) for step, p in sorted(steps) if step > 0]


def _rungs(places: Sequence[AdverbPlace]) -> list[list[str]]:
    return [[p.lemma for p in rung] for _, rung in groupby(places, lambda place: place.rank)]


def _evidence(place: AdverbPlace) -> Evidence:
    return Evidence(place.source, KIND, f"{place.lemma} has strength {place.strength:+g}")
