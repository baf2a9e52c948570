"""Judging all the amounts of one measure against the graph and against one another."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from muchness import display
from muchness.config.measures import Measure
from muchness.extraction.amounts import Amount
from muchness.inference.catalogues import peers
from muchness.inference.catalogues.heads import SETTINGS
from muchness.inference.catalogues.hints import hint
from muchness.inference.catalogues.matching import Expectation, setting
from muchness.inference.catalogues.mixture import Mixture
from muchness.inference.catalogues.peers import Floats, Integers, Normals, Truths
from muchness.results import Quantity, Verdict

# A range wider than this lets a thousandfold slip through, so to lie inside it says nothing.
WIDEST_TELLING_RANGE = 5.0
AS_STATED = 0.04  # On the axis: within a tenth of the title's own amount.
NO_SAY = 1e6  # A spread that expects nothing.


class Offer(NamedTuple):
    """A row's amount, with the number of its title, and its category if the table has them."""

    title: int
    amount: Amount
    category: str = ""


class RowVerdict(NamedTuple):
    """`low` and `high` are in the stored unit, and `expected` is of the thing that was matched."""

    verdict: Verdict
    hint: str = ""
    reason: str = ""
    expected: Quantity | None = None
    low: float | None = None
    high: float | None = None
    confidence: float | None = None


def expected_of(
    entries: Sequence[Offer], titles: Sequence[Sequence[Expectation]], measure: Measure
) -> tuple[Mixture, Floats, bool]:
    """What is expected of each entry, where it lies, and whether the other rows had a say."""
    axis = measure.axis
    graph = Mixture.of(titles)[np.array([entry.title for entry in entries])]
    places = np.array([axis.place(entry.amount.value) for entry in entries])
    if measure.dimension == "time":  # On a circle, each is taken the short way round.
        places = graph.centre[:, 0] + list(map(axis.between, graph.centre[:, 0], places))
    table, is_own = _from_table(entries, titles, places, graph, measure)
    if table:  # What is surely named owes nothing to a table of other things, or to shops.
        is_sure = np.isclose(graph.weight.sum(axis=1), 1)
        is_apart = is_sure & ((table.spread > graph.spread[:, 0]) | (not is_own))
        table = Normals(table.centre, np.where(is_apart, NO_SAY, table.spread))
    mixture = graph.joined(table, setting("like_its_table", measure)) if table else graph
    return mixture.without_faint(setting("faintest", measure)), places, is_own


def judge_entries(
    entries: Sequence[Offer], titles: Sequence[Sequence[Expectation]], measure: Measure
) -> Iterator[RowVerdict]:
    """Entries are distinct, since a copy of a row is no evidence for it."""
    axis, threshold = measure.axis, setting("threshold", measure)
    mixture, places, is_own = expected_of(entries, titles, measure)
    fits, likeliest = mixture.fits(places), mixture.peaks.argmax(axis=1)
    inside = fits.max(axis=1) >= threshold
    component = np.where(inside, fits.argmax(axis=1), likeliest)
    lows, highs = mixture.limits(component, threshold)
    fit = fits.max(axis=1)
    chances = np.round(np.where(inside, fit, threshold) / (fit + threshold), 3)
    width = max(1, *map(len, titles))
    columns = (column.tolist() for column in (inside, component, lows, highs, chances))
    for at, (is_inside, part, low, high, chance) in enumerate(zip(*columns, strict=True)):
        expectations, amount = titles[entries[at].title], entries[at].amount
        if not amount.possible:
            reason = f"a {measure.label} is above zero"
            yield RowVerdict("too low", "", reason, _thing(expectations), confidence=1.0)
            continue
        if not expectations and (not is_own or (is_inside and high - low > WIDEST_TELLING_RANGE)):
            yield RowVerdict("unknown")
            continue
        used = expectations[part % width] if part < 2 * width else None
        thing = (used and used.quantity) or _thing(expectations)
        details = thing, axis.value(low), axis.value(high), chance
        if is_inside:
            reason = "like the table's other rows" if is_own else "like most goods"
            yield RowVerdict("plausible", "", "" if used else reason, *details)
        elif any(abs(e.centre - places[at]) < AS_STATED for e in expectations if not e.quantity):
            yield RowVerdict("plausible", "", "the title says so", *details)
        elif amount.bound == ("below" if places[at] > high else "above"):
            yield RowVerdict("plausible", "", "the bound allows the usual amount", *details)
        else:
            typical = display.amount(measure.dimension, axis.value(mixture.centre[at, part]))
            row = mixture[np.array([at])]
            meant = "" if amount.bound else hint(amount.value, amount.unit, measure, row)
            verdict: Verdict = "too high" if places[at] > high else "too low"
            yield RowVerdict(verdict, meant, _reason(used, typical, is_own), *details)


def _from_table(
    entries: Sequence[Offer],
    titles: Sequence[Sequence[Expectation]],
    places: Floats,
    graph: Mixture,
    measure: Measure,
) -> tuple[Normals | None, bool]:
    """What the other rows expect of each, and whether that is so or only what shops sell."""
    usual = SETTINGS["goods"].get(measure.dimension)
    goods = Normals(*(np.full(len(places), figure) for figure in usual)) if usual else None
    sound = np.array([e.amount.possible and not e.amount.bound for e in entries])
    named = graph.weight[:, 0] > 0
    threshold = setting("threshold", measure)
    doubted = named & (graph.fits(places).max(axis=1) < threshold)
    sides = np.sign(places - graph.centre[:, 0])[sound & doubted]
    # A column that is mostly off, and on one side, may be in the wrong unit throughout.
    if measure.dimension == "time" or abs(sides.sum()) > (sound & named).sum() / 2:
        return goods, False
    if not (column := peers.of_column(places, sound)):
        return goods, False
    least = setting("least_spread", measure)
    column = peers.narrowed(places, sound, column, [], least)
    # Rows that share a slip would vouch for each other, so the graph has its say on them first.
    first = graph.joined(column, setting("like_its_table", measure))
    passes: Truths = first.fits(places).max(axis=1) >= threshold
    trusted = sound & (passes | ~named)
    things = [(thing := _thing(found)) and (thing.sense or thing.word) for found in titles]
    groupings = [
        _numbered([e.category for e in entries]),
        _numbered(things)[[e.title for e in entries]],
    ]
    column = peers.of_column(places, trusted) or column
    centre, spread = peers.narrowed(places, trusted, column, groupings, least)
    return Normals(centre, spread * setting("table_scale", measure)), True


def _numbered(names: Sequence[Hashable]) -> Integers:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(name, len(numbers)) if name else -1 for name in names])


def _thing(expectations: Sequence[Expectation]) -> Quantity | None:
    return next((each.quantity for each in expectations if each.quantity), None)


def _reason(used: Expectation | None, typical: str, is_own: bool) -> str:
    if used is None:
        return f"{'rows like it' if is_own else 'goods'} are typically {typical}"
    return f"expected about {typical}" + ("" if used.quantity else ", as the title says")
