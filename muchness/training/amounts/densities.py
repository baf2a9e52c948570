"""The mass of a measure of something, from a model's figure for its density.

Asked outright, the model says that a liter of nearly anything weighs a kilogram.
"""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from muchness.config.axes import AXES
from muchness.extraction.amounts import WrittenUnit, read_unit
from muchness.graphmodel.distribution import rounded
from muchness.graphmodel.schema import Observed
from muchness.inference.quantities import pooling
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.pretrained.completion import likeliest
from muchness.training.amounts.stated import SOURCE

FIGURE = re.compile(r"(\d+\.?\d*) g")
LITERS = 1000  # In a cubic metre.


class Measured(NamedTuple):
    """A portion whose unit is a mass or a volume."""

    unit: WrittenUnit
    stuff: str


def portions(taxonomy: Taxonomy) -> dict[str, Measured]:
    """By sense."""
    found = {}
    for sense, node in taxonomy.senses.items():
        name, _, stuff = node.word.partition(" of ")
        unit = read_unit(name) if stuff and node.category == "quantity" else None
        if unit and unit.dimension in ("mass", "volume"):
            found[sense] = Measured(unit, stuff)
    return found


def stuffs(measured: Mapping[str, Measured]) -> list[str]:
    return sorted({stuff for unit, stuff in measured.values() if unit.dimension == "volume"})


def observations(
    answered: Mapping[str, str], measured: Mapping[str, Measured], weighed: Iterable[Observed]
) -> Iterator[Observed]:
    """For the portions that no table has weighed. The error is found on those that one has."""
    masses = {}
    for sense, (unit, stuff) in measured.items():
        figure = FIGURE.match(likeliest(answered.get(stuff, "")))
        if unit.dimension == "volume" and figure and float(figure[1]):
            masses[sense] = float(figure[1]) * LITERS * unit.size
    gaps = [math.log10(masses.pop(e.start) / e.median) for e in weighed if e.start in masses]
    error = round(pooling.deviation(gaps, AXES["mass"]), 2) if gaps else None
    for sense, mass in masses.items():
        detail = f"asked about the density of {measured[sense].stuff}"
        yield Observed(
            sense, "mass", "", rounded("mass", mass), SOURCE, "model", detail, error=error
        )
