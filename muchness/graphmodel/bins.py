"""The bins of many histograms, as columns. The figures are exactly those of `Distribution`."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from muchness.graphmodel.distribution import Distribution

PERCENTILES = {"p5": 5, "p25": 25, "median": 50, "p75": 75, "p95": 95}
Floats = NDArray[np.float64]
Integers = NDArray[np.int64]


class BinColumns(NamedTuple):
    """Histograms lie end to end, each in order of value. `edges` says where each starts."""

    values: Floats
    counts: Integers
    edges: Integers

    @classmethod
    def of(cls, values: pa.Array, counts: pa.Array, sizes: pa.Array) -> Self:
        """Each histogram has the next so many bins, which may repeat and come in any order."""
        value, count = values.to_numpy(), counts.to_numpy()
        owner = np.arange(len(sizes)).repeat(sizes.to_numpy())
        if np.any((np.diff(owner) == 0) & (np.diff(value) <= 0)):
            bins = pa.table({"owner": owner, "value": value, "count": count})
            merged = bins.group_by(["owner", "value"]).aggregate([("count", "sum")])
            ordered = merged.sort_by([("owner", "ascending"), ("value", "ascending")])
            owner, value, count = (ordered[c].to_numpy() for c in ("owner", "value", "count_sum"))
        return cls(value, count, owner.searchsorted(np.arange(len(sizes) + 1)))

    @classmethod
    def decode(cls, encoded: pa.Array) -> Self:
        items = pc.ascii_split_whitespace(encoded)
        halves = pc.list_flatten(pc.split_pattern(pc.list_flatten(items), ":"))
        values, counts = halves[::2].cast(pa.float64()), halves[1::2].cast(pa.int64())
        return cls.of(values, counts, pc.list_value_length(items))

    def encode(self) -> pa.Array:
        return self.written(lambda value: f"{value:.10g}:", "", " ")

    def written(self, before_count: Callable[[float], str], after: str, between: str) -> pa.Array:
        """Each histogram as one text."""
        coded = pa.array(self.values).dictionary_encode()
        texts = pa.array(map(before_count, coded.dictionary.to_pylist()), pa.string())
        counts = pc.cast(self.counts, pa.string())
        bins = pc.binary_join_element_wise(texts.take(coded.indices), counts, after, "")
        return pc.binary_join(pa.ListArray.from_arrays(self.edges, bins), between)

    @property
    def totals(self) -> Integers:
        return np.add.reduceat(self.counts, self.edges[:-1])

    def figures(self, dimensions: Sequence[str]) -> dict[str, Floats]:
        """The percentiles, the mean and the deviation of each histogram."""
        values, counts, totals, sizes = self.values, self.counts, self.totals, np.diff(self.edges)
        cumulative, passed = np.cumsum(counts), np.cumsum(totals) - totals
        found = {}
        for name, percent in PERCENTILES.items():
            position = totals * percent / 100
            below = cumulative.searchsorted(passed + np.ceil(position).astype(int), "left")
            above = cumulative.searchsorted(passed + np.floor(position).astype(int), "right")
            found[name] = (values[below] + values[above]) / 2
        shares = counts / totals.repeat(sizes)
        spans = [slice(*span) for span in pairwise(self.edges.tolist())]
        parts = (values * shares).data
        found["mean"] = np.array([math.fsum(parts[span]) for span in spans])
        gaps = ((values - found["mean"].repeat(sizes)) * np.sqrt(shares)).data
        found["deviation"] = np.array([math.hypot(*gaps[span]) for span in spans])
        for at, (dimension, span) in enumerate(zip(dimensions, spans, strict=True)):
            if dimension == "time":  # Each is cut at an hour of its own.
                bins = zip(values[span].tolist(), counts[span].tolist(), strict=True)
                day = Distribution(dimension, tuple(bins))
                for name, percent in PERCENTILES.items():
                    found[name][at] = day.percentile(percent)
                found["mean"][at], found["deviation"][at] = day.mean, day.deviation
        return found
