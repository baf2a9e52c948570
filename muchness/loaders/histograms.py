"""Distributions as rows of the graph: their nodes, and the edges to word, head and dimension.

A corpus gives millions, so the figures are worked out for whole columns. They are exactly those
that `Distribution` gives for one.
"""

import json
import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from muchness import display
from muchness.graphmodel.distribution import Distribution
from muchness.graphmodel.schema import HasHistogram, Histogram, InDimension, Row, WithHead
from muchness.graphmodel.tables import Tables, conformed

PERCENTILES = {"p5": 5, "p25": 25, "median": 50, "p75": 75, "p95": 95}


class Subject(NamedTuple):
    """What a histogram is of. `head` is empty where it counts every head."""

    word: str
    pos: str
    head: str = ""
    head_pos: str = ""
    aspect: str = ""
    context: str = "attributed"


COUNTS = pa.schema(
    dict.fromkeys((*Subject._fields, "dimension"), pa.string())
    | {"values": pa.list_(pa.float64()), "counts": pa.list_(pa.int64())}
)


def rows(
    subject: Subject, distribution: Distribution, source: str, examples: Sequence[str] = ()
) -> Tables:
    found = listed([(subject, distribution)])
    return of_counts(found.append_column("examples", [[examples]]), source)


def listed(distributions: Iterable[tuple[Subject, Distribution]]) -> pa.Table:
    """In the layout of the miner's counts."""
    found = [(*subject, d.dimension, *zip(*d.bins, strict=True)) for subject, d in distributions]
    return pa.table([*zip(*found, strict=True)], schema=COUNTS) if found else COUNTS.empty_table()


def of_counts(counts: pa.Table, source: str) -> Tables:
    """From a row for each histogram: the columns of `COUNTS`, and perhaps `examples`."""
    found = counts.select(COUNTS.names).cast(COUNTS)
    word, head, dimension = found["word"], found["head"], found["dimension"]
    ids = pc.binary_join_element_wise(*found.select([*Subject._fields, "dimension"]), source, "|")
    columns = _figures(dimension.to_pylist(), found["values"], found["counts"])
    captions = map(cache(display.amount), dimension.to_pylist(), columns["median"].tolist())
    columns |= {"id": ids, "caption": [*captions], "source": pa.repeat(source, len(found))}
    if "examples" in counts.column_names:
        examples = counts["examples"].to_pylist()
        columns["examples"] = [json.dumps(e, ensure_ascii=False) if e else None for e in examples]
    label, head_label = pc.utf8_title(found["pos"]), pc.utf8_title(found["head_pos"])
    with_head = pa.table({"start": ids, "end": head, "end_label": head_label})
    tables: dict[type[Row], pa.Table] = {
        Histogram: pa.table({name: found[name] for name in COUNTS.names} | columns),
        HasHistogram: pa.table({"start": word, "end": ids, "start_label": label}),
        InDimension: pa.table({"start": ids, "end": dimension}),
        WithHead: with_head.filter(pc.not_equal(head, "")),
    }
    return Tables({kind: conformed(kind, table) for kind, table in tables.items()})


def _figures(
    dimensions: list[str], values: pa.ChunkedArray, counts: pa.ChunkedArray
) -> dict[str, Any]:
    """The bins of all the histograms lie end to end, and `edges` says where each one starts."""
    value, count, edges = _in_order(values, counts)
    sizes, cumulative = np.diff(edges), np.cumsum(count)
    passed = np.concatenate([[0], cumulative])[edges]
    totals = np.diff(passed)
    figures: dict[str, Any] = {}
    for name, percent in PERCENTILES.items():
        position = totals * percent / 100
        below = cumulative.searchsorted(passed[:-1] + np.ceil(position).astype(int), "left")
        above = cumulative.searchsorted(passed[:-1] + np.floor(position).astype(int), "right")
        figures[name] = (value[below] + value[above]) / 2
    shares, spans = count / totals.repeat(sizes), [*pairwise(edges.tolist())]
    parts = memoryview(value * shares)
    figures["mean"] = np.array([math.fsum(parts[start:end]) for start, end in spans])
    gaps = memoryview((value - figures["mean"].repeat(sizes)) * np.sqrt(shares))
    figures["deviation"] = np.array([math.hypot(*gaps[start:end]) for start, end in spans])
    for at, (start, end) in enumerate(spans):
        if dimensions[at] == "time":  # Each is cut at its own hour.
            bins = zip(value[start:end].tolist(), count[start:end].tolist(), strict=True)
            day = Distribution("time", tuple(bins))
            for name, column in figures.items():
                percentile = PERCENTILES.get(name)
                column[at] = day.percentile(percentile) if percentile else getattr(day, name)
    return figures | {"count": totals, "bins": _encoded(value, count, edges)}


def _in_order(values: pa.ChunkedArray, counts: pa.ChunkedArray) -> tuple[Any, Any, Any]:
    """Values, counts and edges, with each histogram's bins distinct and rising."""
    value, count = (pc.list_flatten(column).to_numpy() for column in (values, counts))
    owner = np.arange(len(values)).repeat(pc.list_value_length(values).to_numpy())
    if np.any((np.diff(owner) == 0) & (np.diff(value) <= 0)):
        bins = pa.table({"owner": owner, "value": value, "count": count})
        merged = bins.group_by(["owner", "value"]).aggregate([("count", "sum")])
        ordered = merged.sort_by([("owner", "ascending"), ("value", "ascending")])
        owner, value, count = (ordered[name].to_numpy() for name in ("owner", "value", "count_sum"))
    return value, count, owner.searchsorted(np.arange(len(values) + 1))


def _encoded(value: Any, count: Any, edges: Any) -> pa.Array:
    coded = pa.array(value).dictionary_encode()
    written = pa.array([f"{one:.10g}" for one in coded.dictionary.to_pylist()], pa.string())
    bins = pc.binary_join_element_wise(
        written.take(coded.indices), pc.cast(count, pa.string()), ":"
    )
    return pc.binary_join(pa.ListArray.from_arrays(edges, bins), " ")
