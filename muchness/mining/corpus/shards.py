"""Cutting a file into byte ranges, and those into shards of whole records.

Where a file is cut depends on its contents alone, so counts do not depend on who mines it.
"""

import bz2
import io
import lzma
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO

import fsspec
import pyarrow as pa

from muchness.errors import InputError
from muchness.mining.corpus import formats, ranges
from muchness.mining.corpus.addresses import reaching, shown, storage_options
from muchness.mining.corpus.files import CorpusFile
from muchness.mining.corpus.ranges import ByteRange
from muchness.mining.corpus.records import CorpusRecord, Format, Shard

# A range takes some seconds to mine, which dwarfs the cost of opening it.
RANGE_BYTES = 8 << 20
# On average. The parser takes a whole shard at once, and its fixed costs favour large ones.
SHARD_CHARACTERS = 2 << 20
# How much of a file's start must show that it can be cut.
HEAD = 2 << 20

_DAMAGE = (EOFError, OSError, UnicodeError, zlib.error, lzma.LZMAError, pa.ArrowException)


def byte_ranges(file: CorpusFile) -> list[ByteRange]:
    """The ranges of a large file that can be read from the middle. Any other file has none."""
    name = shown(file.address).lower()
    if file.size <= RANGE_BYTES or "::" in name or name.endswith((".gz", ".xz", ".zst", ".zstd")):
        return []
    with _opened(file) as raw:
        head = raw.read(HEAD)
        bzip2 = bool(formats.BZIP2_STREAM.match(head))
        try:
            format, stream = formats.recognised(io.BytesIO(head), file.address)
            text = stream.read(HEAD // 4)
            plain = bz2.BZ2Decompressor().decompress(head, 4) if bzip2 else head[:4]
        except _DAMAGE:
            return []  # Reading it whole will say where the fault lies.
    # Neither UTF-16 nor a single compressed stream can be read from the middle.
    in_place = text.startswith(plain) and (not bzip2 or formats.BZIP2_STREAM.search(head, 1))
    closes = ranges.CLOSES.get(format)
    if format != "parquet" and not (in_place and closes and any(map(closes, _whole_lines(text)))):
        return []
    starts = range(0, file.size, RANGE_BYTES)
    return [ByteRange(at, min(at + RANGE_BYTES, file.size), format, bzip2) for at in starts]


def shards(file: CorpusFile, part: ByteRange | None = None) -> Iterator[tuple[Shard, int]]:
    """Each shard of a file or of a range of it, with how many of its bytes have been read."""
    start, end = part[:2] if part else (0, file.size)
    with _opened(file) as raw:
        line = 0
        format: Format
        try:
            if part and part.format != "parquet":
                format, stream = part.format, ranges.opened(raw, file.size, part)
            else:
                format, stream = formats.recognised(raw, file.address)
            if format == "parquet":
                records = formats.rows(raw, file.address, range(start, end) if part else None)
            else:
                records = formats.records(format, stream)
            batch, size = [], 0
            for record in records:
                batch.append(record)
                line, size = record.line, size + len(record.content) + 16
                if _ends_shard(record, size):
                    read = end if raw.closed else min(max(raw.tell(), start), end)
                    yield Shard(format, batch), read - start
                    batch, size = [], 0
        except _DAMAGE as error:
            cause = type(error).__name__ if "://" in file.address else error
            place = f" after byte {start:,}" if start else ""
            problem = f"the file is cut off, damaged or out of reach{place} ({cause})"
            at = None if start else line + 1
            raise InputError(shown(file.address), at, problem, "Fetch it again.") from None
        if batch:
            yield Shard(format, batch), end - start


def _ends_shard(record: CorpusRecord, size: int) -> bool:
    """Content-defined chunking: after an edit, the later shards soon end where they did before."""
    least = SHARD_CHARACTERS // 2
    if size < least:
        return False
    return size >= 4 * least or zlib.crc32(record.content) % least < len(record.content) + 16


@contextmanager
def _opened(file: CorpusFile) -> Iterator[IO[bytes]]:
    options = storage_options(file.address)
    with reaching(file.address), fsspec.open(file.address, "rb", expand=False, **options) as raw:
        yield raw


def _whole_lines(text: bytes) -> Iterable[bytes]:
    return (line + b"\n" for line in text.split(b"\n")[1:-1])
