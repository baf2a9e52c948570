"""Reading text files and tables as people really save them."""

import csv
import io
import math
import re
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from muchness.errors import InputError

MAX_FILE_BYTES = 1 << 30
MAX_LINE_CHARACTERS = 1 << 20
SEPARATORS = ",\t;|"
HEADER_SEARCH_LINES = 50
# In order of preference. On a short file, the detector's own ranking is little better than chance.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read_text(path: Path) -> str:
    """A whole file as text, with newlines as line feeds."""
    from charset_normalizer import from_bytes

    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(path, None, "the file is over the limit of 1 GiB", "Split it.")
        content = path.read_bytes()
    except OSError as error:
        raise InputError(path, None, str(error.strerror), "Check the path.") from error
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=10)
    match = min(matches, key=lambda found: ENCODINGS.index(found.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise InputError(path, None, "this is not a text file", "Save it as UTF-8 text or CSV.")
    return re.sub(r"\r+\n|\r", "\n", unicodedata.normalize("NFC", text.removeprefix("\ufeff")))


def lines(path: Path, encoding: str = "utf-8-sig") -> Iterator[tuple[int, str]]:
    """Numbered lines of a file of any size, decompressed as its suffix says."""
    import lzma

    import fsspec

    number = 0
    try:
        with fsspec.open(path, "rt", compression="infer", encoding=encoding, expand=False) as file:
            while line := file.readline(MAX_LINE_CHARACTERS):
                number += 1
                if len(line) == MAX_LINE_CHARACTERS:
                    raise InputError(path, number, "the line is over 1 MB", "Check the format.")
                yield number, line.rstrip("\n")
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise InputError(path, None, str(error.strerror), "Check the path.") from error
    except UnicodeDecodeError as error:
        raise InputError(path, number + 1, "the text is not UTF-8", "Save it as UTF-8.") from error
    except (EOFError, OSError, zlib.error, lzma.LZMAError) as error:
        problem = f"the compressed file is cut off or damaged ({error})"
        raise InputError(path, number + 1, problem, "Download it again.") from error


@dataclass(frozen=True)
class Record:
    """One row of a table: its cells as written, and by their lower-cased column names."""

    path: Path
    line: int
    cells: list[str]
    columns: dict[str, int]

    def __getitem__(self, column: str) -> str:
        at = self.columns.get(column, len(self.cells))
        return self.cells[at].strip() if at < len(self.cells) else ""

    def word(self, column: str) -> str:
        """The cell in lower case, with single spaces."""
        return " ".join(self[column].lower().split())

    def number(self, column: str) -> float:
        try:
            return parse_number(self[column])
        except ValueError as error:
            raise self.error(f"in column {column}, {error}", "Write it like 1234.5.") from error

    def error(self, problem: str, mend: str) -> InputError:
        return InputError(self.path, self.line, problem, mend)


@dataclass(frozen=True)
class Table:
    header: list[str]
    records: list[Record]

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records)


def parse_number(text: str) -> float:
    """A number with a decimal point or comma. "1,234" could be either, and is refused."""
    plain = text.replace("\u2212", "-")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", plain):
        raise ValueError(f"the comma in {text!r} may mark thousands or decimals")
    try:
        value = float(plain.replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"{text!r} is not a number")
    return value


def read_table(path: Path, columns: Sequence[str]) -> Table:
    """The non-empty rows under the first header that has all of `columns`, in any letter case."""
    text = io.StringIO(read_text(path)).readlines()
    for start, line in enumerate(text[:HEADER_SEARCH_LINES]):
        for separator in sorted(SEPARATORS, key=line.count, reverse=True):
            header = next((cells for _, cells in _rows(path, [line], separator, start, False)), [])
            names = [name.strip().lower() for name in header]
            if set(columns) <= set(names):
                index = {name: names.index(name) for name in names}
                body = _rows(path, text[start + 1 :], separator, start + 1, True)
                records = [Record(path, number, cells, index) for number, cells in body]
                _refuse_extra_cells(records, len(header), separator)
                return Table(header, records)
    mend = f"Start the table with a header that has the columns {', '.join(columns)}."
    raise InputError(path, 1, "no header was found", mend)


def _refuse_extra_cells(records: list[Record], width: int, separator: str) -> None:
    """A row longer than the header has a separator inside a cell, so its columns are off."""
    for record in records:
        if any(cell.strip() for cell in record.cells[width:]):
            mend = f"Name every column, and put quotes round a cell that holds {separator!r}."
            raise record.error("the row has more cells than the header", mend)


def _rows(
    path: Path, text: list[str], separator: str, skipped: int, strict: bool
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=strict)
    number = skipped + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield number, cells
            number = skipped + reader.line_num + 1
    except csv.Error as error:
        raise InputError(path, number, f"bad CSV ({error})", "Check its quotes.") from error


def inert(cell: object) -> object:
    """A cell that a spreadsheet will show and not run: a formula gets an apostrophe before it."""
    if not isinstance(cell, str) or re.fullmatch(r"[-+]\d[\d.,]* ?°?[^\W\d_]*", cell):
        return cell  # -18 °C is an amount.
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
