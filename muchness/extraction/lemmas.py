"""Lemmas from the tables of spaCy's lemmatizer, which itself searches a list for every word."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from muchness.english.inflection import singulars
from muchness.extraction.word_lists import PLURALS, WORDS
from muchness.pretrained.parser import pipeline

_BE = ("is", "are", "am", "was", "were", "been", "being", "'s", "'re", "'m")


@lru_cache(maxsize=1 << 17)
def lemma(lower: str, tag: str) -> str:
    """The singular of a noun or the plain form of a verb. Other words keep their form."""
    if tag in ("NNS", "NNPS"):
        singular = lower in WORDS.invariant_nouns or lower.endswith(("ss", "us", "sis"))
        return lower if singular else PLURALS.get(lower) or _attested(lower, "noun", singulars)
    if tag.startswith("VB") and lower in _BE:
        return "be"
    return _attested(lower, "verb", _stems) if tag in ("VBD", "VBG", "VBN", "VBZ") else lower


def is_verb(plain_form: str) -> bool:
    return plain_form in _known("verb")


def is_no_noun(plain_form: str) -> bool:
    """Whether the dictionary has the word, but not as a noun: the tagger has erred."""
    others = ("verb", "adj", "adv")
    return plain_form not in _known("noun") and any(plain_form in _known(pos) for pos in others)


def _attested(lower: str, pos: str, bases: Callable[[str], Iterable[str]]) -> str:
    """The first base form that is a word. Failing that the word itself may be one: "specimen"."""
    prefix, hyphen, word = lower.rpartition("-")
    forms = [*bases(word), word]
    return prefix + hyphen + next((form for form in forms if form in _known(pos)), forms[0])


def _stems(verb: str) -> list[str]:
    exceptions, rules = _table("exc")["verb"], _table("rules")["verb"]
    regular = (verb.removesuffix(old) + new for old, new in rules if verb[1:].endswith(old))
    return [*exceptions.get(verb, ())] or [*regular]


@cache
def _known(pos: str) -> frozenset[str]:
    return frozenset(_table("index")[pos])


def _table(name: str) -> Any:
    lemmatizer: Any = pipeline().get_pipe("lemmatizer")
    return lemmatizer.lookups.get_table(f"lemma_{name}")
