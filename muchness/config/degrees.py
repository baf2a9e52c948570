"""Degree adverbs and negations, from degrees.yaml."""

import re
from functools import cache
from typing import Literal

from muchness.config import packaged


@cache
def adverbs() -> dict[str, float]:
    """How far each adverb moves an adjective, where "very" moves it by 1."""
    return _steps("adverbs")


@cache
def markers() -> dict[str, float]:
    """The adverbs, and the other words that show a definition to be of a strong or a mild word."""
    left_out = packaged("degrees.yaml")["not_markers"]
    return {w: step for w, step in (adverbs() | _steps("markers")).items() if w not in left_out}


def step_of(adverb: str) -> float:
    """What is "not very" cold is less than cold."""
    plain = adverb.removeprefix("not ")
    return adverbs().get(plain, 0.0) * (1 if plain == adverb else -1)


def negations() -> list[str]:
    return list(packaged("degrees.yaml")["negations"])


def tells_of_a_lack(definition: str) -> bool:
    return not set(re.findall("[a-z]+", definition)).isdisjoint(packaged("degrees.yaml")["lacking"])


def affixes(kind: Literal["prefixes", "suffixes"]) -> dict[str, float]:
    return dict(packaged("degrees.yaml")[kind])


def dimension_of(attribute: str | None) -> str | None:
    """The dimension that measures an attribute of WordNet's, if one does."""
    found: str | None = packaged("degrees.yaml")["measured"].get(attribute)
    return found


def _steps(section: str) -> dict[str, float]:
    classes = packaged("degrees.yaml")[section]
    return {word: step for step, words in classes.items() for word in words}
