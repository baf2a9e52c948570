"""The DoQ release (Elazar et al. 2019): rows of figures, or rows of bins, with no header."""

import csv
import math
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from muchness import config
from muchness.errors import InputError, MuchnessError
from muchness.graphmodel.distribution import Distribution, rounded
from muchness.graphmodel.schema import Histogram
from muchness.graphmodel.tables import Tables, conformed
from muchness.loaders import histograms
from muchness.loaders.histograms import Subject
from muchness.textfiles import lines

COLUMNS = ("obj", "head", "dim", "mean", "perc_5", "perc_25", "median", "perc_75", "perc_95", "std")
FIGURES = ("mean", "p5", "p25", "median", "p75", "p95", "deviation")
MOST_ROWS = 2_000_000
BINNED_COLUMNS = 4

_NUMBER = r"-?(?:inf|\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)"
# An item is `'(0.0:1.0)': 5.0` in a row of bins, and `0.0:1.0:5` after a row's figures.
_BIN = re.compile(rf"({_NUMBER}):({_NUMBER})[)\]'\"]*: ?(\d+)(?:\.0*)?(?![\d.eE])")
_MEND = (
    f"A row has tabs between {', '.join(COLUMNS)}; or it has obj, head, dim and "
    "bins such as {'(0.0:1.0)': 5.0}."
)


class Bin(NamedTuple):
    low: float
    high: float
    mentions: int


class _Summary(NamedTuple):
    figures: list[float]
    mentions: int | None
    bins: str | None


def load(
    files: Mapping[str, Path],
    source: str,
    words: Collection[str] = (),
    dimensions: Collection[str] = (),
) -> Tables:
    """Histograms in the sentence context, for all words and dimensions unless some are named."""
    factors = config.packaged("doq.yaml")
    wanted, kept = {word.lower() for word in words}, {name.lower() for name in dimensions}
    if strangers := sorted(kept - factors.keys()):
        raise MuchnessError(f"{strangers[0]} is not a dimension. Use: {', '.join(factors)}.")
    chosen: dict[tuple[Subject, str], _Summary] = {}
    for path in files.values():
        for number, fields in _records(path):
            word, head, dimension = (field.lower() for field in fields[:3])
            if dimension not in (kept or factors) or (wanted and word not in wanted):
                continue
            subject = Subject(word, _pos(path), head, "noun" if head else "", context="sentence")
            # The graph's words are lower case, and there "apple" should not be the company.
            if (subject, dimension) not in chosen or fields[:2] == [word, head]:
                figures, bins = _contents(path, number, fields, dimension)
                chosen[subject, dimension] = _summary(dimension, figures, bins)
            if len(chosen) > MOST_ROWS:
                mend = "Keep some with `words` or `dimensions` in the config."
                raise InputError(path, number, f"over {MOST_ROWS:,} rows would be loaded", mend)
    return _tables(chosen, source)


def _pos(path: Path) -> str:
    """Only a file's name says which part of speech it holds."""
    named = re.search(r"(?<![a-z])(adj|verb)", path.name.lower())
    return {"adj": "adjective", "verb": "verb"}[named[1]] if named else "noun"


def _records(path: Path) -> Iterator[tuple[int, list[str]]]:
    for number, line in lines(path):
        fields = line.split("\t")
        if len(fields) == 1 and "{" in line:
            fields = next(csv.reader([line]))
        if (len(fields) >= len(COLUMNS) or len(fields) == BINNED_COLUMNS) and fields[0]:
            yield number, fields
        elif line.strip() and not (number == 1 and line.startswith("obj,head,")):
            raise InputError(path, number, "this is not a row of DoQ", _MEND)


def _contents(
    path: Path, number: int, fields: list[str], dimension: str
) -> tuple[list[float], list[Bin]]:
    """A row's figures and bins, in stored units."""
    factor = config.packaged("doq.yaml")[dimension]
    if len(fields) == BINNED_COLUMNS:
        bins = _bins(fields[-1], factor)
        if not bins or 2 * len(_BIN.findall(fields[-1])) != fields[-1].count(":"):
            raise InputError(path, number, "the bins cannot be read", _MEND)
        figures = _figures_of(bins, dimension)
    else:
        bins = _bins("\t".join(fields[len(COLUMNS) :]), factor)
        try:
            figures = [float(field) * factor for field in fields[3 : len(COLUMNS)]]
        except ValueError:
            figures = [math.nan]
    if not all(map(math.isfinite, figures)):
        raise InputError(path, number, "a figure is not a number", _MEND)
    return figures, bins


def _bins(text: str, factor: float) -> list[Bin]:
    found = _BIN.findall(text)
    return [
        Bin(float(low) * factor, float(high) * factor, int(n)) for low, high, n in found if int(n)
    ]


def _exact(bins: list[Bin], dimension: str) -> Distribution | None:
    """The mentions themselves, where each bin is one value, as in our own export."""
    if not bins or not all(low == high and math.isfinite(low) for low, high, _ in bins):
        return None
    return Distribution.of(dimension, ((rounded(dimension, v), n) for v, _, n in bins))


def _figures_of(bins: list[Bin], dimension: str) -> list[float]:
    """Mentions are taken to be spread evenly over a bin, and to lie at an open bin's one end."""
    if exact := _exact(bins, dimension):
        return [exact.mean, *map(exact.percentile, (5, 25, 50, 75, 95)), exact.deviation]
    low, high, counts = np.array(sorted(bins)).T
    low, high = np.where(np.isinf(low), high, low), np.where(np.isinf(high), low, high)
    shares = counts / counts.sum()
    above = np.cumsum(shares)
    steps = np.column_stack([above - shares, above]).ravel(), np.column_stack([low, high]).ravel()
    with np.errstate(invalid="ignore", over="ignore"):  # The caller refuses what is not finite.
        mean = shares @ (low + high) / 2
        variance = shares @ (((low + high) / 2 - mean) ** 2 + (high - low) ** 2 / 12)
    percentiles = np.interp([0.05, 0.25, 0.5, 0.75, 0.95], *steps)
    return [float(figure) for figure in (mean, *percentiles, math.sqrt(variance))]


def _summary(dimension: str, figures: list[float], bins: list[Bin]) -> _Summary:
    """The figures stand. Wide bins would blur them, and so give only the count."""
    encoded = exact.encode() if (exact := _exact(bins, dimension)) else None
    return _Summary(figures, sum(n for _, _, n in bins) or None, encoded)


def _tables(chosen: Mapping[tuple[Subject, str], _Summary], source: str) -> Tables:
    stated = {name: [s.figures[at] for s in chosen.values()] for at, name in enumerate(FIGURES)}
    points = (
        (subject, Distribution(dimension, ((median, 1),)))
        for (subject, dimension), median in zip(chosen, stated["median"], strict=True)
    )
    tables = histograms.of_counts(histograms.listed(points), source)
    nodes = {name: tables[Histogram][name] for name in tables[Histogram].column_names} | stated
    nodes["count"] = [summary.mentions for summary in chosen.values()]
    nodes["bins"] = [summary.bins for summary in chosen.values()]
    return tables.having({Histogram: conformed(Histogram, pa.table(nodes))})
