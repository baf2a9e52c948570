"""A table that was read from a file, whose rows know their lines."""

import difflib
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

from muchness.errors import InputError
from muchness.textfiles import notation
from muchness.textfiles.notation import DecimalMark, TwoReadingsError

T = TypeVar("T")
Cell = object  # Text; or, from a workbook, a number, a date, a time or a truth value.
FULL_WIDTH = re.compile("[\uff01-\uff5e\u3380-\u33df]+")
INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\u00ad\u200b\u200e\u200f\u2060\ufeff]")  # Colour codes too.
TOTALS = ("total", "totals", "subtotal", "grand total", "sum")  # What a spreadsheet ends with.
STATE_THE_MARK = "Write it as 1200 or 1.2, or state `decimal: point` or `decimal: comma`."


@dataclass(frozen=True)
class Form:
    """How a table was saved. Only a workbook has a `sheet`."""

    separator: str = ","
    encoding: str = "utf-8"
    newline: str = "\n"
    above: str = ""  # The byte-order mark and any lines above the header.
    sheet: str | None = None


def text_of(cell: Cell) -> str:
    """A cell as trimmed text, as it looks. A workbook's 3.0 is 3, as the workbook shows it."""
    text = f"{cell:.15g}" if isinstance(cell, float) else str(cell)
    if not (text.isascii() and text.isprintable()):
        # NFKC on all of the text would turn m² into m2.
        text = FULL_WIDTH.sub(lambda run: normalize("NFKC", run[0]), normalize("NFC", text))
        text = INVISIBLE.sub("", text)
    return text.strip()


def name_of(cell: Cell) -> str:
    """A cell in lower case, with single spaces."""
    return " ".join(text_of(cell).lower().split())


@dataclass(eq=False)
class Table:
    """`decimal` is the mark that the user stated, and `line` the header's."""

    path: Path
    header: list[str]
    line: int
    form: Form
    decimal: DecimalMark | None = None
    rows: "list[TableRow]" = field(default_factory=list)

    def __post_init__(self) -> None:
        self.names = [name_of(name) for name in self.header]
        self._marks: dict[str, DecimalMark | None] = {}

    def __iter__(self) -> "Iterator[TableRow]":
        return iter(self.rows)

    def index(self, column: str) -> int | None:
        if self.names.count(column) > 1:
            problem = f"there are two columns named {column}"
            raise InputError(self.path, self.line, problem, "Rename or remove one.")
        return self.names.index(column) if column in self.names else None

    def cells(self, column: str) -> list[Cell]:
        """A column's cells, which are empty if the table lacks it."""
        at = self.index(column)
        return ["" if at is None else row.cells[at] for row in self.rows]

    def mark(self, column: str) -> DecimalMark | None:
        """The decimal mark that the user stated, or else that the column's clear cells show."""
        if column not in self._marks:
            texts = (cell for cell in self.cells(column) if isinstance(cell, str))
            self._marks[column] = self.decimal or notation.shown_by(texts)
        return self._marks[column]

    def refuse_lookalike(self, column: str, values: Collection[str] = ()) -> None:
        """An optional column under another name would be passed over, and change every row."""
        if column in self.names:
            return
        for at, name in enumerate(self.names):
            held = filter(None, (name_of(row.cells[at]) for row in self.rows))
            has_its_values = next(held, None) in values and all(cell in values for cell in held)
            if has_its_values or difflib.get_close_matches(column, [name], cutoff=0.75):
                mend = f"Name it {column}; or, if it means something else, add an empty {column}."
                raise InputError(self.path, self.line, f"the column {name!r} is not read", mend)


@dataclass(frozen=True, slots=True)
class TableRow:
    """One cell for each column. A column is named in lower case."""

    table: Table
    line: int
    cells: list[Cell]

    def cell(self, column: str) -> Cell:
        at = self.table.index(column)
        return "" if at is None else self.cells[at]

    def __getitem__(self, column: str) -> str:
        return text_of(self.cell(column))

    def word(self, column: str) -> str:
        return name_of(self.cell(column))

    def number(self, column: str) -> float:
        return self._in_its_notation(column, notation.parse_number)

    def plainly(self, column: str) -> str:
        """The cell with each of its numbers written like 1234.5."""
        return self._in_its_notation(column, notation.plainly)

    def _in_its_notation(self, column: str, read: Callable[[str, DecimalMark | None], T]) -> T:
        mark = self.table.mark(column) if isinstance(self.cell(column), str) else "point"
        try:
            return read(self[column], mark)
        except ValueError as error:
            mend = STATE_THE_MARK if isinstance(error, TwoReadingsError) else "Write it like 12.5."
            raise self.error(f"in column {column}, {error}", mend) from error

    def error(self, problem: str, mend: str) -> InputError:
        return InputError(self.table.path, self.line, problem, mend)
