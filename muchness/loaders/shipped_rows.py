"""Rows that `muchness starter` has written in the graph's own layout: senses, and observations."""

from collections.abc import Mapping
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from muchness.english import sensitive
from muchness.graphmodel.schema import Sense
from muchness.graphmodel.tables import Tables


def load(files: Mapping[str, Path], source: str) -> Tables:
    tables = Tables.read(files["folder"])
    return tables.having({Sense: _flagged(tables[Sense])})


def _flagged(senses: pa.Table) -> pa.Table:
    in_word, in_gloss = sensitive.noun_patterns()
    words = pc.utf8_lower(pc.list_element(pc.split_pattern(senses["name"], " ("), 0))
    offends = pc.or_kleene(
        pc.match_substring_regex(words, in_word),
        pc.match_substring_regex(senses["gloss"], in_gloss),
    )
    flags = pc.if_else(offends.fill_null(False), "offensive", senses["flag"])
    return senses.set_column(senses.column_names.index("flag"), "flag", flags)
