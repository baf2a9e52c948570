"""Which familiar things have about an amount."""

import math
import re
from typing import Any

from muchness.config import measures
from muchness.config.measures import Measure
from muchness.english import sensitive
from muchness.errors import MuchnessError
from muchness.extraction.amounts import from_pint, read_amount
from muchness.graphmodel.store import Record
from muchness.inference.quantities.answers import Quantities
from muchness.inference.quantities.observations import Z95
from muchness.inference.quantities.senses.resolver import split
from muchness.results import Quantity

MOST = 10
# On Zipf's scale: from once in three million words, and with no gain past once in 100,000, where
# the general words are.
FAMILIAR_FROM, FAMILIAR_AT = 2.5, 4.0
# A word's frequency is also that of its names and metaphors. People are asked to rate only what
# they can all picture, which is worth more than the whole range of frequency.
RATED = 2.0
# In units of what is close on the axis: "about" is within 1.4 times, 3 degrees or 40 minutes.
ABOUT = 0.3
CONCRETE = ["animal", "artifact", "food", "plant", "object"]
HAPPENINGS = ["act", "event", "time", "food", "communication"]
LEAST_SHARE = 2 / 3  # Of a word's uses, so that it calls the thing to mind with no hint.


def like(quantities: Quantities, amount: Any) -> list[Quantity]:
    """Everyday senses near an amount, by how familiar they are and how surely they have it."""
    measure, place = placed(amount)
    axis, reach = measure.axis, 2 * ABOUT * measure.axis.close
    is_clock = measure.dimension == "time"  # Its range may pass midnight.
    rows = quantities.reader.rows(
        "senses_of_amount",
        dimension=measure.dimension,
        aspects=[measure.aspect, measures.named(measure.otherwise or measure.name).aspect],
        least=0.0 if is_clock else axis.value(place - reach),
        most=math.inf if is_clock else axis.value(place + reach),
        categories=HAPPENINGS if measure.name in ("duration", "time") else CONCRETE,
        zipf=FAMILIAR_FROM,
    )

    def gap(value: float) -> float:
        return abs(axis.between(place, axis.place(value))) / axis.close

    def merit(row: Record) -> float:
        spread = abs(axis.between(axis.place(row["median"]), axis.place(row["p95"]))) / axis.close
        fit = -((gap(row["median"]) / ABOUT) ** 2) - 2 * math.log(math.hypot(spread / Z95, ABOUT))
        known = (row["basis"] == "observed") + min(math.log10(1 + row["mentions"]), 1)
        return float(fit + min(row["frequency"], FAMILIAR_AT) + known + RATED * row["is_rated"])

    found: dict[str, Quantity] = {}
    near = (row for row in rows if gap(row["median"]) <= 2 * ABOUT)
    for row in sorted(near, key=lambda row: (-merit(row), row["name"])):
        word = split(row["name"])[0].lower()
        if sensitive.is_offensive_noun(word, row["gloss"]):
            continue
        meant = [m.name for m in quantities.resolver.senses(word) if m.share >= LEAST_SHARE]
        if meant == [row["name"]] and not re.search(r"\d", word):
            answer = quantities.quantity(word, measure.name)
            if answer.sense == row["name"] and (answer.confidence or 0) >= 0.5:
                found[word] = answer
        if len(found) == MOST:
            break
    return list(found.values())


def placed(amount: Any) -> tuple[Measure, float]:
    given = from_pint(amount) if hasattr(amount, "units") else read_amount(str(amount))
    if not given.possible:
        raise MuchnessError(f"Nothing has a {given.dimension} of {amount}.")
    measure = measures.of(given.dimension, given.aspect)
    return measure, measure.axis.place(given.value)
