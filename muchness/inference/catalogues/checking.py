"""Checking a whole table: finding its columns, and adding those of the verdicts."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from muchness.errors import InputError, MuchnessError
from muchness.inference.catalogues.headers import Columns, is_header
from muchness.inference.catalogues.matching import Matcher
from muchness.inference.catalogues.rows import Catalogue, Judged
from muchness.inference.quantities.answers import Quantities
from muchness.textfiles.notation import MARKS, DecimalMark
from muchness.textfiles.reading import find_table
from muchness.textfiles.table import Table, name_of

FIGURES = ("low", "high", "confidence")
FOR_EACH_OF_SEVERAL = ("verdict", "hint", "low", "high")
GRAVITY = {"unknown": 0, "plausible": 1, "too low": 2, "too high": 2}
MAX_ROWS = 10_000_000


class Cause(NamedTuple):
    """Why some rows were not judged, and the place of the first."""

    reason: str
    first: int
    rows: int


class CheckedTable(NamedTuple):
    """The column of titles; and for each column of amounts, its rows judged and unjudged."""

    titles: str
    judged: dict[str, int]
    unjudged: dict[str, list[Cause]]


def read_catalogue(path: Path, word: str | None, amounts: Sequence[str]) -> Table:
    if table := find_table(path, lambda cells: is_header(cells, word, amounts)):
        return table
    wanted = f"{word or 'the things'} and {', '.join(amounts) or 'a measure, such as Weight (kg)'}"
    mend = f"Start the table with a header that has columns for {wanted}; or name the columns."
    raise InputError(path, 1, "no header was found", mend)


def frame_of(table: Table) -> pd.DataFrame:
    return pd.DataFrame([row.cells for row in table], columns=table.header, dtype=object)


def check_table(
    quantities: Quantities,
    frame: pd.DataFrame,
    word: str | None,
    amounts: Sequence[str],
    unit: str | None,
    category: str | None,
    decimal: DecimalMark | None,
    progress: Callable[[int, int], None] | None,
) -> pd.DataFrame:
    """A row that cannot be judged is "unknown", with the reason; none is dropped."""
    if len(frame) > MAX_ROWS:
        raise MuchnessError(f"A table is at most {MAX_ROWS:,} rows long. Check it in parts.")
    if decimal not in (None, *MARKS):
        raise MuchnessError(f"{decimal!r} is not a decimal mark. Use point or comma.")
    columns = Columns(frame)
    chosen = columns.amounts(amounts, unit)
    titles_name, titles = columns.titles(word)
    done = 0.0

    def advance(rows: float) -> None:
        nonlocal done
        done += rows / (1 + len(chosen))
        if progress:
            progress(round(done), len(frame))

    has_sides = any(c.measure and c.measure.name in ("width", "depth") for c in chosen)
    catalogue = Catalogue(Matcher(quantities), titles, columns.categories(category), advance)
    results = {column.name: catalogue.check(column, decimal, has_sides) for column in chosen}
    judged = {name: sum(r.verdict != "unknown" for r in rows) for name, rows in results.items()}
    report = CheckedTable(
        titles_name, judged, {name: _causes(rows) for name, rows in results.items()}
    )
    if not amounts and any(judged.values()):  # Nobody asked for the others.
        results = {name: rows for name, rows in results.items() if judged[name]}
    checked = _extended(frame, results)
    checked.attrs["muchness"] = report
    return checked


def _extended(frame: pd.DataFrame, results: Mapping[str, list[Judged]]) -> pd.DataFrame:
    checked, taken = frame.copy(), set(map(name_of, frame.columns))

    def add(prefix: str, rows: list[Judged], fields: Sequence[str]) -> None:
        for field in fields:
            name, cells = prefix + field, [getattr(row, field) for row in rows]
            while name_of(name) in taken:  # A column of the user's is never overwritten.
                name = f"muchness_{name}"
            checked[name] = pd.Series(cells, dtype=float if field in FIGURES else object).to_numpy()

    if len(results) == 1:
        add("", next(iter(results.values())), Judged._fields)
        return checked
    across = (dict(zip(results, row, strict=True)) for row in zip(*results.values(), strict=True))
    add("", list(map(_gravest, across)), Judged._fields)
    for name, rows in results.items():
        add(f"{name} ", rows, FOR_EACH_OF_SEVERAL)
    return checked


def _gravest(row: Mapping[str, Judged]) -> Judged:
    """The result of the column that most needs a look, which its reason then names."""
    name = max(row, key=lambda column: GRAVITY[row[column].verdict])
    return (
        row[name]._replace(reason=f"{name}: {row[name].reason}") if row[name].reason else row[name]
    )


def _causes(rows: list[Judged]) -> list[Cause]:
    """Reasons that differ only in the cell that they quote are one cause."""
    places = defaultdict(list)
    for at, row in enumerate(rows):
        if row.verdict == "unknown":
            places[re.sub(r"""(['"]).*\1""", "", row.reason)].append(at)
    return [Cause(rows[first].reason, first, 1 + len(rest)) for first, *rest in places.values()]
