"""Ranked scales in the layout of the gold sets: a file each, with lines `rank TAB word || word`."""

import re
from collections import defaultdict
from itertools import count
from pathlib import Path

import pyarrow.compute as pc

from muchness.graphmodel.schema import KINDS, Adjective, OnScale, Scale
from muchness.graphmodel.tables import Tables
from muchness.results import Ladder


def without_flagged(tables: Tables) -> Tables:
    """The graph with no obscure, offensive or minor word on its scales."""
    flagged = tables[Adjective].filter(pc.field("flag").is_valid())["lemma"].combine_chunks()
    places = tables[OnScale].filter(~pc.field("start").isin(flagged) & pc.field("minor").is_null())
    return Tables({kind: tables[kind] for kind in KINDS} | {OnScale: places})


def ladders(tables: Tables) -> list[Ladder]:
    rungs: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for edge in tables[OnScale].to_pylist():
        rungs[edge["end"]][edge["rank"]].append(edge["start"])
    return [
        Ladder(scale["id"], scale["name"], [words for _, words in ranked], scale["attribute"])
        for scale in tables[Scale].to_pylist()
        if (ranked := sorted(rungs[scale["id"]].items()))
    ]


def write(tables: Tables, out: Path) -> None:
    for ladder in ladders(tables):
        if sum(map(len, ladder.order)) < 2:
            continue
        stem = "-".join(re.findall(r"[a-z0-9]+", ladder.name.lower()))[:100] or "scale"
        paths = (out / f"{stem}{f'-{n}' if n > 1 else ''}.rankings" for n in count(1))
        lines = (f"{rank}\t{' || '.join(words)}\n" for rank, words in enumerate(ladder.order))
        next(path for path in paths if not path.exists()).write_text("".join(lines), "utf-8")
