"""Figures worked out for columns are those of each histogram alone."""

import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from muchness.graphmodel.bins import PERCENTILES, BinColumns
from muchness.graphmodel.distribution import Distribution

BINS = st.tuples(st.integers(1, 86_399).map(lambda n: n / 8), st.integers(1, 40))
HISTOGRAMS = st.tuples(st.sampled_from(["mass", "time"]), st.lists(BINS, min_size=1, max_size=6))


@given(st.lists(HISTOGRAMS, min_size=1, max_size=5))
def test_columns_give_what_distribution_gives_for_bins_in_any_order(histograms):
    texts = [" ".join(f"{value}:{count}" for value, count in bins) for _, bins in histograms]
    columns = BinColumns.decode(pa.array(texts))
    figures = columns.figures([dimension for dimension, _ in histograms])
    for at, one in enumerate(Distribution.of(*histogram) for histogram in histograms):
        expected = {name: one.percentile(percent) for name, percent in PERCENTILES.items()}
        expected |= {"mean": one.mean, "deviation": one.deviation}
        assert {name: column[at] for name, column in figures.items()} == expected
        assert (columns.totals[at], columns.encode()[at].as_py()) == (one.count, one.encode())
