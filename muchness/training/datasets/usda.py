"""USDA SR28: the weights of whole items of food, and of portions such as a cup or a slice."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from muchness.inference.quantities.senses.resolver import forms
from muchness.training.datasets.joining import Datum, Joiner

FOOD = ("food", "plant_part.n.01")
PORTION = "quantity~portion"
SPOONS = {"tbsp": "tablespoon", "tsp": "teaspoon"}
WHOLE = re.compile(r"(medium|large|small|fruit|each|item|head|whole|root|ear)\b")
PART = re.compile(
    r"slice|wedge|hal[fv]|piece|ring|strip|stick|hole|mini|bite|baby|chopped|\d/\d+ of"
)
# These weigh less than the food that their first word names, or are no longer one thing.
ALTERED = re.compile(r"dried|dehydrated|canned|juice|pickled|yolk|white, |skin, |leaves|powder")


class Weighing(NamedTuple):
    """So many of a portion weigh so much, without the share of the food that is not `edible`."""

    description: str
    portion: str
    number: float
    kilograms: float
    edible: float

    @property
    def unit(self) -> str:
        word = re.split(r"[ ,(]", self.portion.lower())[0]
        return SPOONS.get(word, word)


def names(folder: Path) -> set[str]:
    """The first part of each food's description: apples, egg."""
    return {text.split(",")[0].lower() for text in _read(folder / "FOOD_DES.txt")[2]}


def by_the_cup(folder: Path) -> set[str]:
    """Names that may be those of the foods whose cup is weighed."""
    cups = (_parts(row.description) for row in _weighings(folder) if row.unit == "cup")
    named = (name for head, *more in cups for name in (head, head.split()[-1], *_kinds(head, more)))
    return {form for name in named for form in forms(name)}


def data(folder: Path, joiner: Joiner) -> Iterator[Datum]:
    for row in _weighings(folder):
        general, food = _foods(row.description, joiner)
        detail = f"{row.description}, {row.portion}"
        if row.number >= 1 and not PART.search(row.portion):
            sense = _whole_item(row.description.lower(), row.portion.lower(), food, joiner)
            yield Datum(sense, "mass", [row.kilograms / row.number / row.edible], detail)
        head, *more = _parts(row.description)
        last = joiner.sense(head.split()[-1], *FOOD)
        # Wheat flour is flour, but peanut butter is no butter.
        is_kind = not general or last in joiner.taxonomy.lineage(general)
        words = [head, *head.split()[-1:] * is_kind]
        words += [joiner.taxonomy.senses[sense].word for sense in (general, food) if sense]
        words += [n for n in _kinds(head, more) if food and joiner.sense(n, *FOOD) == food]
        for sense in {joiner.sense(f"{row.unit} of {word}", PORTION) for word in words}:
            yield Datum(sense, "mass", [row.kilograms / row.number], detail)


def _weighings(folder: Path) -> Iterator[Weighing]:
    foods = _read(folder / "FOOD_DES.txt").set_index(0)
    weights = _read(folder / "WEIGHT.txt").itertuples(index=False)
    for number, _, count, portion, grams, *_ in weights:
        description, refuse = foods.at[number, 2], foods.at[number, 8]
        if count and not ALTERED.search(description.lower()):
            edible = 1 - (refuse if pd.notna(refuse) else 0) / 100
            yield Weighing(description, portion, count, grams / 1000, edible)


def _parts(description: str) -> list[str]:
    return [part.strip() for part in re.sub(r"\(.*?\)", "", description.lower()).split(",")]


def _kinds(head: str, more: list[str]) -> list[str]:
    return [name for part in more[:2] for name in (f"{part} {head}", part)]


def _foods(description: str, joiner: Joiner) -> tuple[str | None, str | None]:
    """The general food and the particular one: a melon and a cantaloupe."""
    head, *more = _parts(description)
    general, lineage = joiner.sense(head, *FOOD), joiner.taxonomy.lineage
    named = (joiner.sense(name, *FOOD) for name in _kinds(head, more))
    return general, next((s for s in named if s and general and general in lineage(s)), general)


def _whole_item(description: str, portion: str, food: str | None, joiner: Joiner) -> str | None:
    """The food that a portion is one of: a cantaloupe, for a "melon" of "melons, cantaloupe"."""
    if WHOLE.match(portion):
        return (
            food
            if food and not joiner.taxonomy.classes(food) & {"meat.n.01", "seafood.n.01"}
            else None
        )
    unit = joiner.sense(re.split(r"[,(]", portion)[0].strip(), *FOOD)
    if unit and food and unit in joiner.taxonomy.lineage(food):
        return food
    return unit if unit and joiner.resolver.plain(portion) in description else None


def _read(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, sep="^", quotechar="~", encoding="latin-1", header=None)
