"""What differs between two builds, and which source is responsible."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from math import log
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from muchness.config.axes import AXES, Axis
from muchness.graphmodel import schema
from muchness.graphmodel.changes import changed_keys
from muchness.graphmodel.folder import BuildFolder
from muchness.graphmodel.tables import Tables, among, file_name

# As a share of what is close on an axis: 10% for most amounts, else about a degree or ten minutes.
MOVED_BY = log(1.1) / log(3)
INTENSITY = (
    *(schema.Paraphrase, schema.Pattern, schema.Rated, schema.Scored),
    *(schema.Stated, schema.InCluster, schema.NearCluster),
    *(schema.Suggested, schema.Entails, schema.Expresses),
)


@dataclass(frozen=True)
class Flip:
    """`weaker` was the stronger of the two on this scale before."""

    weaker: str
    stronger: str
    scale: str
    sources: list[str]


@dataclass(frozen=True)
class Move:
    """A median that moved. `before` is None for a new one, and `after` for one that went."""

    word: str
    dimension: str
    aspect: str
    before: float | None
    after: float | None
    sources: list[str]


@dataclass(frozen=True)
class Diff:
    old: str
    new: str
    sources: dict[str, str]
    counts: dict[str, int]
    flipped: list[Flip]
    moved: list[Move]


def between(old: BuildFolder, new: BuildFolder) -> Diff:
    """A change is put down to the sources whose rows for its words differ, or else to all."""
    before, after = ({s["name"]: s["hash"] for s in b.manifest.sources} for b in (old, new))
    sources = {
        name: "added" if name not in before else "removed" if name not in after else "changed"
        for name in sorted(before | after)
        if before.get(name) != after.get(name)
    }
    counts = {
        name: change
        for name, rows in new.manifest.counts.items()
        if (change := rows - old.manifest.counts.get(name, 0))
    }
    one, other = _changed_tables(old, new)
    anyone = list(sources) or ["the code or settings"]
    blame = _changed_adjectives(one, other)
    flipped = [
        Flip(weaker, stronger, scale, sorted(blame[weaker] | blame[stronger]) or anyone)
        for scale, weaker, stronger in sorted(_flips(one, other))
    ]
    return Diff(old.id, new.id, sources, counts, flipped, _moves(one, other, anyone))


def _changed_tables(old: BuildFolder, new: BuildFolder) -> tuple[Tables, Tables]:
    """A table that is the same in both is not read."""
    old.verify()
    new.verify()
    used = (*INTENSITY, schema.OnScale, schema.Estimated, schema.Histogram, schema.Observed)
    before, after = old.manifest.checksums, new.manifest.checksums
    kinds = [kind for kind in used if before.get(file_name(kind)) != after.get(file_name(kind))]
    return Tables.read(old.path, kinds), Tables.read(new.path, kinds)


def _flips(old: Tables, new: Tables) -> Iterator[tuple[str, str, str]]:
    before, after = _ranks(old), _ranks(new)
    for scale in before.keys() & after.keys():
        was, now = before[scale], after[scale]
        for a, b in permutations(was.keys() & now.keys(), 2) if was != now else ():
            if now[a] < now[b] and was[a] > was[b]:
                yield scale, a, b


def _ranks(tables: Tables) -> dict[str, dict[str, int]]:
    ranks: dict[str, dict[str, int]] = defaultdict(dict)
    for row in tables[schema.OnScale].to_pylist():
        ranks[row["end"]][row["start"]] = row["rank"]
    return ranks


def _changed_adjectives(old: Tables, new: Tables) -> dict[str, set[str]]:
    blame = defaultdict(set)
    for kind in INTENSITY:
        for row in _differing(old[kind], new[kind]):
            for word in (row["start"], row["end"]):
                blame[word].add(row.get("source", row["end"]))
    return blame


def _moves(old: Tables, new: Tables, anyone: list[str]) -> list[Move]:
    """Moves with evidence of their own come first, and the largest first among those."""
    sides: dict[tuple[str, str, str], dict[int, dict[str, Any]]] = defaultdict(dict)
    for row in _differing(_estimates(old), _estimates(new)):
        sides[row["start"], row["end"], row["aspect"]][row["gain"]] = row
    blame = _changed_amounts(old, new)
    moves = []
    for (word, dimension, aspect), rows in sorted(sides.items()):
        was, now = (rows[side]["median"] if side in rows else None for side in (-1, 1))
        if (size := _distance(AXES[dimension], was, now)) is None or size > MOVED_BY:
            subjects = {word}.union(*map(_grounds, rows.values()))
            own = sorted({source for key in subjects for source in blame.get((key, dimension), ())})
            move = Move(word, dimension, aspect, was, now, own or anyone)
            moves.append((not own, -(size or 0), move))
    return [move for *_, move in sorted(moves, key=lambda item: item[:2])]


def _distance(axis: Axis, was: float | None, now: float | None) -> float | None:
    if was is None or now is None:
        return None
    return abs(axis.between(axis.place(was), axis.place(now))) / axis.close


def _estimates(tables: Tables) -> pa.Table:
    """What `quantity` gives for each noun."""
    of_nouns = tables.of_nouns(schema.Estimated)
    return of_nouns.select(["start", "end", "aspect", "median", "sense", "histograms"])


def _grounds(estimate: dict[str, Any]) -> list[str]:
    """The ids of the sense and the histograms that an estimate rests on."""
    return [estimate["sense"], *(estimate["histograms"] or "").splitlines()]


def _changed_amounts(old: Tables, new: Tables) -> dict[tuple[str, str], set[str]]:
    """The sources whose rows differ, by a word, histogram or sense and its dimension."""
    blame = defaultdict(set)
    said = (pc.field("context") == "attributed") & (pc.field("head") == "")
    columns = ["id", "word", "dimension", "source", "bins"]
    for row in _differing(*(t[schema.Histogram].filter(said).select(columns) for t in (old, new))):
        for key in (row["id"], row["word"]):
            blame[key, row["dimension"]].add(row["source"])
    for row in _differing(old[schema.Observed], new[schema.Observed]):
        blame[row["start"], row["end"]].add(row["source"])
    return blame


def _differing(old: pa.Table, new: pa.Table) -> list[dict[str, Any]]:
    """The rows that one table has more often than the other. `gain` is negative for the old."""
    if old.equals(new):
        return []
    is_changed = among(old.column_names[0], changed_keys(old, new))
    old, new = old.filter(is_changed), new.filter(is_changed)
    signed = (t.append_column("sign", pa.repeat(n, len(t))) for t, n in ((old, -1), (new, 1)))
    summed = pa.concat_tables(signed).group_by(old.column_names).aggregate([("sign", "sum")])
    gains = summed.rename_columns({"sign_sum": "gain"})
    return list(gains.filter(pc.field("gain") != 0).to_pylist())
