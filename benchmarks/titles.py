"""Fits the weights by which `check` finds the thing in a title: `python benchmarks/titles.py`.

It prints them for config/catalogues.yaml, after the share of titles that they get right in a
five-fold cross-validation on the development catalogues and the listings. All labels are a model's.
"""

from pathlib import Path

import catalogues
import choosing
import numpy as np
import pandas as pd

import muchness
from muchness.inference.catalogues.heads import SETTINGS, Heads
from muchness.inference.catalogues.titles import read_title

RIDGE = 0.5
FOLDS = 5


def labelled():
    """listing-things.tsv names the thing of each listing that plainly has one, by its row."""
    here = Path(__file__).parent
    things = pd.read_csv(here / "listing-things.tsv", sep="\t")
    things["title"] = [title for title, _, _ in map(catalogues.listings().__getitem__, things.row)]
    return pd.concat([*map(pd.read_csv, sorted(here.glob("catalogues/dev*.csv"))), things])


def cases(kb):
    """The last choice of each is that no word names the thing. Toys are found by other rules."""
    heads = Heads(kb._current().quantities)
    for row in labelled().itertuples():
        if not (title := read_title(row.title)).is_listing or title.is_toy:
            continue
        offered, meant = list(heads.candidates(title)), {s.id for s in kb.senses(row.thing)}
        right = [
            f" {name.text.removesuffix('s')}".endswith(f" {row.thing.removesuffix('s')}")
            or any(thing.word in meant for thing, _ in name.things)
            for name, _ in offered
        ]
        if not any(right):
            right = [row.thing.endswith(f" {name.text.removesuffix('s')}") for name, _ in offered]
        features = [{**name.features, **place} for name, place in offered]
        yield choosing.Case([*features, {}], [*right, not any(right)])


def main():
    names, every = list(SETTINGS["heads"]), list(cases(muchness.open()))
    right = []
    for fold in range(FOLDS):
        others = [case for at, case in enumerate(every) if at % FOLDS != fold]
        weights = choosing.fit(others, names, RIDGE)
        right += [choosing.is_right(case, weights) for case in every[fold::FOLDS]]
    print(f"# {np.mean(right):.1%} of {len(right)} titles")
    choosing.show(choosing.fit(every, names, RIDGE))


if __name__ == "__main__":
    main()
