"""Adding up shards. DuckDB groups and sorts within a fixed memory, and spills the rest to disk."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from muchness.extraction.counting import ATTRIBUTED, WHOLE_SENTENCE
from muchness.extraction.nearby import WINDOWS
from muchness.extraction.recipe import SCHEMAS

MEMORY = "768MB"
THREADS = 2
BATCH_ROWS = 50_000
TABLE_1_FILTERS = {"none": 0, "5": 5, "100": 100, "1000": 1000}

_KEY = ("word", "pos", "head", "head_pos", "dimension", "aspect", "context")
HISTOGRAMS = pa.schema(
    dict.fromkeys(_KEY, pa.string())
    | {"values": pa.list_(pa.float64()), "counts": pa.list_(pa.int64())}
    | {"examples": pa.list_(pa.string())}
)
_CONTEXTS = pa.table(
    {
        "context": ["attributed", "sentence", *map(str, WINDOWS)],
        "nearest": [ATTRIBUTED, 1, *[1] * len(WINDOWS)],
        "farthest": [ATTRIBUTED, WHOLE_SENTENCE, *WINDOWS],
    }
)
_COLUMNS = ", ".join(_KEY)
_TOTALS = f"""
    CREATE TABLE totals AS
    SELECT {_COLUMNS}, count(*) AS total FROM placed GROUP BY ALL
"""
# Examples come from the bins nearest the median, so that they show what is typical.
_BINS = f"""
    WITH bins AS (
        SELECT {_COLUMNS}, total, value, count(*) AS count, min(example) AS example
        FROM placed JOIN (FROM totals WHERE total >= $min_count OR context = 'attributed')
        USING ({_COLUMNS}) GROUP BY ALL
    ), centred AS (
        SELECT *, abs(2 * sum(count) OVER (PARTITION BY {_COLUMNS} ORDER BY value) - count - total)
            AS off_centre
        FROM bins
    ), ranked AS (
        SELECT {_COLUMNS}, value, count,
            row_number() OVER (PARTITION BY {_COLUMNS} ORDER BY off_centre, value) AS rank,
            CASE WHEN rank <= $examples THEN example END AS shown
        FROM centred
    )
    SELECT {_COLUMNS}, value, count, rank, text
    FROM ranked LEFT JOIN (SELECT DISTINCT example, text FROM sentences) ON shown = example
    ORDER BY {_COLUMNS}, value
"""


def merge(
    tables: Mapping[str, Sequence[Path]], out: Path, scratch: Path, min_count: int, examples: int
) -> dict[str, dict[str, int]]:
    """Write the three tables of counts to `out`, and return Table 1 of Elazar et al. 2019."""
    with tempfile.TemporaryDirectory(dir=scratch) as spill:
        settings: dict[str, Any] = {"memory_limit": MEMORY, "threads": THREADS}
        settings |= {"temp_directory": spill, "preserve_insertion_order": False}
        with duckdb.connect(config=settings) as database:
            database.execute("SET enable_progress_bar = false")
            for name, paths in tables.items():
                if paths:
                    files = [str(path) for path in paths]
                    database.read_parquet(files, hive_partitioning=False).create_view(name)
                else:
                    database.register(name, SCHEMAS[name].empty_table())
            for name in ("patterns", "words"):
                total = f"SELECT * EXCLUDE count, sum(count)::BIGINT AS count FROM {name}"
                summed = database.execute(f"{total} GROUP BY ALL ORDER BY ALL")
                _write(out / f"{name}.parquet", SCHEMAS[name], _rows(summed))
            database.register("contexts", _CONTEXTS)
            database.execute(
                "CREATE VIEW placed AS FROM observations JOIN contexts"
                " ON reach BETWEEN nearest AND farthest"
            )
            database.execute(_TOTALS)
            bins = database.execute(_BINS, {"min_count": min_count, "examples": examples})
            _write(out / "histograms.parquet", HISTOGRAMS, _histograms(_rows(bins)))
            return {name: _tuples(database, least) for name, least in TABLE_1_FILTERS.items()}


def _tuples(database: duckdb.DuckDBPyConnection, more_than: int) -> dict[str, int]:
    query = "SELECT pos, count(*) FROM totals WHERE context = 'sentence' AND total > ? GROUP BY pos"
    found = dict(database.execute(query, [more_than]).fetchall())
    return {pos: found.get(pos, 0) for pos in ("noun", "adjective", "verb")}


def _rows(result: Any) -> Iterator[tuple[Any, ...]]:
    while rows := result.fetchmany(BATCH_ROWS):
        yield from rows


def _histograms(bins: Iterator[tuple[Any, ...]]) -> Iterator[tuple[Any, ...]]:
    for key, rows in groupby(bins, lambda row: row[: len(_KEY)]):
        *_, values, counts, ranks, texts = zip(*rows, strict=True)
        ranked = sorted(pair for pair in zip(ranks, texts, strict=True) if pair[1])
        yield (*key, values, counts, list(dict.fromkeys(text for _, text in ranked)))


def _write(path: Path, schema: pa.Schema, rows: Iterator[tuple[Any, ...]]) -> None:
    with pq.ParquetWriter(path, schema, compression="zstd") as writer:
        while batch := list(islice(rows, BATCH_ROWS)):
            writer.write_table(pa.table(list(zip(*batch, strict=True)), schema=schema))
