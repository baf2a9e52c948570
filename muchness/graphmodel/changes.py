"""What differs between two merged graphs."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from muchness.graphmodel import schema
from muchness.graphmodel.schema import Node, Row
from muchness.graphmodel.tables import Tables, among


@dataclass(frozen=True)
class Patch:
    """How to make one graph into another: take the rows `gone` out, and then put `rows` in.

    `stale` has the keys of the nodes that go, with all their edges, and the starts whose edges go.
    """

    stale: dict[type[Row], list[str]]
    gone: Tables
    rows: Tables

    @classmethod
    def between(cls, old: Tables, new: Tables) -> Self:
        stale = {kind: changed_keys(old[kind], new[kind]) for kind in old.differing(new)}
        tests: dict[type[Row], list[pc.Expression]] = defaultdict(list)
        for kind, keys in stale.items():
            tests[kind].append(among(old[kind].column_names[0], keys))
        for edge in schema.EDGES:
            for side, labels in (("start", edge.starts), ("end", edge.ends)):
                for label in labels:
                    if keys := stale.get(schema.NODE_BY_LABEL[label], []):
                        is_of_label = len(labels) == 1 or pc.field(f"{side}_label") == label
                        tests[edge].append(among(side, keys) & is_of_label)
        gone, rows = (
            Tables({kind: tables[kind].filter(reduce(or_, its)) for kind, its in tests.items()})
            for tables in (old, new)
        )
        return cls(stale, gone, rows)

    @property
    def size(self) -> int:
        return max(sum(tables.counts().values()) for tables in (self.gone, self.rows))

    def near(self, labels: Set[str]) -> list[str]:
        """The keys of these labels whose node, edges or neighbours may have changed."""
        found: set[str] = set()
        for kind in schema.KINDS:
            if issubclass(kind, Node):
                found.update(self.stale.get(kind, ()) if schema.name_of(kind) in labels else ())
                continue
            for tables in (self.gone, self.rows):
                for start, end, edges in tables.by_labels(kind):
                    for side, label in (("start", start), ("end", end)):
                        found.update(edges[side].to_pylist() if label in labels else ())
        return sorted(found)

    def removes(self, node: type[Node]) -> bool:
        """Whether a node of this kind goes and does not come back."""
        return len(self.stale.get(node, ())) > len(self.rows[node])


def changed_keys(old: pa.Table, new: pa.Table) -> list[str]:
    """The values of the first column whose rows differ, in two tables that are sorted by it."""
    if not (len(old) and len(new)):
        return list((old if len(old) else new)[0].unique().to_pylist())
    was, now = (pc.run_end_encode(table[0].combine_chunks()) for table in (old, new))
    old_ends, new_ends = was.run_ends.to_numpy(), now.run_ends.to_numpy()
    old_sizes, new_sizes = np.diff(old_ends, prepend=0), np.diff(new_ends, prepend=0)
    twin = pc.index_in(now.values, was.values).fill_null(-1).to_numpy()
    is_same = (twin >= 0) & (old_sizes[twin] == new_sizes)
    is_paired = is_same.repeat(new_sizes)
    places = np.flatnonzero(is_paired)
    twins = places + (old_ends[twin] - new_ends).repeat(new_sizes)[is_paired]
    unequal = places[_unequal(_taken(old, twins), _taken(new, places))]
    is_same[new_ends.searchsorted(unequal, "right")] = False
    gone = np.ones(len(old_ends), bool)
    gone[twin[twin >= 0]] = False
    return [*now.values.filter(~is_same).to_pylist(), *was.values.filter(gone).to_pylist()]


def _taken(table: pa.Table, places: NDArray[np.intp]) -> pa.Table:
    return table if len(places) == len(table) else table.take(places)


def _unequal(old: pa.Table, new: pa.Table) -> NDArray[np.intp]:
    """The places of the rows that differ, in two tables of one length."""
    differs = np.zeros(len(new), bool)
    for was, now in zip(old.columns, new.columns, strict=True):
        if not was.equals(now):
            one_null = pc.xor(was.is_null(), now.is_null())
            differs |= pc.coalesce(pc.not_equal(was, now), one_null).to_numpy()
    return np.flatnonzero(differs)
