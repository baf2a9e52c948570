"""Short word vectors as text, one letter a coordinate: both stores load text far faster than lists.

A vector has three parts. Opposites have like topics and unlike poles; valence is how pleasant the
word is, from -1 to 1. A common word has a fourth, its meaning, which only words of one pole of one
scale share.
"""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

TOPIC_SIZE, POLE_SIZE, MEANING_SIZE = 64, 31, 128
# A source that gives vectors says so in a Parameter of this name followed by its own.
SOURCE_PARAMETER = "adjective_vectors:"
_ZERO, _REACH = ord("m"), 12


class Vector(NamedTuple):
    topic: Sequence[float]
    pole: Sequence[float]
    valence: float
    meaning: Sequence[float] = ()


def encode(vector: Vector) -> str:
    bounded = max(-1, min(1, vector.valence))
    parts = (_scaled(vector.topic), _scaled(vector.pole), [bounded], _scaled(vector.meaning))
    return "".join(chr(_ZERO + round(_REACH * value)) for part in parts for value in part)


def decode(text: str) -> Vector:
    """The topic, the pole and the meaning come back with length 1."""
    values = [letter - _ZERO for letter in text.encode()]
    at = TOPIC_SIZE + POLE_SIZE
    topic, pole, meaning = values[:TOPIC_SIZE], values[TOPIC_SIZE:at], values[at + 1 :]
    return Vector(_unit(topic), _unit(pole), valence(text), _unit(meaning))


def valence(text: str) -> float:
    return (ord(text[TOPIC_SIZE + POLE_SIZE]) - _ZERO) / _REACH


def _scaled(values: Sequence[float]) -> list[float]:
    largest = max(map(abs, values), default=0) or 1
    return [value / largest for value in values]


def _unit(values: Sequence[int]) -> list[float]:
    length = hypot(*values) or 1
    return [value / length for value in values]
