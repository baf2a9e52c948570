"""Documents as they lie in a file, before any decoding."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Format = Literal["text", "jsonl", "parquet", "mediawiki", "wet"]

TEXT_FIELDS = ("text", "content", "body")


class CorpusRecord(NamedTuple):
    """`line` is the row in Parquet and the record in WET."""

    line: int
    content: bytes = b""
    title: str = ""
    fault: str = ""
    language: str = ""


@dataclass(frozen=True)
class Shard:
    format: Format
    records: list[CorpusRecord]


def is_binary(content: bytes) -> bool:
    """Whether there are more null characters than a stray one or two."""
    return content.count(0) > 2
