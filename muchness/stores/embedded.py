"""The embedded store: a Ladybug file, written from tables and then only read."""

import errno
import shutil
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from decimal import Decimal
from itertools import product
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from muchness.errors import MuchnessError
from muchness.graphmodel import saved, schema
from muchness.graphmodel.schema import Derived, Node, Row
from muchness.graphmodel.store import Record

if TYPE_CHECKING:
    from muchness.graphmodel.changes import Patch
    from muchness.graphmodel.tables import Tables

TYPES = {str: "STRING", int: "INT64", float: "DOUBLE", bool: "BOOLEAN"}
# The default reserves 8 TB of address space, which containers and `ulimit -v` refuse.
MAX_FILE_BYTES = 1 << 36
SPARE_BYTES = 16 << 20
CHUNK_ROWS = 100_000
# Functions of Neo4j that Ladybug lacks, so that one query reads a histogram's bins on both.
MACROS = (
    "split(x, y) AS string_split(x, y)",
    "head(x) AS x[1]",
    "last(x) AS x[-1]",
    "toFloat(x) AS CAST(x AS DOUBLE)",
    "toInteger(x) AS CAST(x AS INT64)",
)


class EmbeddedStore:
    address = "embedded"
    immutable = True

    def __init__(self, graph: "Path | Tables", version: str = ""):
        """A file is opened read-only at the first query, and tables are held in memory."""
        self._version, self._thread = version, threading.local()
        self._connections: WeakSet[Any] = WeakSet()
        self._in_memory = not isinstance(graph, Path)
        self._path, self._opening = graph if isinstance(graph, Path) else None, threading.Lock()
        self._database: Any = None
        if not isinstance(graph, Path):
            # In memory, Ladybug 0.22 reads back as 0 the floats that its compression sets aside.
            self._database = engine().Database(
                ":memory:", compression=False, max_db_size=MAX_FILE_BYTES
            )
            with _connection(self._database) as connection:
                _fill(connection, graph)

    def version(self) -> str:
        return self._version

    def read(self, cypher: str, parameters: Mapping[str, Any]) -> list[Record]:
        connection = self._connected()
        try:
            with _read_only(connection) if self._in_memory else nullcontext():
                result = connection.execute(cypher, dict(parameters))
                names, types = result.get_column_names(), result.get_column_data_types()
                rows = result.get_all()
        except RuntimeError as error:
            raise MuchnessError(f"The query failed: {error}") from error
        if not {*types} <= {*TYPES.values()}:
            rows = map(_plain, rows)
        return [dict(zip(names, row, strict=True)) for row in rows]

    def read_table(self, cypher: str, parameters: dict[str, Any] | None = None) -> Any:
        """The rows of one of our own queries, as an Arrow table."""
        result = self._connected().execute(cypher, parameters)
        # Ladybug makes room for a whole chunk, however few the rows.
        return result.get_as_arrow(min(result.get_num_tuples() + 1, CHUNK_ROWS))

    def save(self, rows: Iterable[Derived]) -> None:
        saved.add(rows)

    def close(self) -> None:
        for connection in list(self._connections):  # Each keeps the database and its threads alive.
            connection.close()
        if self._database:
            self._database.close()

    def _connected(self) -> Any:
        """This thread's connection."""
        if not hasattr(self._thread, "connection"):
            with self._opening:
                self._database = self._database or engine().Database(
                    self._path, read_only=True, max_db_size=MAX_FILE_BYTES
                )
            self._thread.connection = engine().Connection(self._database, num_threads=1)
            self._connections.add(self._thread.connection)
        return self._thread.connection


def engine() -> ModuleType:
    try:
        import ladybug
    except (ImportError, OSError) as error:
        raise MuchnessError(
            f"The embedded store cannot load ({error}). On Windows and macOS, install OpenSSL 3."
        ) from error
    return ladybug


def create(path: Path, tables: "Tables") -> None:
    """Write a whole graph to a new file."""
    with _writing(path, tables) as connection:
        _fill(connection, tables)


def apply(path: Path, patch: "Patch", counts: Mapping[str, int]) -> None:
    """Change a file in place. `counts` has the rows that each table must then have."""
    with _writing(path, patch.rows) as connection:
        for node in filter(patch.stale.get, schema.NODES):
            found, rows = _matching(schema.name_of(node)), patch.rows[node]
            connection.execute(f"{found} DETACH DELETE n", {"keys": patch.stale[node]})
            _copy(connection, node, rows)
        for edge in schema.EDGES:
            added = {(start, end): rows for start, end, rows in patch.rows.by_labels(edge)}
            # A COPY rewrites every table with a change pending, so a table's changes go together.
            for start, end in product(edge.starts, edge.ends):
                if keys := patch.stale.get(edge):
                    found = f"{_matching(start)}-[e:`{schema.name_of(edge)}`]->(:`{end}`)"
                    connection.execute(f"{found} DELETE e", {"keys": keys})
                if (start, end) in added:
                    _copy(connection, edge, added[start, end], f"(from='{start}', to='{end}')")
        for kind in {*patch.stale, *patch.rows.kinds}:
            name = schema.name_of(kind)
            pattern = f"(:`{name}`)" if issubclass(kind, Node) else f"()-[:`{name}`]->()"
            if connection.execute(f"MATCH {pattern} RETURN count(*)").get_all() != [[counts[name]]]:
                raise MuchnessError(f"The embedded store's {name} could not be brought up to date.")


def extend(base: Path, path: Path, rows: list[Derived]) -> None:
    """Write a copy of a file with more edges, and with any words of theirs that it lacks."""
    from muchness.graphmodel.tables import Tables

    shutil.copyfile(base, path)
    tables = Tables.merge([Tables.of(rows)])
    with _writing(path, tables) as connection:
        for label in schema.WORDS:
            for lemma in tables[schema.NODE_BY_LABEL[label]]["lemma"].to_pylist():
                connection.execute(f"MERGE (:{label} {{lemma: $lemma}})", {"lemma": lemma})
        _copy_edges(connection, tables)


def ddl(kind: type[Row]) -> str:
    name = schema.name_of(kind)
    columns = [f"`{column.name}` {TYPES[column.type]}" for column in schema.properties(kind)]
    if issubclass(kind, Node):
        key = schema.key_of(kind)
        return f"CREATE NODE TABLE `{name}` ({', '.join(columns)}, PRIMARY KEY (`{key}`))"
    ends = [f"FROM `{start}` TO `{end}`" for start, end in product(kind.starts, kind.ends)]
    return f"CREATE REL TABLE `{name}` ({', '.join(ends + columns)})"


@contextmanager
def _writing(path: Path, tables: "Tables") -> Iterator[Any]:
    # Ladybug aborts the process if the disk fills under its log, so look for room first.
    needed = 2 * sum(tables[kind].nbytes for kind in schema.KINDS) + SPARE_BYTES
    if shutil.disk_usage(path.parent).free < needed:
        raise OSError(
            errno.ENOSPC, f"No space left: {needed >> 20} MB are needed", str(path.parent)
        )
    try:
        with (
            engine().Database(path, max_db_size=MAX_FILE_BYTES) as database,
            _connection(database) as connection,
        ):
            yield connection
            connection.execute("CHECKPOINT")
    except RuntimeError as error:
        raise MuchnessError(f"The embedded store could not be written: {error}") from error


def _connection(database: Any) -> Any:
    connection = engine().Connection(database, num_threads=1)
    # Running a cached, parameterised COPY a second time crashes Ladybug 0.22.
    if not engine().__version__.startswith("0.17."):  # It has no such cache.
        connection.execute("CALL enable_cached_prepared_statement='NONE'")
    return connection


@contextmanager
def _read_only(connection: Any) -> Iterator[None]:
    connection.execute("BEGIN TRANSACTION READ ONLY")
    try:
        yield
    finally:
        with suppress(RuntimeError):  # A failed query has ended the transaction itself.
            connection.execute("ROLLBACK")


def _fill(connection: Any, tables: "Tables") -> None:
    for kind in schema.KINDS:
        connection.execute(ddl(kind))
    for macro in MACROS:
        connection.execute(f"CREATE MACRO {macro}")
    for node in schema.NODES:
        _copy(connection, node, tables[node])
    _copy_edges(connection, tables)


def _copy_edges(connection: Any, tables: "Tables") -> None:
    for edge in schema.EDGES:
        for start, end, table in tables.by_labels(edge):
            _copy(connection, edge, table, f"(from='{start}', to='{end}')")


def _copy(connection: Any, kind: type[Row], table: Any, options: str = "") -> None:
    if table.num_rows:
        statement = f"COPY `{schema.name_of(kind)}` FROM $rows {options}"
        connection.execute(statement, {"rows": table.combine_chunks()})


def _matching(label: str) -> str:
    key = schema.key_of(schema.NODE_BY_LABEL[label])
    return f"UNWIND $keys AS sought MATCH (n:`{label}` {{`{key}`: sought}})"


def _plain(value: Any) -> Any:
    """A value as Neo4j's driver gives it: integer sums, and nodes as their set properties."""
    if isinstance(value, Decimal):
        return int(value)
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, dict) and "_NODES" in value:
        return {"nodes": _plain(value["_NODES"]), "relationships": _plain(value["_RELS"])}
    if isinstance(value, dict) and "_LABEL" in value:
        return {k: v for k, v in value.items() if not k.startswith("_") and v is not None}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return value
