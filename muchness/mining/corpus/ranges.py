"""Reading a byte range of a file, so that workers can share one file without a word between them.

A range's records end where the next range's begin: at the first line that closes a record after
their common edge. In bzip2, that edge is the start of the first stream after the byte.
"""

import bz2
import io
from collections.abc import Callable, Iterator
from typing import IO, Any, NamedTuple

from muchness.mining.corpus.formats import BZIP2_STREAM, MAX_RECORD
from muchness.mining.corpus.records import Format

BLOCK = 1 << 16

CLOSES: dict[Format, Callable[[bytes], bool]] = {
    "jsonl": lambda line: True,
    "text": bytes.isspace,
    "mediawiki": lambda line: line.strip() == b"</page>",
}


class ByteRange(NamedTuple):
    """It carries what the start of its file showed, since a worker reads only the middle."""

    start: int
    end: int
    format: Format
    bzip2: bool = False


class _Stream(io.RawIOBase):
    """Some pieces of bytes as a file."""

    def __init__(self, pieces: Iterator[bytes]):
        self._pieces, self._held = pieces, memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._held = self._held or memoryview(next(self._pieces, b""))
        size = min(len(buffer), len(self._held))
        buffer[:size], self._held = self._held[:size], self._held[size:]
        return size


def opened(raw: IO[bytes], size: int, part: ByteRange) -> io.BufferedReader:
    """The whole lines of a range's records, decompressed."""
    start, end = part.start, part.end
    if part.bzip2:
        start = stream_after(raw, start, end)
        end = stream_after(raw, end, size) if start < end else end
    edge = float("inf")

    def content() -> Iterator[bytes]:
        nonlocal edge
        done = 0
        for piece in _decompressed(raw, start, end, part.bzip2):
            done += len(piece)
            yield piece
        edge = done
        yield from _decompressed(raw, end, size, part.bzip2) if start < end else ()

    def lines() -> Iterator[bytes]:
        stream = io.BufferedReader(_Stream(content()), BLOCK)
        started, whole, position = not part.start, False, 0
        while line := stream.readline(MAX_RECORD):
            beyond = whole and position > edge
            closes = whole and line.endswith(b"\n") and CLOSES[part.format](line)
            if started:
                yield line
            if beyond and (closes or not started):
                break
            started, whole, position = started or closes, line.endswith(b"\n"), position + len(line)
        else:
            if started:
                return
        if part.format == "mediawiki":  # Only the range that meets the file's end can miss this.
            yield b"</mediawiki>"

    return io.BufferedReader(_Stream(lines()), BLOCK)


def stream_after(raw: IO[bytes], start: int, limit: int) -> int:
    """Where the first bzip2 stream from `start` on begins, or `limit` if none does before that."""
    for at in range(start, limit, BLOCK):
        raw.seek(at)
        if found := BZIP2_STREAM.search(raw.read(BLOCK + 9)):
            return min(at + found.start(), limit)
    return limit


def _decompressed(raw: IO[bytes], start: int, end: int, bzip2: bool) -> Iterator[bytes]:
    def blocks() -> Iterator[bytes]:
        raw.seek(start)
        for at in range(start, end, BLOCK):
            yield raw.read(min(BLOCK, end - at))

    if not (bzip2 and start < end):
        return blocks()
    stream = bz2.BZ2File(io.BufferedReader(_Stream(blocks())))
    return iter(lambda: stream.read(BLOCK), b"")
