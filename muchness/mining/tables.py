"""The tables that a shard adds to, and their form on disk and between machines."""

import io
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from muchness.extraction.nearby import MAX_LETTERS, WINDOWS, Key

# An observation's reach is the narrowest window that holds it, or one of these.
ATTRIBUTED, WHOLE_SENTENCE = 0, 127

_TEXT, _INTEGER = pa.string(), pa.int64()
SCHEMAS = {
    "observations": pa.schema(
        dict.fromkeys(("word", "pos", "head", "head_pos", "dimension", "aspect"), _TEXT)
        | {"value": pa.float64(), "example": _INTEGER, "reach": pa.int8(), "count": _INTEGER}
    ),
    "sentences": pa.schema({"example": _INTEGER, "text": _TEXT}),
    "patterns": pa.schema(
        {"pattern": _TEXT, "kind": _TEXT, "first": _TEXT, "second": _TEXT, "count": _INTEGER}
    ),
    "words": pa.schema({"word": _TEXT, "count": _INTEGER}),
}
_SEPARATORS = b"!\"#$%&'()*+,./:;<=>?@[\\]^_`{|}~"
_AS_SPACES = bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS))


class Observations:
    """Measurements, each with the words that it was seen with."""

    def __init__(self) -> None:
        self._measurements: list[tuple[str, str, float, int]] = []
        self._sizes: list[int] = []
        self._keys: list[Key] = []
        self._distances: list[int] = []

    def add(
        self, near: dict[Key, int], dimension: str, aspect: str, value: float, example: int
    ) -> None:
        """`near` gives distances in tokens, or ATTRIBUTED. `example` identifies the sentence."""
        self._measurements.append((dimension, aspect, value, example))
        self._sizes.append(len(near))
        self._keys += near
        self._distances += near.values()

    def table(self) -> pa.Table:
        schema = SCHEMAS["observations"]
        if not self._keys:
            return schema.empty_table()
        words = (pa.array(column, _TEXT) for column in zip(*self._keys, strict=True))
        repeated = np.repeat(np.arange(len(self._sizes)), self._sizes)
        shared = (pa.array(one).take(repeated) for one in zip(*self._measurements, strict=True))
        reaches = np.array([ATTRIBUTED, *WINDOWS, WHOLE_SENTENCE], np.int8)
        reach = reaches[np.searchsorted(reaches[:-1], self._distances)]
        return pa.table([*words, *shared, reach, np.ones(len(reach), np.int64)], schema=schema)


def word_counts(texts: Iterable[str]) -> pa.Table:
    """Lower-case words, for Equation 2 of Cocos et al. A word may have several rows."""
    spaced = pa.array([text.encode().lower().translate(_AS_SPACES) for text in texts], pa.binary())
    pieces, counts = (
        pc.ascii_split_whitespace(spaced.view(_TEXT)).flatten().value_counts().flatten()
    )
    words = pc.utf8_trim(pc.utf8_lower(pieces), "-“”‘’…—–")
    short = pc.less_equal(pc.utf8_length(words), MAX_LETTERS)
    wanted = pc.and_(short, pc.utf8_is_alpha(pc.replace_substring(words, "-", "")))
    return pa.table([words, counts], schema=SCHEMAS["words"]).filter(wanted)


def of_rows(name: str, rows: Sequence[tuple[Any, ...]]) -> pa.Table:
    schema = SCHEMAS[name]
    return pa.table(list(zip(*rows, strict=True)), schema=schema) if rows else schema.empty_table()


def parquet(table: pa.Table) -> bytes:
    buffer = io.BytesIO()
    repetitive = table.schema == SCHEMAS["observations"]
    pq.write_table(
        table, buffer, compression="zstd", use_dictionary=repetitive, write_statistics=False
    )
    return buffer.getvalue()
