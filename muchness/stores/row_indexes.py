"""The rows of the catalogue's indexed queries for every key, kept beside a large build.

A Cypher query takes a third of a millisecond, and a keyed read of SQLite a hundredth. An index is
named by its query and by the tables that it reads, so builds share those that no change reaches.
"""

import json
import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from muchness import hashes, queries
from muchness.config import paths
from muchness.graphmodel.folder import BuildFolder, Manifest
from muchness.graphmodel.store import Record
from muchness.queries import Query, keyed
from muchness.stores import embedded_cache
from muchness.stores.embedded import EmbeddedStore

LAYOUT = 1
LEAST_ROWS = 200_000  # A smaller graph is built in less time than its indexes would take.
MOST_SINGLE_LOOKUPS = 100  # For many keys at once Ladybug scans whole tables, which takes as long.
FILE = "rows.sqlite"
_decode = json.JSONDecoder().raw_decode
_NAMED = re.compile(r"[:|](\w+)")  # Labels and relationship types, among other words.


class StoredRows:
    """One query's index. Safe under threads."""

    def __init__(self, path: Path):
        address = f"{path.as_uri()}?immutable=1"
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
        self._database.execute(f"PRAGMA mmap_size = {path.stat().st_size}")
        self._lock = threading.Lock()
        self._columns = json.loads(
            self._database.execute("SELECT names FROM columns").fetchone()[0]
        )

    def rows(self, key: str = "") -> list[Record]:
        with self._lock:
            found = self._database.execute(
                "SELECT rows FROM keyed WHERE key = ?", (key,)
            ).fetchone()
        if not found:
            return []
        return [dict(zip(self._columns, row, strict=True)) for row in _decode(found[0])[0]]

    def keys(self) -> frozenset[str]:
        with self._lock:
            return frozenset(key for (key,) in self._database.execute("SELECT key FROM keyed"))

    def __del__(self) -> None:
        self._database.close()


def folder() -> Path:
    return paths.cache() / "indexes"


def names(manifest: Manifest) -> set[str]:
    """The folders that hold a build's indexes."""
    return {name for _, name in _wanted(manifest)}


def of_build(build: BuildFolder, store: EmbeddedStore) -> dict[str, StoredRows]:
    """Each index is made if it is missing or damaged. With no way to write, Cypher answers."""
    found = {}
    with suppress(OSError):
        for query, name in _wanted(build.manifest):
            found[query.name] = StoredRows(_sound(query, build, name, store, hashes.remembered))
    return found


def check(build: BuildFolder) -> None:
    """Leave sound indexes. This reads every byte, as `embedded_cache.check` does."""
    with closing(embedded_cache.store(build)) as store:
        for query, name in _wanted(build.manifest):
            hashes.remembered(_sound(query, build, name, store, hashes.sha256))


def _wanted(manifest: Manifest) -> Iterator[tuple[Query, str]]:
    if sum(manifest.counts.values()) < LEAST_ROWS:
        return
    for query in map(queries.named, queries.names()):
        if query.is_indexed:
            read = [manifest.checksums.get(f"{n}.parquet") for n in _NAMED.findall(query.cypher)]
            yield query, hashes.of_value(LAYOUT, query.cypher, read)[:24]


def _sound(
    query: Query, build: BuildFolder, name: str, store: EmbeddedStore, hasher: embedded_cache.Hasher
) -> Path:
    def write(draft: Path) -> None:
        if not _patched(query, build, store, draft):
            _write(query, store, draft)

    return embedded_cache.sound(folder() / name / FILE, write, hasher)


def _patched(query: Query, build: BuildFolder, store: EmbeddedStore, path: Path) -> bool:
    """Bring a copy of the live build's index up to date, if it is a lookup of at most one hop."""
    hops = max(part.count("]-") for part in query.cypher.split("UNION"))
    if hops > 1 or not query.example or not (found := embedded_cache.patch_for(build)):
        return False
    earlier, patch = found
    name = {its.name: name for its, name in _wanted(earlier.manifest)}.get(query.name)
    if not (name and embedded_cache.copy_sound(folder() / name / FILE, path)):
        return False
    keys = patch.near(keyed.labels(query.cypher))
    _, groups = _grouped(query, store, keys) if keys else ([], [])
    with _drafting(path) as database:
        database.executemany("DELETE FROM keyed WHERE key = ?", zip(keys))
        database.executemany("INSERT INTO keyed VALUES (?, ?)", groups)
    return True


def _write(query: Query, store: EmbeddedStore, path: Path) -> None:
    columns, groups = _grouped(query, store)
    with _drafting(path) as database:
        database.execute("CREATE TABLE columns AS SELECT ? AS names", (json.dumps(columns),))
        database.execute("CREATE TABLE keyed (key TEXT PRIMARY KEY, rows TEXT)")
        database.executemany("INSERT INTO keyed VALUES (?, ?)", groups)


@contextmanager
def _drafting(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA journal_mode = OFF")  # The file is a draft until it is whole.
            database.execute("PRAGMA synchronous = OFF")
            yield database
    except sqlite3.OperationalError as error:  # The disk is full.
        raise OSError(f"{path.name} could not be written: {error}") from error


def _grouped(
    query: Query, store: EmbeddedStore, keys: list[str] | None = None
) -> tuple[list[str], list[tuple[str, str]]]:
    """The columns, and each key with its rows as JSON. DuckDB does that ten times as fast."""
    import pyarrow as pa

    if keys and len(keys) <= MOST_SINGLE_LOOKUPS:
        (parameter,) = query.example
        found = ((key, store.read_table(query.cypher, {parameter: key})) for key in keys)
        table = pa.concat_tables(
            rows.add_column(0, keyed.SOUGHT, pa.repeat(key, len(rows))) for key, rows in found
        )
    elif keys:
        table = store.read_table(keyed.for_many(query.cypher), {"keys": keys})
    else:
        table = store.read_table(keyed.for_all(query.cypher) if query.example else query.cypher)
    columns = [column for column in table.schema if column.name != keyed.SOUGHT]

    def cell(column: pa.Field) -> str:
        if not pa.types.is_struct(column.type):
            return f'"{column.name}"'
        # A node is its properties that are set.
        own = (f'\'{p.name}\', "{column.name}"."{p.name}"' for p in column.type if p.name[0] != "_")
        return f"json_merge_patch('{{}}', json_object({', '.join(own)}))"

    key = keyed.SOUGHT if query.example else "''"
    with _duckdb().cursor() as database:
        database.register("found", table)
        groups = database.execute(
            f"""SELECT key, '[' || string_agg(cells, ',' ORDER BY place) || ']' FROM (
                SELECT {key} AS key, row_number() OVER () AS place,
                       json_array({", ".join(map(cell, columns))}) AS cells FROM found
            ) GROUP BY key ORDER BY key"""
        ).fetchall()
    return [column.name for column in columns], groups


@cache
def _duckdb() -> Any:
    import duckdb

    return duckdb.connect(config={"threads": 1})
