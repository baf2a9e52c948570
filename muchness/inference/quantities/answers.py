"""Questions about quantities, sent to the method and the part of speech that they call for."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from muchness.config.dimensions import UNITS, resolve
from muchness.errors import MuchnessError
from muchness.inference.quantities import adjectives, best, medians, words
from muchness.queries import Reader
from muchness.results import Check, Comparison, Quantity

METHODS = ("best", *medians.CONTEXTS)
SIZE = "size"


class Quantities:
    def __init__(self, reader: Reader):
        self._reader = reader
        remembered = lru_cache(100_000 if reader.store.immutable else 0)
        self.quantity = remembered(self._quantity)
        self.is_adjective = remembered(self._is_adjective)

    def known(self, word: str, head: str, method: str) -> list[Quantity]:
        """Every dimension that has an answer, and height where it is observed."""
        found = [self.quantity(word, name, head, method) for name in UNITS]
        if method == "best" and not head:
            found.insert(1, self.quantity(word, "height", head, method))
        return [q for q in found if q.basis != "unknown" and (q.count or not q.aspect)]

    def compare(self, a: str, b: str, dimension: str, method: str) -> Comparison:
        """Adjectives go through Algorithm 1, which infers the dimension if that is "auto"."""
        _check(method)
        if dimension == "auto":
            return adjectives.compare(self._reader, a, b, None, method)
        if self.is_adjective(a) and self.is_adjective(b):
            name = "length" if dimension == SIZE else resolve(dimension)[0]
            return adjectives.compare(self._reader, a, b, name, method)
        one, other = (self.quantity(word, dimension, "", method, "noun") for word in (a, b))
        if method == "best" and one.dimension == "mass":
            one, other = self._weighed(a, one), self._weighed(b, other)
        return (best.compare if method == "best" else medians.compare_medians)(one, other)

    def check(self, word: str, amount: Any) -> Check:
        """`amount` is text, or a pint quantity."""
        from muchness.extraction.amounts import from_pint, read_amount
        from muchness.inference.quantities.plausibility import judge

        if hasattr(amount, "units"):
            text, given = f"{amount:~P}", from_pint(amount)
        else:
            text, given = str(amount), read_amount(str(amount))
        return judge(
            text, given, self.quantity(word, given.aspect or given.dimension, "", "best", "noun")
        )

    def _weighed(self, word: str, mass: Quantity) -> Quantity:
        if mass.basis != "unknown":
            return mass
        return best.as_if_weighed(mass, self.quantity(word, "length", "", "best", "noun"))

    def _is_adjective(self, word: str) -> bool:
        return words.part_of_speech(self._reader, word) == "adjective"

    def _quantity(self, word: str, name: str, head: str, method: str, pos: str = "") -> Quantity:
        _check(method)
        reader = self._reader
        if name == SIZE and method == "best":
            length, mass = (self.quantity(word, d, head, method, pos) for d in ("length", "mass"))
            return best.size(length, mass)
        dimension, aspect = resolve("length" if name == SIZE else name)
        pos = pos or words.part_of_speech(reader, word)
        if head and any(h.head for h in words.histograms(reader, word, "adjective")):
            pos = "adjective"
        lemma = words.singular(reader, word) if pos == "noun" else word
        head = head and words.singular(reader, head)
        if method != "best":
            found = medians.select(words.histograms(reader, lemma, pos), dimension, method, head)
            result = medians.describe(lemma, dimension, found, method)
        elif head or pos != "noun":
            result = best.of_modifier(reader, lemma, pos, dimension, head)
        else:
            result = best.of_noun(reader, lemma, dimension, aspect)
        return replace(result, aspect=aspect or None, head=head or None)


def _check(method: str) -> None:
    if method not in METHODS:
        raise MuchnessError(f"{method!r} is not a method for quantities. Use {', '.join(METHODS)}.")
