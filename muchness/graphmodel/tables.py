"""A graph as one Arrow table for each label and relationship type."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import MISSING, fields
from itertools import chain, islice, product
from operator import attrgetter
from pathlib import Path
from typing import Self, TypeVar, cast

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from muchness.errors import MuchnessError
from muchness.graphmodel import schema
from muchness.graphmodel.schema import Edge, Node, Row

ARROW_TYPES = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}
BATCH_ROWS = 100_000
R = TypeVar("R", bound=Row)


def arrow_schema(kind: type[Row]) -> pa.Schema:
    return pa.schema([(column.name, ARROW_TYPES[column.type]) for column in schema.columns(kind)])


_EMPTY = {kind: arrow_schema(kind).empty_table() for kind in schema.KINDS}


def conformed(kind: type[Row], table: pa.Table) -> pa.Table:
    """Just the columns of today's schema. One that is absent holds its field's default."""
    defaults = {field.name: field.default for field in fields(kind) if field.default is not MISSING}
    wanted = arrow_schema(kind)
    columns = [
        table[column.name]
        if column.name in table.column_names
        else pa.repeat(pa.scalar(defaults.get(column.name), column.type), len(table))
        for column in wanted
    ]
    return pa.table(columns, schema=wanted)


def rows_of(kind: type[R], table: pa.Table) -> Iterator[R]:
    """The rows of a table that has this kind's columns."""
    names = [field.name for field in fields(kind)]
    for batch in table.to_batches(BATCH_ROWS):
        columns = [batch[name].to_pylist() for name in names]
        if issubclass(kind, schema.Derived):  # Its `origin` can only be given by name.
            yield from (
                kind(**dict(zip(names, row, strict=True))) for row in zip(*columns, strict=True)
            )
        else:
            yield from map(kind, *columns)


class Tables:
    """Immutable tables, looked up by row class: `tables[Paraphrase]`. Iterating gives the rows."""

    def __init__(self, tables: dict[type[Row], pa.Table]):
        self._tables = {kind: table for kind, table in tables.items() if len(table)}

    def __getitem__(self, kind: type[Row]) -> pa.Table:
        return self._tables.get(kind, _EMPTY[kind])

    def __iter__(self) -> Iterator[Row]:
        return chain.from_iterable(map(self.rows, schema.KINDS))

    @property
    def kinds(self) -> list[type[Row]]:
        """Those that have rows."""
        return [kind for kind in schema.KINDS if kind in self._tables]

    @classmethod
    def of(cls, rows: Iterable[Row]) -> Self:
        """Rows as they come. `merge` makes a whole graph of them."""
        if isinstance(rows, cls):
            return rows
        parts: dict[type[Row], list[pa.Table]] = defaultdict(list)
        stream = iter(rows)
        while batch := list(islice(stream, BATCH_ROWS)):
            by_kind = defaultdict(list)
            for row in batch:
                by_kind[type(row)].append(row)
            for kind, found in by_kind.items():
                wanted = arrow_schema(kind)
                columns = [[*map(attrgetter(name), found)] for name in wanted.names]
                parts[kind].append(pa.table(columns, schema=wanted))
        return cls({kind: pa.concat_tables(tables) for kind, tables in parts.items()})

    @classmethod
    def chained(cls, parts: Iterable["Tables"]) -> Self:
        """The rows of all the parts, as they come."""
        found = defaultdict(list)
        for part in parts:
            for kind in part.kinds:
                found[kind].append(part[kind])
        return cls({kind: pa.concat_tables(tables) for kind, tables in found.items()})

    @classmethod
    def merge(cls, parts: Iterable["Tables"]) -> Self:
        """One sorted graph, with every word that an edge names.

        Rows for one node are joined, and the last value given for a property wins.
        """
        return cls({}).extended(cls.chained(parts))

    def extended(self, more: "Tables") -> Self:
        """This merged graph, merged with more rows. The tables that gain none are not touched."""
        joined = self.chained([self, more])
        changed = {kind: joined[kind] for kind in more.kinds}
        for label in schema.WORDS:
            word = schema.NODE_BY_LABEL[label]
            if len(named := joined._lacking(word, more.ends(label))):
                bare = conformed(word, pa.table({"lemma": named}))
                changed[word] = pa.concat_tables([joined[word], bare])
        return self.having({kind: _tidied(kind, table) for kind, table in changed.items()})

    def having(self, tables: dict[type[Row], pa.Table]) -> Self:
        """With these tables in place of its own."""
        return type(self)(self._tables | tables)

    def without(self, *kinds: type[Row]) -> Self:
        return type(self)({kind: self[kind] for kind in self.kinds if kind not in kinds})

    def differing(self, other: "Tables") -> list[type[Row]]:
        """The kinds whose tables are not the same in the two."""
        return [k for k in schema.KINDS if not (self[k] is other[k] or self[k].equals(other[k]))]

    @classmethod
    def read(cls, folder: Path, kinds: Iterable[type[Row]] = schema.KINDS) -> Self:
        """Tables in today's schema. A table that the folder lacks is empty."""
        paths = {kind: folder / file_name(kind) for kind in kinds}
        found = {kind: pq.ParquetFile(path).read() for kind, path in paths.items() if path.exists()}
        return cls({kind: conformed(kind, table) for kind, table in found.items()})

    def write(self, folder: Path, kinds: Iterable[type[Row]] = schema.KINDS) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for kind in kinds:
            pq.write_table(
                self[kind].combine_chunks(), folder / file_name(kind), compression="zstd"
            )

    def rows(self, kind: type[R]) -> Iterator[R]:
        return rows_of(kind, self[cast(type[Row], kind)])

    def of_nouns(self, edge: type[Edge]) -> pa.Table:
        """Those of an edge's rows that start at a noun, and not at a sense."""
        return self[edge].filter(pc.field("start_label") == "Noun")

    def counts(self) -> dict[str, int]:
        return {schema.name_of(kind): self[kind].num_rows for kind in schema.KINDS}

    def without_examples(self) -> Self:
        """The graph with no sentence of any corpus, as it may leave the user's home."""
        bare = dict(self._tables)
        for kind, table in bare.items():
            if (at := table.schema.get_field_index("examples")) >= 0:
                bare[kind] = table.set_column(at, "examples", pa.nulls(len(table), pa.string()))
        return type(self)(bare)

    def by_labels(self, edge: type[Edge]) -> Iterator[tuple[str, str, pa.Table]]:
        """An edge table split by the labels at its ends: start, end, then the properties."""
        names = ["start", "end", *(column.name for column in schema.properties(edge))]
        for start, end in product(edge.starts, edge.ends):
            table = _labelled(_labelled(self[edge], "start", start), "end", end)
            if table.num_rows:
                yield start, end, table.select(names)

    def validate(self) -> None:
        """Raise unless required values are there and finite, and every edge has both ends."""
        for kind in schema.KINDS:
            for column in schema.columns(kind):
                values, name = self[kind][column.name], f"{schema.name_of(kind)}.{column.name}"
                if values.null_count and not column.nullable:
                    raise MuchnessError(f"{name} is missing in {values.null_count} rows.")
                if column.type is float and pc.all(pc.is_finite(values)).as_py() is False:
                    raise MuchnessError(f"{name} holds a value that is not finite.")
        for label, node in schema.NODE_BY_LABEL.items():
            if len(loose := self._lacking(node, self.ends(label))):
                raise MuchnessError(f"An edge names the {label} {loose[0]}, which has no row.")

    def _lacking(self, node: type[Node], keys: pa.ChunkedArray) -> pa.Array:
        """The distinct ones of these keys that have no row."""
        if not len(keys):
            return keys.unique()
        held = self[node][schema.key_of(node)]
        return keys.filter(pc.invert(pc.is_in(keys, held))).unique()

    def ends(self, label: str) -> pa.ChunkedArray:
        """The keys of this label that edges name."""
        chunks = []
        for edge in (kind for kind in self.kinds if issubclass(kind, Edge)):
            table = self[edge].select(
                [c for c in schema.END_COLUMNS if c in self[edge].schema.names]
            )
            for side, labels in (("start", edge.starts), ("end", edge.ends)):
                if label in labels:
                    chunks += _labelled(table, side, label)[side].chunks
        return pa.chunked_array(chunks, pa.string())


def among(column: str, values: "pa.ChunkedArray | Iterable[str]") -> pc.Expression:
    """A filter for the rows that have one of these texts, of which there may be none."""
    texts = values.combine_chunks() if isinstance(values, pa.ChunkedArray) else [*values]
    return pc.field(column).isin(pa.array(texts, pa.string()))


def file_name(kind: type[Row]) -> str:
    return f"{schema.name_of(kind)}.parquet"


def _labelled(edges: pa.Table, side: str, label: str) -> pa.Table:
    if (column := f"{side}_label") not in edges.column_names:
        return edges
    return edges.filter(pc.equal(edges[column], label))


def _tidied(kind: type[Row], table: pa.Table) -> pa.Table:
    """In order, and with one row for a node."""
    table, (key, *others) = table.combine_chunks(), table.column_names
    if issubclass(kind, Edge):
        return table.sort_by([(name, "ascending") for name in table.column_names])
    if pc.count_distinct(table[key], mode="all").as_py() < len(table):
        grouped = table.group_by(key, use_threads=False)
        table = grouped.aggregate([(name, "last") for name in others]).rename_columns(
            [key, *others]
        )
    return table.combine_chunks().sort_by(key)
