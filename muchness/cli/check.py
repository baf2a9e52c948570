"""The command that judges one amount, or a table of them."""

import gc
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from muchness.cli.options import Explain, Json, Store, opened
from muchness.cli.output import errors, grounds, printable, progress_bar, say, show
from muchness.cli.quantities import summary
from muchness.errors import MuchnessError
from muchness.results import Check

if TYPE_CHECKING:
    import pandas

    from muchness.textfiles import Table

FINDINGS = 5  # The exit code when an amount is flagged,
NOTHING_JUDGED = 6  # and when none could be judged.
REASONS_SHOWN = 3


class Decimal(StrEnum):
    point = "point"
    comma = "comma"


def check(
    subject: Annotated[
        str, Argument(metavar="THING_OR_FILE", help="A noun or a title; or a CSV or Excel file.")
    ],
    amount: Annotated[str | None, Argument(help='Such as "900 kg". A table needs none.')] = None,
    word_column: Annotated[str | None, Option(help="The column of nouns or titles.")] = None,
    amount_column: Annotated[
        list[str] | None, Option(help="A column of amounts. Repeat it for several.")
    ] = None,
    category_column: Annotated[str | None, Option(help="The column that groups like rows.")] = None,
    unit: Annotated[str | None, Option(help="The unit of bare numbers, or its column.")] = None,
    decimal: Annotated[Decimal | None, Option(help="The decimal mark, where unclear.")] = None,
    output: Annotated[Path | None, Option(help="Write the table here: .csv, .tsv, .xlsx.")] = None,
    explain: Explain = False,
    store: Store = None,
    as_json: Json = False,
) -> None:
    """Judge an amount, or a table's. Exits with 5 if any is flagged, 6 if none can be judged.

    Columns that are not named are found by their headers.
    """
    from muchness.textfiles import notation, writing

    mark: Any = decimal and decimal.value
    if amount is not None:
        if output or word_column or amount_column or category_column:
            raise MuchnessError("--output and the column options are for a table, not one amount.")
        try:
            amount = notation.plainly(amount, mark) if mark else amount
        except ValueError as error:
            raise MuchnessError(str(error)) from None
        result = opened(store).check(subject, f"{amount} {unit}" if unit else amount)
        show(result, as_json, lambda result: _render(result, explain))
        return _exit(Counter([result.verdict]))

    from muchness.inference.catalogues.checking import frame_of, read_catalogue

    if not Path(subject).exists():
        raise MuchnessError(f'{subject} is not a file. For one amount: check {subject} "4 kg".')
    if output and output.exists() and output.samefile(subject):
        raise MuchnessError("--output would overwrite the table. Name another file.")
    if output:
        writing.refuse_unwritable(output)
    gc.disable()  # Millions of cells with no cycles would be scanned again and again.
    table = read_catalogue(Path(subject), word_column, amount_column or [])
    kb, frame = opened(store), frame_of(table)
    with _progress() as progress:
        checked = kb.check_table(
            *(frame, word_column, amount_column, unit),
            category=category_column,
            decimal=mark,
            progress=progress,
        )
    _give_back(table, checked, output, mark, as_json)
    return _exit(_report(table, checked))


def _render(result: Check, explain: bool) -> None:
    hint = f". Did you mean {result.hint}" if result.hint else ""
    say(f"{result.word}, {result.amount}: {result.verdict}{hint}", "bold")
    if result.expected and result.expected.basis != "unknown":
        say(f"  expected {summary(result.expected, None)}")
    grounds(result, explain)


def _exit(verdicts: "Counter[Any]") -> None:
    if verdicts["too high"] or verdicts["too low"]:
        raise Exit(FINDINGS)
    if not verdicts["plausible"]:
        raise Exit(NOTHING_JUDGED)


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    with progress_bar() as bar:
        task = bar.add_task("checking", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _give_back(
    table: "Table", checked: "pandas.DataFrame", output: Path | None, mark: Any, as_json: bool
) -> None:
    from muchness.textfiles import writing
    from muchness.textfiles.table import name_of

    whole = checked.astype(object).where(checked.notna(), None)
    added = {
        name: ["" if cell is None else cell for cell in cells]
        for name, cells in whole.iloc[:, len(table.header) :].items()
    }
    shown = (table.mark(name_of(name)) for name in checked.attrs["muchness"].judged)
    mark = mark or next(filter(None, shown), "point")
    if output:
        writing.write_table(table, added, output, mark)
    if as_json:
        rows = whole.itertuples(index=False)
        show([dict(zip(whole.columns, row, strict=True)) for row in rows], as_json, print)
    elif not output:
        for line in writing.delimited(table, added, replace(table.form, newline="\n"), mark):
            sys.stdout.write(printable(line))


def _report(table: "Table", checked: "pandas.DataFrame") -> "Counter[Any]":
    """Says which columns were read, and why rows were not judged. Gives the verdicts' counts."""
    report = checked.attrs["muchness"]
    verdicts = Counter(checked.iloc[:, len(table.header)])
    lines = [", ".join(f"{n:,} {name}" for name, n in verdicts.most_common()) or "no rows"]
    for name, judged in report.judged.items():
        lines.append(f"  {name}, by {report.titles}: {judged:,} of {len(checked):,} judged")
        reasons = sorted(report.unjudged[name], key=lambda cause: -cause.rows)
        for reason, first, rows in reasons[:REASONS_SHOWN]:
            more = f" (and {rows - 1:,} more like it)" if rows > 1 else ""
            lines.append(f"    line {table.rows[first].line}: {reason}{more}")
    errors.print("\n".join(lines))
    return verdicts


COMMANDS = [check]
