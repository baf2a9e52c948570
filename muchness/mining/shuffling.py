"""Dividing counts among ranges of words, so that each range can be merged by itself."""

import tempfile
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from muchness.config import paths
from muchness.mining.merging import Options, Table1, merge
from muchness.mining.tables import SCHEMAS, parquet

# Some Parquet files of each table.
Block = dict[str, list[bytes]]

_DIVIDED_BY = {"observations": "word", "patterns": "first", "words": "word"}


def split(blocks: Sequence[Block], edges: Sequence[str]) -> list[Block]:
    """One block for the words before the first edge, and one from each edge on."""
    tables = {name: _combined(name, blocks) for name in SCHEMAS}
    pieces = []
    for low, high in pairwise(["", *edges, None]):
        piece = {}
        for name, column in _DIVIDED_BY.items():
            inside = pc.field(column) >= low
            piece[name] = tables[name].filter(
                inside & (pc.field(column) < high) if high else inside
            )
        quoted = pc.is_in(tables["sentences"]["example"], piece["observations"]["example"].unique())
        piece["sentences"] = tables["sentences"].filter(quoted)
        pieces.append({name: [parquet(table)] for name, table in piece.items()})
    return pieces


def merged(blocks: Sequence[Block], options: Options) -> tuple[dict[str, bytes], Table1]:
    """The finished files of one range, by name, and its share of Table 1."""
    paths.prepare()
    with tempfile.TemporaryDirectory(dir=paths.cache()) as scratch:
        out = Path(scratch, "out")
        out.mkdir()
        tables: dict[str, list[Path]] = {name: [] for name in SCHEMAS}
        for name, files in tables.items():
            for content in (content for block in blocks for content in block[name]):
                files.append(Path(scratch, f"{name}-{len(files)}.parquet"))
                files[-1].write_bytes(content)
        table1 = merge(tables, out, Path(scratch), options, threads=1)
        return {path.name: path.read_bytes() for path in out.iterdir()}, table1


def read(content: bytes, columns: list[str] | None = None) -> pa.Table:
    return pq.ParquetFile(pa.BufferReader(content)).read(columns, use_threads=False)


def _combined(name: str, blocks: Sequence[Block]) -> pa.Table:
    """Like rows added up. Values are binned, so even the commonest word then has few rows."""
    schema = SCHEMAS[name]
    parts = [read(content) for block in blocks for content in block[name]]
    table = pa.concat_tables([schema.empty_table(), *parts])
    ways = {"count": "sum", "example": "min"} if name != "sentences" else {"text": "min"}
    summed = [(column, way) for column, way in ways.items() if column in schema.names]
    keys = [column for column in schema.names if column not in ways]
    grouped = table.group_by(keys, use_threads=False).aggregate(summed)
    names = {f"{column}_{way}": column for column, way in summed}
    return grouped.rename_columns(names).select(schema.names)
