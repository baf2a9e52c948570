"""Adding up shards. DuckDB groups and sorts within a fixed memory, and spills the rest to disk."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from muchness.extraction.nearby import WINDOWS
from muchness.mining.tables import ATTRIBUTED, SCHEMAS, WHOLE_SENTENCE

MEMORY = "768MB"
# More threads would each need more of that memory.
MAX_THREADS = 2
BATCH_ROWS = 20_000
TABLE_1_FILTERS = {"none": 0, "5": 5, "100": 100, "1000": 1000}

# By filter, and then by part of speech.
Table1 = dict[str, dict[str, int]]

_KEY = ("word", "pos", "head", "head_pos", "dimension", "aspect", "context")
HISTOGRAMS = pa.schema(
    dict.fromkeys(_KEY, pa.string())
    | {"values": pa.list_(pa.float64()), "counts": pa.list_(pa.int64())}
    | {"examples": pa.list_(pa.string())}
)
# The reaches that each context takes in.
_CONTEXTS = {"attributed": (ATTRIBUTED, ATTRIBUTED), "sentence": (1, WHOLE_SENTENCE)} | {
    str(window): (1, window) for window in WINDOWS
}
_TUPLE = ", ".join(_KEY[:-1])
_COLUMNS = ", ".join(_KEY)
_TOTALS = ", ".join(
    f'(sum(count) FILTER (reach BETWEEN {nearest} AND {farthest}))::BIGINT AS "{context}"'
    for context, (nearest, farthest) in _CONTEXTS.items()
)
_KEPT = " UNION ALL ".join(
    f"""SELECT {_TUPLE}, '{context}' AS context, "{context}" AS total,
        {nearest} AS nearest, {farthest} AS farthest
    FROM totals WHERE "{context}" >= {1 if context == "attributed" else "getvariable('least')"}"""
    for context, (nearest, farthest) in _CONTEXTS.items()
)
# Each step is a table of its own: DuckDB can spill one large operator, but not a chain of them.
_STEPS = f"""
    CREATE TABLE totals AS SELECT {_TUPLE}, {_TOTALS} FROM observations GROUP BY ALL;
    CREATE TABLE kept AS SELECT row_number() OVER (ORDER BY {_COLUMNS}) AS id, * FROM ({_KEPT});
    CREATE TABLE numbered AS
        SELECT id, total, value, count, example FROM observations JOIN kept USING ({_TUPLE})
        WHERE reach BETWEEN nearest AND farthest;
    CREATE TABLE bins AS
        SELECT id, total, value, sum(count)::BIGINT AS count, min(example) AS example
        FROM numbered GROUP BY ALL ORDER BY id;
    DROP TABLE numbered;
    -- Examples come from the bins nearest the median, so that they show what is typical.
    CREATE TABLE centred AS
        SELECT id, value, example,
            abs(2 * sum(count) OVER (PARTITION BY id ORDER BY value) - count - total) AS off_centre
        FROM bins;
    CREATE TABLE chosen AS
        SELECT id, example, min(rank) AS rank FROM (
            SELECT *, row_number() OVER (PARTITION BY id ORDER BY off_centre, value) AS rank
            FROM centred QUALIFY rank <= getvariable('examples')
        ) GROUP BY ALL;
    CREATE TABLE texts AS SELECT DISTINCT example, text FROM sentences;
    CREATE TABLE shown AS SELECT id, rank, text FROM chosen JOIN texts USING (example) ORDER BY id;
"""
_BATCHES = f"SELECT min(id), max(id) FROM kept GROUP BY id // {BATCH_ROWS} ORDER BY 1"
_ROWS = (
    f"SELECT {_COLUMNS} FROM kept WHERE id BETWEEN ? AND ? ORDER BY id",
    "SELECT id, value, count FROM bins WHERE id BETWEEN ? AND ? ORDER BY id, value",
    "SELECT id, text FROM shown WHERE id BETWEEN ? AND ? ORDER BY id, rank",
)


class Options(NamedTuple):
    min_count: int
    examples: int


def merge(
    tables: Mapping[str, Sequence[Path]],
    out: Path,
    scratch: Path,
    options: Options,
    threads: int,
) -> Table1:
    """Write the three tables of counts to `out`, and return Table 1 of Elazar et al. 2019."""
    with tempfile.TemporaryDirectory(dir=scratch) as spill:
        settings: dict[str, Any] = {"memory_limit": MEMORY, "threads": min(threads, MAX_THREADS)}
        settings |= {"temp_directory": spill}
        with duckdb.connect(config=settings) as database:
            database.execute("SET enable_progress_bar = false")
            for name, paths in tables.items():
                if paths:
                    files = [str(path) for path in paths]
                    database.read_parquet(files, hive_partitioning=False).create_view(name)
                else:
                    database.register(name, SCHEMAS[name].empty_table())
            for name, order in (("patterns", "first, second, pattern"), ("words", "word")):
                total = f"SELECT * EXCLUDE count, sum(count)::BIGINT AS count FROM {name}"
                summed = f"{total} GROUP BY ALL ORDER BY {order}"
                _copy(database, summed, out / f"{name}.parquet")
            database.execute("SET VARIABLE least = ?", [max(options.min_count, 1)])
            database.execute("SET VARIABLE examples = ?", [options.examples])
            database.execute(_STEPS)
            _write_histograms(database, out / "histograms.parquet")
            return {name: _tuples(database, least) for name, least in TABLE_1_FILTERS.items()}


def _tuples(database: duckdb.DuckDBPyConnection, more_than: int) -> dict[str, int]:
    query = "SELECT pos, count(*) FROM totals WHERE sentence > ? GROUP BY pos"
    found = dict(database.execute(query, [more_than]).fetchall())
    return {pos: found.get(pos, 0) for pos in ("noun", "adjective", "verb")}


def _copy(database: duckdb.DuckDBPyConnection, query: str, path: Path) -> None:
    database.execute(f"COPY ({query}) TO ? (FORMAT parquet, COMPRESSION zstd)", [str(path)])


def _write_histograms(database: duckdb.DuckDBPyConnection, path: Path) -> None:
    """A batch of histograms at a time, since DuckDB cannot spill lists that it is gathering."""
    batches = database.execute(_BATCHES).fetchall()
    with pq.ParquetWriter(path, HISTOGRAMS, compression="zstd") as writer:
        for ends in batches:
            keys, bins, shown = (
                database.sql(query, params=ends).to_arrow_table() for query in _ROWS
            )
            ids = np.arange(ends[0], ends[1] + 2)
            lists = [
                pa.ListArray.from_arrays(
                    np.searchsorted(table["id"], ids).astype(np.int32), table[name].combine_chunks()
                )
                for table, name in ((bins, "value"), (bins, "count"), (shown, "text"))
            ]
            writer.write_table(pa.table([*keys.columns, *lists], schema=HISTOGRAMS))
