"""One amount on its own, as in a table's cell: all of the text must be understood."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from muchness.config.dimensions import UNITS
from muchness.errors import MuchnessError
from muchness.extraction.measurements import Grammar, default_grammar

MAX_CHARACTERS = 200
ASPECT_WORDS = {"tall": "height", "high": "height", "wide": "width", "deep": "depth"}
# A mark that can only be a decimal one: it has no three digits after it, or only a zero before it.
DECIMAL_MARK = re.compile(r"(?<=\d)[.,](?=\d{1,2}(?![\d,])|\d{4})|(?<=\b0)[.,](?=\d)")


@dataclass(frozen=True)
class Amount:
    """`value` is in the stored unit, dollars for money."""

    dimension: str
    value: float
    aspect: str = ""

    @property
    def possible(self) -> bool:
        return self.value > 0 or (self.value == 0 and self.dimension == "time")


def from_pint(quantity: Any) -> Amount:
    for dimension, unit in UNITS.items():
        fits = dimension not in ("time", "currency") and quantity.is_compatible_with(unit)
        if fits and math.isfinite(value := float(quantity.m_as(unit))):
            return Amount(dimension, value)
    raise MuchnessError(f"{quantity} is not a number in one of {', '.join(UNITS)}")


def with_decimal_points(column: Sequence[Any]) -> Sequence[Any]:
    """A table's amounts, in English notation. Beside 70,5 a cell of 1.200 is twelve hundred."""
    texts = {cell for cell in column if isinstance(cell, str)}
    if {mark for text in texts for mark in DECIMAL_MARK.findall(text)} != {","}:
        return column
    swapped = {
        text: re.sub(r"(?<=\d)[.,](?=\d)", lambda mark: ",."[mark[0] == ","], text)
        for text in texts
    }
    return [swapped[cell] if isinstance(cell, str) else cell for cell in column]


def read_amount(text: str, grammar: Grammar | None = None) -> Amount:
    grammar, text = grammar or default_grammar(), text.strip()
    if len(text) > MAX_CHARACTERS:
        raise MuchnessError(f"an amount is at most {MAX_CHARACTERS} characters long")
    found = grammar.alone(text)
    if not found:
        raise MuchnessError(f"{text!r} is not a number with a unit")
    first = found[0]
    rest = re.sub(r"\(.*\)", "", text[: first.start] + " " + text[first.end :]).lower()
    if len(found) > 1 or re.search(r"\d", rest):
        raise MuchnessError(f"{text!r} is more than one number with a unit")
    value = grammar.to_usd(first) if first.dimension == "currency" else first.value
    if value is None:
        raise MuchnessError(f"the rate table has no {first.unit}")
    words = rest.split() if first.dimension == "length" else []
    aspect = next((ASPECT_WORDS[word] for word in words if word in ASPECT_WORDS), "")
    return Amount(first.dimension, value, aspect)
