"""From what a user typed to its senses: case, articles, plurals, spellings and a hint."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Protocol

from muchness.english.inflection import singulars
from muchness.inference.quantities.elementwise import Numbers
from muchness.inference.spelling import lemma
from muchness.results import Meaning

THINGS = frozenset(("animal", "artifact", "body", "food", "object", "plant"))
ARTICLE = re.compile(r"^(?:an?|the|to) (?=\S)")
HINTED = re.compile(r"(.+?) ?\((.+)\)")
SENSE_ID = re.compile(r"\S+\.[nv]\.\d\d")
# Below this share, a sense answers only when a hint names it: a cat is no CAT scanner.
LEAST_SHARE = 0.01
MAX_PHRASE_WORDS = 12


class SenseIndex(Protocol):
    def meanings(self, word: str) -> Sequence[Meaning]:
        """The senses of a lemma as a noun or a verb, the likeliest first."""

    def sense(self, sense: str) -> Meaning | None: ...

    def lineage(self, sense: str) -> frozenset[str]:
        """The sense, and all that lies above it."""

    def prefetch(self, words: Iterable[str]) -> None:
        """Get ready for many calls of `meanings`."""


class Resolver:
    def __init__(self, index: SenseIndex):
        self._index = index

    def senses(self, text: str) -> list[Meaning]:
        """What a whole word or compound may mean, the default first. A hint keeps those it fits."""
        if SENSE_ID.fullmatch(text := lemma(text)):
            return list(filter(None, [self._index.sense(text)]))
        word, hint = split(text)
        found = self._index.meanings(self._known(word) or word)
        if word.startswith("to "):
            found = [meaning for meaning in found if meaning.category.startswith("verb")] or found
        return self._fitting(found, hint) if hint else list(found)

    def likely(self, text: str) -> list[Meaning]:
        """The senses that may answer with no more said, in the order in which they are tried."""
        found = self.senses(text)
        if split(text)[1] or not found:
            return found
        return [m for m in found if is_likely(m is found[0], m.category, m.share)]

    def plain(self, text: str) -> str:
        """The text with its noun as the graph spells it: "crane (bird)" for "The cranes (bird)"."""
        word, hint = split(lemma(text))
        modifiers, space, last = ARTICLE.sub("", word).rpartition(" ")
        word = self._known(word) or modifiers + space + (self._known(last) or last)
        return f"{word} ({hint})" if hint else word

    def ending(self, phrase: str) -> str | None:
        """The longest end of a phrase that is a noun: shrew, for "lesser short-tailed shrew".

        A bag of cement is no cement, so the end keeps the word before an "of".
        """
        word, hint = split(lemma(phrase))
        parts = ARTICLE.sub("", word).replace("-", "- ").split()[-MAX_PHRASE_WORDS:]
        ends = (
            " ".join(parts[at:]).replace("- ", "-") for at in range(1, [*parts, "of"].index("of"))
        )
        found = next(filter(None, map(self._known, ends)), None)
        return f"{found} ({hint})" if found and hint else found

    def kinds_named_by(self, phrase: str) -> list[str]:
        """What a phrase is a kind of, by its last words. A sea horse is known to be no horse."""
        if not (ending := self.ending(phrase)):
            return []
        if not (own := self.senses(phrase)):
            return [] if self._is_unlike(phrase, ending) else [ending]
        # Of the known phrases, only a species is left without its hypernym's amounts.
        lineage = self._index.lineage(own[0].id) if own[0].category == "animal" else frozenset()
        return [meaning.id for meaning in self.senses(ending) if meaning.id in lineage]

    def hypernyms(self, text: str) -> list[str]:
        """The words for what lies above the default sense, the nearest first."""
        lineage = self._index.lineage
        above = [s for own in self.senses(text)[:1] for s in lineage(own.id) - {own.id}]
        found = map(self._index.sense, sorted(above, key=lambda s: (-len(lineage(s)), s)))
        return [split(meaning.name)[0] for meaning in found if meaning]

    def prefetch(self, texts: Iterable[str]) -> None:
        self._index.prefetch(form for text in texts for form in forms(split(lemma(text))[0]))

    def _is_unlike(self, phrase: str, ending: str) -> bool:
        """A toy car is not like a car, nor a baby elephant like an elephant. A baby spoon is."""
        from muchness.extraction.word_lists import WORDS

        modifiers = {*split(lemma(phrase))[0].split()} - {*ending.split()}
        grows = any(meaning.category == "animal" for meaning in self.senses(ending)[:1])
        return bool(
            modifiers & WORDS.unlike_adjectives or (grows and modifiers & WORDS.young_words)
        )

    def _known(self, word: str) -> str | None:
        return next(filter(self._index.meanings, forms(word)), None)

    def _fitting(self, found: Sequence[Meaning], hint: str) -> list[Meaning]:
        """A synonym or hypernym fits best. Failing that, a word of the gloss or a like thing."""
        named = self._index.meanings(self._known(hint) or hint)
        ids = {hint, *(meaning.id for meaning in named)}
        in_gloss = re.compile(rf"\b{re.escape(hint)}s?\b", re.IGNORECASE)
        tests = (
            lambda m: m.name.lower().endswith(f"({hint})"),
            lambda m: hint == m.category or not ids.isdisjoint(self._index.lineage(m.id)),
            lambda m: in_gloss.search(m.gloss),
            lambda m: named and m.category == named[0].category,
        )
        return next(filter(None, (list(filter(test, found)) for test in tests)), [])


def is_likely(is_first: Numbers, category: Numbers, share: Numbers) -> Numbers:
    """A word's lesser sense for a person is mostly a figure of speech: a love, a success."""
    return (is_first | (category != "person")) & (share >= LEAST_SHARE)


def split(text: str) -> tuple[str, str]:
    """A word and its hint, which may be empty."""
    hinted = HINTED.fullmatch(text)
    return (hinted[1], hinted[2].strip()) if hinted else (text, "")


@lru_cache(1000)  # A phrase's senses, plain form and ending each ask for the same ones.
def forms(word: str) -> tuple[str, ...]:
    """The lemmas that a word may stand for, the likeliest first."""
    found: list[str] = []
    for bare in dict.fromkeys((ARTICLE.sub("", word), word)):
        spaced = bare.replace("-", " ")
        spellings = dict.fromkeys((bare, spaced, spaced.replace(" ", "-"), spaced.replace(" ", "")))
        found += chain(spellings, *map(singulars, spellings))
    return tuple(found)
