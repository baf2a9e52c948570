"""So much of something: a slice of rye bread, two cups of flour, a gallon of water."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from muchness import display
from muchness.config import measures, packaged
from muchness.config.measures import Measure
from muchness.errors import MuchnessError
from muchness.inference.quantities.lookup import Found, Lookup
from muchness.inference.quantities.pooling import Belief
from muchness.inference.quantities.senses.resolver import ARTICLE, Resolver
from muchness.results import Evidence

if TYPE_CHECKING:
    from muchness.extraction.amounts import Amount

UNITS = packaged("portions.yaml")
MASS, PAIR = measures.named("mass"), "pair"
HYPERNYMS_TRIED = 2  # A slice of cheddar is a slice of cheese, but not one of food.
FILL = 0.01  # On a logarithmic axis: a measure is filled to within a few hundredths.


class Portion(NamedTuple):
    """`amount` is that of its unit, if that is a mass or a volume."""

    unit: str
    stuff: str
    amount: "Amount | None"


class Portions:
    def __init__(self, lookup: Lookup, resolver: Resolver):
        self._lookup, self._resolver = lookup, resolver

    def read(self, text: str) -> Portion | None:
        """The portion that a text names, if its unit is a measure or a container, or is known."""
        unit, _, stuff = ARTICLE.sub("", text).partition(" of ")
        if not stuff or not (self._resolver.senses(stuff) or self._resolver.ending(stuff)):
            return None
        if any(meaning.category != "quantity" for meaning in self._resolver.senses(text)[:1]):
            return None  # A chest of drawers, or the Gulf of Mexico.
        portion = Portion(unit, stuff, _amount(unit))
        if portion.amount or unit in (*UNITS["servings"], PAIR):
            return portion
        is_named = any(self._resolver.senses(f"{unit} of {own}") for own in self._stuffs(stuff))
        return portion if is_named or "container" in self._resolver.hypernyms(unit) else None

    def readings(self, portion: Portion, measure: Measure) -> Iterator[Found | None]:
        """The likeliest first."""
        unit, stuff, amount = portion
        is_serving = unit in UNITS["servings"]
        if amount and measure.name in ("mass", "volume"):
            if amount.dimension != measure.name:
                yield self._by_density(portion, amount, measure)
            else:
                said = Evidence("muchness", "prior", f"{unit} is {_shown(amount)}")
                exactly = Belief(measure.axis.place(amount.value), FILL)
                yield Found.inferred(measure, exactly, FILL, [said])
        if measure.dimension != "temperature":
            yield from self._named(unit, stuff, measure)
        if amount and measure.name == "currency" and not is_serving:
            for base in UNITS["sold by"][amount.dimension]:
                yield from (_scaled(f, base, amount) for f in self._named(base, stuff, measure))
        is_alike = measure.dimension == "temperature" or (is_serving and measure.name == "currency")
        if is_alike or unit == PAIR:
            found = self._lookup.exact(stuff, measure) or self._lookup.by_ending(stuff, measure)
            is_two = unit == PAIR and measure is MASS and self._is_two(stuff)  # Not so its price.
            yield _times(found, 2) if found and is_two else found

    def _is_two(self, pair: str) -> bool:
        """Shoes are two things. Scissors have no singular, and jeans are one garment."""
        is_plural = self._resolver.plain(pair) != pair
        return is_plural and "garment" not in self._resolver.hypernyms(pair)

    def _by_density(self, portion: Portion, amount: "Amount", measure: Measure) -> Found | None:
        """From the measure of volume whose mass is the best known, for the nearest stuff."""
        for stuff in self._stuffs(portion.stuff):
            weighed = {u: self._lookup.exact(f"{u} of {stuff}", MASS) for u in UNITS["weighed by"]}
            if known := {unit: found for unit, found in weighed.items() if found}:
                base = min(known, key=lambda unit: known[unit].typical.error)
                found = known[base] if stuff == portion.stuff else _of_a_kind(known[base])
                convert = _scaled if measure is MASS else _filled
                is_that = measure is MASS and math.isclose(_size(base), amount.value)
                return found if is_that else convert(found, base, amount)
        return None

    def _named(self, unit: str, stuff: str, measure: Measure) -> Iterator[Found]:
        for own in self._stuffs(stuff):
            if found := self._lookup.exact(f"{unit} of {own}", measure):
                yield found if own == stuff else _of_a_kind(found)

    def _stuffs(self, stuff: str) -> list[str]:
        """The stuff, its last words, and its nearest hypernyms."""
        ending = self._resolver.ending(stuff)
        above = self._resolver.hypernyms(stuff) or self._resolver.hypernyms(ending or stuff)
        return [*dict.fromkeys(filter(None, (stuff, ending, *above[:HYPERNYMS_TRIED])))]


def _amount(unit: str) -> "Amount | None":
    from muchness.extraction.amounts import read_amount

    for text in (unit, f"1 {unit}"):
        with suppress(MuchnessError):
            found = read_amount(text)
            is_plain = found.possible and not found.bound
            return found if is_plain and found.dimension in UNITS["sold by"] else None
    return None


def _of_a_kind(found: Found) -> Found:
    return found.borrowed(found.variety, f"taken to be like a {found.answer.word}")


def _scaled(found: Found, unit: str, amount: "Amount") -> Found:
    """The mass or the price of one `unit` of something, for this amount of it."""
    return _times(found, amount.value / _size(unit))


def _times(found: Found, times: float) -> Found:
    typical = found.typical._replace(place=found.typical.place + math.log10(times))
    note = Evidence("muchness", "prior", f"{float(f'{times:.3g}'):,g} times a {found.answer.word}")
    moved = found.moved(typical, found.variety, [note, *found.answer.evidence])
    return replace(moved, answer=replace(moved.answer, sense=None), sense=None)


def _filled(found: Found, unit: str, mass: "Amount") -> Found:
    """The volume that a mass of something fills, from the mass of one `unit` of it."""
    place = math.log10(mass.value * _size(unit)) - found.typical.place
    note = Evidence("muchness", "prior", f"from the mass of a {found.answer.word}")
    typical, evidence = found.typical._replace(place=place), [note, *found.answer.evidence]
    return Found.inferred(measures.named("volume"), typical, found.variety, evidence)


def _size(unit: str) -> float:
    from muchness.extraction.amounts import read_unit

    written = read_unit(unit)
    assert written
    return written.size


def _shown(amount: "Amount") -> str:
    return display.amount(amount.dimension, amount.value)
