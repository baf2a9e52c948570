"""The counts that the miner writes, from the starter evidence or from a user's corpus."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from muchness.extraction.patterns import PatternMatch
from muchness.graphmodel.schema import Parameter, Row
from muchness.graphmodel.tables import Tables
from muchness.loaders import histograms
from muchness.loaders.pattern_counts import PatternTally

BATCH_HISTOGRAMS = 20_000


def load(files: Mapping[str, Path], source: str) -> Tables:
    batches = pq.ParquetFile(files["folder"] / "histograms.parquet").iter_batches(BATCH_HISTOGRAMS)
    parts = [histograms.of_counts(pa.table(batch), source) for batch in batches]
    return Tables.chained([*parts, Tables.of(_patterns_and_report(files["folder"], source))])


def _patterns_and_report(folder: Path, source: str) -> Iterator[Row]:
    tally = PatternTally()
    for row in _records(folder / "patterns.parquet"):
        tally.totals[row["kind"]] += row["count"]
        tally.add_match(PatternMatch(*(row[name] for name in PatternMatch._fields)), row["count"])
    for row in _records(folder / "words.parquet"):
        tally.add_word(row["word"], row["count"])
    yield from tally.rows(source)

    report = json.loads((folder / "report.json").read_bytes())
    report["files"] = sorted(file["digest"] for file in report["files"])  # A graph holds no paths.
    yield Parameter(f"mining:{source}", json.dumps(report, sort_keys=True))


def _records(path: Path) -> Iterator[dict[str, Any]]:
    for batch in pq.ParquetFile(path).iter_batches(10_000):
        yield from batch.to_pylist()
