"""Distributions as rows of the graph: their nodes, and the edges to word, head and dimension."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from muchness import display
from muchness.graphmodel.bins import BinColumns
from muchness.graphmodel.distribution import Distribution
from muchness.graphmodel.schema import HasHistogram, Histogram, InDimension, Row, WithHead
from muchness.graphmodel.tables import Tables, conformed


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
    return tabulated([(*of, d.dimension, *zip(*d.bins, strict=True)) for of, d in distributions])


def tabulated(found: Sequence[tuple[Any, ...]]) -> pa.Table:
    """From rows that have the columns of `COUNTS`."""
    return pa.table([*zip(*found, strict=True)], schema=COUNTS) if found else COUNTS.empty_table()


def of_counts(counts: pa.Table, source: str) -> Tables:
    """From a row for each histogram: the columns of `COUNTS`, and perhaps `examples`."""
    found = counts.select(COUNTS.names).cast(COUNTS)
    word, head, dimension = found["word"], found["head"], found["dimension"]
    ids = pc.binary_join_element_wise(*found.select([*Subject._fields, "dimension"]), source, "|")
    sizes = pc.list_value_length(found["values"])
    bins = BinColumns.of(pc.list_flatten(found["values"]), pc.list_flatten(found["counts"]), sizes)
    columns: dict[str, Any] = {"count": bins.totals, "bins": bins.encode()}
    columns |= bins.figures(dimension.to_pylist())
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
