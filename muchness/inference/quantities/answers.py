"""Questions about quantities, sent to the method and the part of speech that they call for."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from muchness.config import measures
from muchness.config.measures import Measure
from muchness.errors import MuchnessError
from muchness.inference.quantities import comparing
from muchness.inference.quantities.comparing import SIZE
from muchness.inference.quantities.elazar import algorithm_1, medians, mentions
from muchness.inference.quantities.lookup import Found, Lookup
from muchness.inference.quantities.modifiers import Modifiers
from muchness.inference.quantities.portions import Portions
from muchness.inference.quantities.senses.resolver import ARTICLE, THINGS, Resolver, split
from muchness.inference.quantities.senses.stored import StoredSenses
from muchness.queries import REMEMBERED_LOOKUPS, Reader
from muchness.results import Check, Comparison, Quantity

METHODS = ("best", *medians.CONTEXTS)
# A word is read as an adjective if its nouns and verbs have less than this share of its uses. One
# that has amounts of its own, such as cold, is unless it more often names a thing.
ADJECTIVE_BELOW, MEASURABLE_ADJECTIVE_BELOW = 0.25, 0.5


class Quantities:
    def __init__(self, reader: Reader):
        self.reader = reader
        self.resolver = Resolver(StoredSenses(reader))
        self._lookup = Lookup(reader, self.resolver)
        self.modifiers = Modifiers(reader, self._lookup)
        self.portions = Portions(self._lookup, self.resolver)
        remembered = lru_cache(REMEMBERED_LOOKUPS if reader.store.immutable else 0)
        self.quantity, self.find = remembered(self._quantity), remembered(self._find)

    def known(self, word: str, head: str, method: str) -> list[Quantity]:
        """Every measure that has an answer, in the one sense that the first of them is for."""
        declared = measures.declared().values()
        wanted = [m for m in declared if method == "best" or not m.aspect]
        found = [(m, self.quantity(word, m.name, head, method)) for m in wanted]
        own = [
            q for m, q in found if q.basis != "unknown" and measures.of(q.dimension, q.aspect) is m
        ]
        names = [meaning.name for meaning in self.resolver.senses(head or word)]
        first = next((name for name in names if any(q.sense == name for q in own)), None)
        return [quantity for quantity in own if first is None or quantity.sense == first]

    def compare(self, a: str, b: str, dimension: str, method: str) -> Comparison:
        """Adjectives go through Algorithm 1, which infers the dimension if that is "auto"."""
        _check(method)
        if dimension == "auto":
            return self._compare_adjectives(a, b, None, method)
        measure = _measure(dimension)
        if self.is_adjective(a, method) and self.is_adjective(b, method):
            return self._compare_adjectives(a, b, measure.dimension, method)
        if method != "best":
            return medians.compare_medians(
                *(self._counted(w, measure, "", method, "noun") for w in (a, b))
            )
        one, other = (self._comparable(word, dimension) for word in (a, b))
        if one and other:
            return comparing.compare(one, other)
        return medians.compare_medians(self.quantity(a, dimension), self.quantity(b, dimension))

    def check(self, word: str, amount: Any) -> Check:
        """`amount` is text, or a pint quantity."""
        from muchness.extraction.amounts import from_pint, read_amount
        from muchness.inference.quantities.plausibility import judge

        if hasattr(amount, "units"):
            text, given = f"{amount:~P}", from_pint(amount)
        else:
            text, given = str(amount), read_amount(str(amount))
        return judge(
            text, given, self.quantity(word, measures.of(given.dimension, given.aspect).name)
        )

    def prefetch(self, words: Collection[str], name: str) -> None:
        """Get ready for many calls of `quantity`, within `Reader.holding`."""
        if not self.reader.indexes:
            self.resolver.prefetch(words)
            self.reader.prefetch("adjective_frequency", words)
            firsts = (ARTICLE.sub("", word).partition(" ")[0] for word in words)
            self.reader.prefetch("adjective_observations", {*words, *firsts})
            endings = filter(None, map(self.resolver.ending, words))
            self._lookup.prefetch({*words, *endings}, _measure(name))

    def is_adjective(self, word: str, method: str = "best") -> bool:
        if method != "best":
            return self._part_of_speech(word) == "adjective"
        if not self.reader.rows("adjective_frequency", word=word):
            return False
        senses = self.resolver.senses(word)
        things = sum(meaning.share for meaning in senses if meaning.category in THINGS)
        if self.modifiers.stated(word):
            return things < MEASURABLE_ADJECTIVE_BELOW
        return sum(meaning.share for meaning in senses) < ADJECTIVE_BELOW

    def _quantity(self, word: str, name: str, head: str = "", method: str = "best") -> Quantity:
        _check(method)
        measure = _measure(name)
        if method != "best":
            return self._counted(word, measure, head, method)
        if name == SIZE:
            found = comparing.size(*(self.find(word, m, head) for m in comparing.EXTENTS))
        else:
            found = self.find(word, measure, head)
        if found and not head:
            return found.answer
        plain, noun = (
            (word, self.resolver.plain(head)) if head else (self.resolver.plain(word), None)
        )
        if found:
            return replace(found.answer, word=plain, head=noun)
        reason = self._why_not(f"{word} {head}".strip(), measure)
        dimension, aspect = SIZE if name == SIZE else measure.dimension, measure.aspect or None
        return Quantity(
            plain, dimension, measure.unit, "unknown", aspect=aspect, head=noun, reason=reason
        )

    def _find(self, word: str, measure: Measure, head: str = "") -> Found | None:
        phrase = f"{word} {head}".strip()
        found = next(filter(None, self._readings(word, measure, head)), None)
        return found and found.named(self.resolver.plain(phrase))

    def _readings(self, word: str, measure: Measure, head: str) -> Iterator[Found | None]:
        """A known word; an adjective and its head; a portion; or a phrase, by its last words."""
        if head:
            yield self._modified(word, head, measure)
            yield self._lookup.exact(f"{word} {head}", measure)
        elif self.is_adjective(word):
            yield self.modifiers.alone(word, measure)
            own = self._lookup.exact(word, measure)
            # A user's figure stands, and a human is a creature as well.
            is_creature = any(m.category == "animal" for m in self.resolver.senses(word)[:1])
            yield own if own and (is_creature or not own.typical.error) else None
        else:
            own = self._lookup.exact(word, measure)
            is_users = own and not own.typical.error
            portion = None if is_users else self.portions.read(word)
            if portion:
                yield from self.portions.readings(portion, measure)
            yield own
            if portion and portion.amount:  # A cubic yard of concrete is no kind of yard.
                return
            first, _, rest = ARTICLE.sub("", word).partition(" ")
            if rest:
                yield self._modified(first, rest, measure)
            yield self._lookup.by_ending(word, measure)

    def _modified(self, adjective: str, head: str, measure: Measure) -> Found | None:
        if not self.modifiers.stated(adjective):
            return None
        if plain := self.find(head, measure):
            return self.modifiers.apply(adjective, plain)
        return self.modifiers.alone(adjective, measure, [m.id for m in self.resolver.senses(head)])

    def _comparable(self, word: str, name: str) -> Found | None:
        """A place has no mass to state, nor a spoon a height, but each has an extent to compare."""

        def find(word: str, measure: Measure) -> Found | None:
            return self.find(word, measure) or self._lookup.guess(word, measure)

        if name != SIZE and (found := find(word, _measure(name))):
            return found
        extent = comparing.size(*(find(word, measure) for measure in comparing.EXTENTS))
        return extent if name == SIZE else extent and comparing.read_as(extent, _measure(name))

    def _why_not(self, text: str, measure: Measure) -> str:
        word, hint = split(text)
        if senses := self.resolver.senses(text):
            return f"no {measure.label} is known for {senses[0].name}"
        if hint and (senses := self.resolver.senses(word)):
            return f"no sense of {word} fits {hint}. It has {', '.join(m.name for m in senses[:6])}"
        return f"no {measure.label} is known for {text}"

    def _compare_adjectives(self, a: str, b: str, dimension: str | None, method: str) -> Comparison:
        stated = self.modifiers.votes(a, b, dimension) if method == "best" else []
        return algorithm_1.compare(self.reader, a, b, dimension, method, stated)

    def _counted(
        self, word: str, measure: Measure, head: str, method: str, pos: str = ""
    ) -> Quantity:
        """The paper's medians, which are of words and know no senses."""
        pos = pos or self._part_of_speech(word)
        if head and any(h.head for h in mentions.histograms(self.reader, word, "adjective")):
            pos = "adjective"
        lemma, head = (
            self.resolver.plain(word) if pos == "noun" else word,
            head and self.resolver.plain(head),
        )
        found = medians.select(
            mentions.histograms(self.reader, lemma, pos), measure.dimension, method, head
        )
        result = medians.describe(lemma, measure.dimension, found, method)
        return replace(result, aspect=measure.aspect or None, head=head or None)

    def _part_of_speech(self, word: str) -> str:
        senses = self.resolver.senses(word)[:1]
        is_thing = any(
            meaning.category in (*THINGS, "person", "substance", "location") for meaning in senses
        )
        return mentions.part_of_speech(self.reader, word, is_thing)


def _measure(name: str) -> Measure:
    return measures.named("length" if name == SIZE else name)


def _check(method: str) -> None:
    if method not in METHODS:
        raise MuchnessError(f"{method!r} is not a method for quantities. Use {', '.join(METHODS)}.")
