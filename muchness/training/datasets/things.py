"""THINGSplus (Stoinski, Perkuhn and Hebart): people's ratings of how large and heavy things are."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from muchness.inference.quantities.senses.resolver import THINGS
from muchness.training.datasets import amniote, behavior, usda
from muchness.training.datasets.joining import Datum, Joiner

RATINGS = {"length": ["meanSize"], "mass": ["meanSize", "heavy_mean"]}
SURELY = 5.5  # On a scale from 1 to 7.


def names(folder: Path) -> set[str]:
    return set(_ratings(folder).word.str.lower())


def animals(folder: Path) -> set[str]:
    """The words that name one rated thing, which lives and moves."""
    table = _ratings(folder).drop_duplicates("word", keep=False)
    return {row.word.lower() for row in table.itertuples() if _is_animal(row)}


def data(folder: Path, joiner: Joiner) -> Iterator[Datum]:
    """A rating becomes an amount by a regression on the things that other tables have too."""
    from sklearn.linear_model import HuberRegressor
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    table = _ratings(folder)
    table["sense"] = [_sense(row, joiner) for row in table.itertuples()]
    others = {"behavior": behavior, "usda": usda, "amniote": amniote}
    known = [
        d for name, other in others.items() for d in other.data(folder.with_name(name), joiner)
    ]
    for measure, columns in RATINGS.items():
        amounts = {
            f.sense: np.median(f.values)
            for f in known
            if f.sense and f.values and f.measure == measure
        }
        shared = table.assign(amount=table.sense.map(amounts)).query("amount > 0")
        # The scales are squeezed at both ends, so the line bends.
        steps = StandardScaler(), PolynomialFeatures(3), HuberRegressor(max_iter=1000)
        line = make_pipeline(*steps).fit(shared[columns], np.log10(shared.amount))
        # Beyond the things that it was fitted on, a regression says nothing.
        inside = table[table.meanSize.between(*shared.meanSize.quantile([0.005, 0.995]))]
        values = 10 ** line.predict(inside[columns])
        for row, value in zip(inside.to_dict("records"), values, strict=True):
            sense = row["sense"] if pd.notna(row["sense"]) else None
            yield Datum(sense, measure, [value], f"people's ratings of {row['word']}")


def _sense(row: Any, joiner: Joiner) -> str | None:
    """A seal that people rate as living and moving is no stamp."""
    names = [row.object.rstrip("?"), *[row.word] * (row.word == row.uniqueID)]
    classes = [
        *[("animal", "person")] * _is_animal(row),
        (*THINGS, "person", "communication", "possession"),
    ]
    return next(filter(None, (joiner.sense(n, *within) for within in classes for n in names)), None)


def _is_animal(row: Any) -> bool:
    return bool(min(row.lives_mean, row.moves_mean) >= SURELY)


def _ratings(folder: Path) -> pd.DataFrame:
    heaviness = pd.read_csv(folder / "animacy.csv")
    heaviness["uniqueID"] = heaviness.uniqueID.str.replace("_", " ")
    sizes = pd.read_csv(folder / "size_fixed.csv", sep=";")
    return sizes.merge(heaviness, on="uniqueID").dropna(subset=["meanSize", "heavy_mean", "object"])
