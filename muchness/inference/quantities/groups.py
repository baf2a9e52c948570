"""Robust statistics of many groups of places at once."""

import numpy as np

from muchness.config.axes import Axis
from muchness.graphmodel.bins import Floats, Integers
from muchness.inference.quantities.pooling import MAD_TO_DEVIATION


class Groups:
    """Rows that each have one of `size` owners. A figure is NaN for an owner that has no rows."""

    def __init__(self, owners: Integers, size: int):
        self._owners, self.sizes = owners, np.bincount(owners, minlength=size)
        self._held, self._firsts = np.unique(owners, return_index=True)

    def median(self, values: Floats) -> Floats:
        ordered, sizes = values[np.lexsort((values, self._owners))], self.sizes[self._held]
        starts = np.cumsum(sizes) - sizes
        return self._by_owner(
            (ordered[starts + (sizes - 1) // 2] + ordered[starts + sizes // 2]) / 2
        )

    def first(self, values: Floats) -> Floats:
        return self._by_owner(values[self._firsts])

    def middle(self, places: Floats, axis: Axis) -> Floats:
        origins = self.first(places)
        return origins + self.median(axis.between(origins[self._owners], places))

    def deviation(self, places: Floats, axis: Axis) -> Floats:
        gaps = axis.between(self.middle(places, axis)[self._owners], places)
        return MAD_TO_DEVIATION * self.median(abs(gaps))

    def _by_owner(self, figures: Floats) -> Floats:
        found = np.full(len(self.sizes), np.nan)
        found[self._held] = figures
        return found
