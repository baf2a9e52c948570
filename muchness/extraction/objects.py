"""Measurements with their objects, for one text at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from muchness.extraction.attribution import Role, Topic, attributions
from muchness.extraction.measurements import Grammar, Measurement, measurements
from muchness.extraction.nearby import Nearby, candidates, distances
from muchness.extraction.sentences import MAX_SENTENCE, measured_sentences


@dataclass(frozen=True)
class Described:
    """A measurement, the `word` that it is of (None if unknown), and the words near it.

    Only the roles "own", "part" and "activity" make it a property of `word`, unless `negated`.
    """

    measurement: Measurement
    word: str | None
    aspect: str
    role: Role
    negated: bool
    nearby: tuple[Nearby, ...]


def described(text: str, title: str = "", grammar: Grammar | None = None) -> list[Described]:
    """Every measurement in a text. `title` is what "it" and "males" may refer to."""
    found = grammar.find(text) if grammar else measurements(text)
    parsed = {item.measurement.start: item for item in _parsed(text, title, found)}
    return [
        parsed.get(measurement.start) or Described(measurement, None, "", "unknown", False, ())
        for measurement in found
    ]


def _parsed(text: str, title: str, found: list[Measurement]) -> Iterator[Described]:
    sentences = [one for one in measured_sentences(text, found) if len(one.text) <= MAX_SENTENCE]
    if not sentences:
        return
    topic = Topic(title, text)
    every = attributions([(sentence, topic) for sentence in sentences])
    for sentence, attributed in zip(sentences, every, strict=True):
        objects = candidates(attributed[0][0].words)
        for word, said in attributed:
            around = (Nearby(*key, far) for key, far in distances(word, objects).items())
            near = sorted(around, key=lambda other: other.distance)
            name = said.thing.word if said.thing else None
            assert word.measurement
            yield Described(
                word.measurement, name, said.aspect, said.role, sentence.negated, tuple(near)
            )
