"""The formats of a corpus, and reading the records of each. Workers decode them later."""

import bz2
import codecs
import gzip
import io
import lzma
import re
from collections.abc import Iterator
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from muchness.errors import InputError
from muchness.mining.corpus.addresses import shown
from muchness.mining.corpus.files import suffix
from muchness.mining.corpus.records import TEXT_FIELDS, CorpusRecord, Format, is_binary

MAX_RECORD = 8 << 20
MAX_PARAGRAPH = 1 << 16
TOO_LONG = "the record is over the limit of 8 MB"

BZIP2_STREAM = re.compile(rb"BZh[1-9](?:1AY&SY|\x17rE8P\x90)")
# Where `cat` has joined two files, the second's byte-order mark opens a line or a JSON record.
_SEAM = re.compile(rb"^\xef\xbb\xbf|(?<=\})\xef\xbb\xbf(?=\{)")


def recognised(raw: IO[bytes], address: str) -> tuple[Format, Any]:
    """A file's format, and its contents decompressed and with one byte to a newline."""
    named = suffix(address)
    if named == "parquet":
        return "parquet", raw
    stream = _narrowed(_decompressed(io.BufferedReader(raw)))
    start = stream.peek(4096)[:4096]
    if start.startswith(b"PAR1"):
        return "parquet", stream
    if named == "wet" or start.startswith(b"WARC/"):
        return "wet", stream
    opening = start.decode("utf-8-sig", "ignore").lstrip()
    if is_binary(start) and named not in ("jsonl", "ndjson"):
        mend = "Save it as UTF-8 text, or unpack it if it is an archive."
        raise InputError(shown(address), None, "the file is not text", mend)
    if "<mediawiki" in opening[:200]:
        return "mediawiki", stream
    if named == "xml":
        mend = "Give a pages-articles dump, or convert the text to JSON Lines."
        raise InputError(shown(address), 1, "this XML is not a MediaWiki dump", mend)
    is_json = named in ("jsonl", "ndjson", "json") or re.match(r'\{\s*"', opening)
    return "jsonl" if is_json else "text", stream


def records(format: Format, stream: io.BufferedReader) -> Iterator[CorpusRecord]:
    if format == "wet":
        return _conversions(stream)
    lines = _lines(stream)
    if format == "jsonl":
        return (line for line in lines if line.fault or not line.content.isspace())
    return _pages(lines) if format == "mediawiki" else _paragraphs(lines)


def _decompressed(stream: Any) -> io.BufferedReader:
    start = stream.peek(10)
    if start.startswith(b"\x1f\x8b"):
        stream = gzip.open(stream)  # noqa: SIM115
    elif BZIP2_STREAM.match(start):
        stream = bz2.open(stream)  # noqa: SIM115
    elif start.startswith(b"\xfd7zXZ"):
        stream = lzma.open(stream)  # noqa: SIM115
    elif start.startswith((b"\x28\xb5\x2f\xfd", b"\x50\x2a\x4d\x18")):
        # Arrow's reader reports a cut-off frame, which that of zstandard takes for the end.
        stream = pa.CompressedInputStream(stream, "zstd")
    return io.BufferedReader(stream, 1 << 16)


def _narrowed(stream: io.BufferedReader) -> io.BufferedReader:
    """UTF-16 as UTF-8, in which a newline is one byte."""
    if stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        source = pa.PythonFile(stream, "r")
        return io.BufferedReader(pa.transcoding_input_stream(source, "utf-16", "utf-8"))
    return stream


def _lines(stream: io.BufferedReader) -> Iterator[CorpusRecord]:
    text = io.TextIOWrapper(stream, "latin-1")  # This only finds the newlines, of any kind.
    number = 0
    while line := text.readline(MAX_RECORD):
        number += 1
        if len(line) < MAX_RECORD:
            raw = line.encode("latin-1")
            for piece in filter(None, _SEAM.split(raw)) if "\xef\xbb\xbf" in line else (raw,):
                yield CorpusRecord(number, piece)
            continue
        while line and not line.endswith("\n"):
            line = text.readline(MAX_RECORD)
        yield CorpusRecord(number, fault=TOO_LONG)


def _paragraphs(lines: Iterator[CorpusRecord]) -> Iterator[CorpusRecord]:
    """Plain text has a document between each two blank lines."""
    held: list[bytes] = []
    size = first = 0
    for line in lines:
        blank = not line.content.strip()
        if held and (blank or size > MAX_PARAGRAPH):
            yield CorpusRecord(first, b"".join(held))
            held, size = [], 0
        if line.fault:
            yield line
        elif not blank:
            first = first if held else line.line
            held.append(line.content)
            size += len(line.content)
    if held:
        yield CorpusRecord(first, b"".join(held))


def _pages(lines: Iterator[CorpusRecord]) -> Iterator[CorpusRecord]:
    held: list[bytes] = []
    size = first = 0
    closed = False
    for line in lines:
        if b"page>" not in line.content:
            closed = closed or b"</mediawiki>" in line.content
            if held and size < MAX_RECORD:
                held.append(line.content)
                size += len(line.content)
            continue
        for piece in re.split(rb"(</?page>)", line.content):
            if piece == b"<page>":
                held, size, first = [piece], 0, line.line
            elif piece == b"</page>" and held:
                whole = size < MAX_RECORD
                yield (
                    CorpusRecord(first, b"".join(held) + piece)
                    if whole
                    else CorpusRecord(first, fault=TOO_LONG)
                )
                held = []
            elif held:
                held.append(piece)
            closed = closed or b"</mediawiki>" in piece
    if not closed:
        raise EOFError("the dump has no closing tag")


def _conversions(stream: IO[bytes]) -> Iterator[CorpusRecord]:
    """The text records of a WET file. After a broken record, reading resumes at the next one."""
    number = 0
    while line := stream.readline(MAX_RECORD):
        if not line.startswith(b"WARC/"):
            if not number and line.strip():
                number += 1
                yield CorpusRecord(number, fault="the file does not start with a WARC header")
            continue
        number += 1
        header = {}
        while line := stream.readline(MAX_RECORD).strip():
            name, _, value = line.decode("latin-1").partition(":")
            header[name.lower()] = value.strip()
        length = header.get("content-length", "")
        if not re.fullmatch(r"[0-9]{1,18}", length):
            yield CorpusRecord(number, fault="the record has no Content-Length")
        elif int(length) > MAX_RECORD:
            yield CorpusRecord(number, fault=TOO_LONG)
        elif len(body := stream.read(int(length))) < int(length):
            raise EOFError("the last record is shorter than its header says")
        elif header.get("warc-type") == "conversion":
            language = header.get("warc-identified-content-language", "")
            yield CorpusRecord(number, body, language=language)
        elif header.get("warc-type") == "response":
            yield CorpusRecord(number, fault="the record is a raw page, where WET has its text")


def rows(raw: IO[bytes], address: str, within: range | None) -> Iterator[CorpusRecord]:
    """The rows of a Parquet file, or of the row groups that start `within` some of its bytes."""
    table = pq.ParquetFile(raw, buffer_size=1 << 20, pre_buffer=False)
    columns = {name.lower(): name for name in table.schema_arrow.names}
    text = next((columns[name] for name in TEXT_FIELDS if name in columns), None)
    if text is None:
        problem = f"there is no column of text among {', '.join(columns.values())}"
        raise InputError(shown(address), None, problem, 'Name that column "text".')
    title = columns.get("title", text)
    number = 0
    groups = [
        group
        for group in range(table.num_row_groups)
        if within is None or table.metadata.row_group(group).column(0).data_page_offset in within
    ]
    if not groups:
        return
    for batch in table.iter_batches(256, groups, list({text, title}), use_threads=False):
        for row in batch.to_pylist():
            number += 1
            if not isinstance(row[text], str):
                yield CorpusRecord(number, fault="the record has no text")
            elif len(row[text]) > MAX_RECORD:
                yield CorpusRecord(number, fault=TOO_LONG)
            else:
                heading = str(row[title] or "") if title != text else ""
                yield CorpusRecord(number, row[text].encode(), heading)
