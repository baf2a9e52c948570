"""A taxonomy as arrays, for work on all senses at once."""

from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from itertools import count, repeat
from operator import attrgetter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from muchness.config.measures import Measure
from muchness.graphmodel.bins import Integers
from muchness.graphmodel.schema import Sense
from muchness.inference.quantities.senses.taxonomy import Taxonomy

Mask = NDArray[np.bool_]


class Forest:
    """A sense is a number, in the order of the ids. Number 0 lies above those with no hypernym."""

    def __init__(self, taxonomy: Taxonomy):
        self._numbers: dict[str | None, int] = dict(zip(sorted(taxonomy.senses), count(1)))
        self._nodes = [Sense(""), *(taxonomy.senses[key] for key in self._numbers if key)]
        self.ids, self.names, self._glosses, self._categories = (
            self._column(name, "string") for name in ("id", "name", "gloss", "category")
        )
        self.hypernyms = self.numbers(node.hypernym for node in self._nodes)
        self.is_instance = _mask(self._column("instance", "bool"))
        self.has_frequency = _mask(pc.not_equal(self._column("frequency", "double"), 0))
        self._below, self._above = map(self.numbers, taxonomy.links())

    def __len__(self) -> int:
        return len(self._nodes)

    def numbers(self, ids: Iterable[str | None]) -> Integers:
        """0 for an id that no sense has."""
        return np.fromiter(map(self._numbers.get, ids, repeat(0)), np.int64)

    def among(self, ids: Iterable[str]) -> Mask:
        found = np.zeros(len(self), bool)
        found[self.numbers(ids)] = True
        found[0] = False
        return found

    def of_category(self, category: str) -> Mask:
        return _mask(pc.equal(self._categories, category))

    def within(self, classes: Set[str]) -> Mask:
        """The senses of which `Taxonomy.classes` has one of these."""
        found = self.among(classes)
        while (reached := found[self._above] & ~found[self._below]).any():
            found[self._below[reached]] = True
        found |= _mask(pc.is_in(self._categories, pa.array([*classes], "string")))
        for category, _, word in (name.partition("~") for name in classes if "~" in name):
            own = np.flatnonzero(self.of_category(category))
            found[own] |= _mask(pc.match_substring_regex(self._glosses.take(own), rf"\b{word}\b"))
        return found

    def having(self, measure: Measure) -> Mask:
        """The senses that the measure is typical of."""
        return self.within(measure.of) & ~self.within(measure.not_of)

    def generations(self, senses: Integers) -> Iterator[Integers]:
        """These senses in batches, each after those that have its hypernyms."""
        depths = self._depths[senses]
        return (senses[depths == depth] for depth in np.unique(depths))

    def ancestors(self, senses: Integers) -> tuple[Integers, Integers]:
        """Every pair of one of these senses and an ancestor of it, as two columns."""
        kinds, above = [senses], [self.hypernyms[senses]]
        while (goes_on := above[-1] > 0).any():
            kinds.append(kinds[-1][goes_on])
            above.append(self.hypernyms[above[-1][goes_on]])
        below, ancestors = np.concatenate(kinds), np.concatenate(above)
        return below[ancestors > 0], ancestors[ancestors > 0]

    @cached_property
    def _depths(self) -> Integers:
        return np.bincount(self.ancestors(np.arange(len(self)))[0], minlength=len(self))

    def _column(self, name: str, kind: str) -> pa.Array:
        return pa.array([*map(attrgetter(name), self._nodes)], kind)


def _mask(tests: pa.Array) -> Mask:
    return np.array(tests.fill_null(False))
