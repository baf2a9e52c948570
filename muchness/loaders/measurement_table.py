"""A user's table of measurements: the columns word and amount, and perhaps unit and aspect."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from muchness.config import measures
from muchness.errors import InputError, MuchnessError
from muchness.extraction.amounts import Amount
from muchness.extraction.columns import UnsettledError, read_column
from muchness.extraction.measurements import Grammar
from muchness.graphmodel.tables import Tables
from muchness.loaders import histograms
from muchness.loaders.histograms import Subject
from muchness.textfiles import TableRow, read_table
from muchness.textfiles.notation import DecimalMark
from muchness.textfiles.table import STATE_THE_MARK, TOTALS, text_of


def load(files: Mapping[str, Path], source: str, decimal: DecimalMark | None = None) -> Tables:
    grammar = Grammar([path for key, path in files.items() if key != "file"])
    table = read_table(files["file"], ["word", "amount"])
    table.refuse_lookalike("unit")
    table.refuse_lookalike("aspect", measures.by_word())
    units = list(map(text_of, table.cells("unit")))
    amounts = read_column(table.cells("amount"), units, decimal, grammar)
    values: dict[tuple[str, str, str], list[float]] = defaultdict(list)
    for row, read in zip(table, amounts, strict=True):
        word, amount = _word(row), _figure(row, read)
        values[word, _aspect(row, amount), amount.dimension].append(amount.value)
    if not values:
        raise InputError(files["file"], None, "the table has no rows", "Add some, or leave it out.")
    found = [
        (*Subject(word, "noun", aspect=aspect), dimension, own, [1] * len(own))
        for (word, aspect, dimension), own in values.items()
    ]
    return histograms.of_counts(histograms.tabulated(found), source)


def _word(row: TableRow) -> str:
    """It may carry a hint of its sense: "crane (bird)"."""
    word = row.word("word")
    if not (word := word.removesuffix(".") if word.count(".") == 1 else word):  # Not of "p.c."
        raise row.error("the word is empty", "Fill it in, or remove the row.")
    if word in TOTALS:
        raise row.error("this row is a sum, and no thing's amount", "Delete it.")
    return word


def _figure(row: TableRow, amount: Amount | MuchnessError) -> Amount:
    if isinstance(amount, MuchnessError):
        mend = STATE_THE_MARK if isinstance(amount, UnsettledError) else "Write it like 4.5 kg."
        raise row.error(str(amount), mend)
    if amount.bound:
        raise row.error(f"{row['amount']!r} is a bound", "Give a figure, or remove the row.")
    if not amount.possible:
        raise row.error(f"a {amount.dimension} must be above zero", "Correct the amount.")
    return amount


def _aspect(row: TableRow, amount: Amount) -> str:
    if not (named := row.word("aspect")):
        return amount.aspect
    try:
        measure = measures.named(named)
    except MuchnessError as error:
        raise row.error(str(error), "Or leave the aspect empty.") from error
    if measure.dimension != amount.dimension or amount.aspect not in ("", measure.aspect):
        raise row.error(f"{row['amount']!r} is no {named}", "Correct the amount or the aspect.")
    return measure.aspect
