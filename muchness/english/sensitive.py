"""Words that offend, and senses that belong on no ladder, from sensitive.yaml."""

import re
from functools import cache

from muchness.config import packaged


def is_offensive(word: str) -> bool:
    """Whether a lower-case adjective, adverb or phrase is on the kept list."""
    return _offensive().search(word) is not None


def is_offensive_noun(word: str, gloss: str) -> bool:
    """Whether a noun is on the list, or the definition of its sense says that it offends."""
    return is_offensive(word) or _abusive().search(gloss) is not None


def noun_patterns() -> tuple[str, str]:
    """What `is_offensive_noun` seeks in a word and in a gloss, for searching whole columns."""
    return _offensive().pattern, _abusive().pattern


def label_of(definition: str) -> str | None:
    """What makes a sense sensitive, if anything does: "people" or "sexual"."""
    senses = packaged("sensitive.yaml")["senses"].items()
    return next((label for label, signs in senses if re.search("|".join(signs), definition)), None)


@cache
def _abusive() -> re.Pattern[str]:
    return re.compile("|".join(packaged("sensitive.yaml")["glosses"]))


@cache
def _offensive() -> re.Pattern[str]:
    lists = packaged("sensitive.yaml")
    parts, starts, words = ("|".join(lists[key]) for key in ("parts", "starts", "words"))
    return re.compile(rf"{parts}|\b(?:{starts})|\b(?:{words})\b")
