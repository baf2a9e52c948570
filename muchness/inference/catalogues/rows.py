"""A table's rows, each matched to what its title names and judged a column at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from muchness.config import measures
from muchness.config.measures import Measure
from muchness.errors import MuchnessError
from muchness.extraction.amounts import Amount, read_unit
from muchness.extraction.columns import BARE, UnsettledError, read_column
from muchness.inference.catalogues.headers import AmountColumn
from muchness.inference.catalogues.judging import Offer, RowVerdict, judge_entries
from muchness.inference.catalogues.matching import Match, Matcher
from muchness.results import Verdict
from muchness.textfiles.notation import DecimalMark
from muchness.textfiles.table import TOTALS, text_of

BATCH = 2000  # Titles whose words are looked up together.


class Judged(NamedTuple):
    """The cells that a row gains. `low` and `high` are in the row's own unit."""

    verdict: Verdict
    hint: str = ""
    reason: str = ""
    matched: str = ""
    low: float | None = None
    high: float | None = None
    confidence: float | None = None


class Catalogue:
    """`advance` is told of each number of rows that have been matched, or judged in a column."""

    def __init__(
        self,
        matcher: Matcher,
        titles: Sequence[str],
        categories: Sequence[str],
        advance: Callable[[float], None],
    ):
        self._matcher, self._titles, self._categories = matcher, titles, categories
        self._advance = advance
        self._matches: dict[str, Match] = {}
        for batch in self._batches(list(dict.fromkeys(titles)), len(titles)):
            self._matches.update(zip(batch, matcher.match(batch), strict=True))

    def check(
        self, column: AmountColumn, decimal: DecimalMark | None, has_sides: bool
    ) -> list[Judged]:
        """With `has_sides`, the table has a width or a depth, so a length may be any side."""
        results: dict[int, Judged] = {}
        by_measure: dict[Measure, dict[int, Amount]] = defaultdict(dict)
        for at, amount in enumerate(read_column(column.cells, column.units, decimal)):
            if fault := self._fault(column, at, amount):
                results[at] = Judged("unknown", reason=fault)
            elif isinstance(amount, Amount):
                own = measures.of(amount.dimension, amount.aspect)
                by_measure[own if amount.aspect else column.measure or own][at] = amount
        self._advance(len(results))
        for measure, amounts in by_measure.items():
            judged = self._judge(amounts, measure, has_sides and measure.name == "length")
            results.update(zip(amounts, judged, strict=True))
        return [results[at] for at in range(len(self._titles))]

    def _judge(self, amounts: dict[int, Amount], measure: Measure, any_side: bool) -> list[Judged]:
        titles = list(dict.fromkeys(self._titles[at] for at in amounts))
        numbers = {title: number for number, title in enumerate(titles)}
        expected = [
            found
            for batch in self._batches(titles, len(amounts))
            for found in self._matcher.expect([self._matches[t] for t in batch], measure, any_side)
        ]
        places: dict[tuple[Offer, str], int] = {}
        keys = (
            (Offer(numbers[self._titles[at]], amount, self._categories[at]), amount.unit)
            for at, amount in amounts.items()
        )
        rows = [places.setdefault(key, len(places)) for key in keys]
        entries = [entry for entry, _ in places]
        judged = [
            Judged("unknown", reason=self._matches[titles[entry.title]].lack_of(measure))
            if finding.verdict == "unknown"
            else _in_its_unit(finding, entry.amount.unit)
            for entry, finding in zip(
                entries, judge_entries(entries, expected, measure), strict=True
            )
        ]
        return [judged[place] for place in rows]

    def _batches(self, titles: list[str], rows: int) -> Iterator[list[str]]:
        for start in range(0, len(titles), BATCH):
            yield (batch := titles[start : start + BATCH])
            self._advance(rows * len(batch) / len(titles))

    def _fault(self, column: AmountColumn, at: int, amount: Amount | MuchnessError) -> str:
        if not (title := self._titles[at]) or title.lower() in TOTALS:
            return "the row is a sum" if title else "the row names no thing"
        if isinstance(amount, Amount):
            if not column.measure or column.measure.dimension == amount.dimension:
                return ""
            return f"{text_of(column.cells[at])!r} is no {column.measure.label}"
        if isinstance(amount, UnsettledError):
            return f"{amount}; say which with --decimal"
        if not (cell := text_of(column.cells[at])):
            return f"the {column.name} is empty"
        unit = column.units if isinstance(column.units, str) else column.units[at]
        is_bare = BARE.fullmatch(cell) and not unit
        return "the number has no unit; give one with --unit" if is_bare else str(amount)


def _in_its_unit(finding: RowVerdict, spelling: str) -> Judged:
    unit, thing = read_unit(spelling), finding.expected
    low, high = (
        end if end is None else float(f"{unit.number(end) if unit else end:.3g}")
        for end in (finding.low, finding.high)
    )
    matched = (thing.sense or thing.word) if thing else ""
    return Judged(*finding[:3], matched, low, high, finding.confidence)
