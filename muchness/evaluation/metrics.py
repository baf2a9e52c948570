"""Measures as functions of tallies that add up, so that a bootstrap sample is a weighted sum."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import permutations

Tally = Mapping[str, float]
Measure = Callable[[Tally], float]
Places = Mapping[str, int]

CONFIDENCE_BINS = 10
RESAMPLES = 1000


def total(tallies: Iterable[Tally]) -> Tally:
    sums: dict[str, float] = defaultdict(float)
    for tally in tallies:
        for name, count in tally.items():
            sums[name] += count
    return sums


def share(part: str, whole: str) -> Measure:
    """The measure part / whole, which is NaN where there is nothing to divide by."""
    return lambda tally: tally.get(part, 0) / tally[whole] if tally.get(whole) else math.nan


def places(groups: Sequence[Sequence[str]]) -> Places:
    return {word: place for place, group in enumerate(groups) for word in group}


def sign(placed: Places, a: str, b: str) -> int | None:
    """1 if a is below b, -1 if above, 0 if tied, and None if either has no place."""
    if a not in placed or b not in placed:
        return None
    return (placed[a] < placed[b]) - (placed[a] > placed[b])


def tau_b(gold: Places, predicted: Places) -> float:
    """Kendall's tau-b, and 0 where undefined. A word left out is neither above nor below any."""
    pairs = list(permutations(gold, 2))
    return _cosine(*([sign(side, a, b) or 0 for a, b in pairs] for side in (gold, predicted)))


def rho(gold: Places, predicted: Places) -> float:
    """Spearman's rho, and 0 where undefined. A word left out has the middle rank."""
    # The words below a word, less those above it, are twice its distance from the middle rank.
    centred = (
        [sum(sign(side, a, b) or 0 for a in gold) for b in gold] for side in (gold, predicted)
    )
    return _cosine(*centred)


def _cosine(x: Sequence[int], y: Sequence[int]) -> float:
    lengths = math.hypot(*x) * math.hypot(*y)
    return sum(a * b for a, b in zip(x, y, strict=True)) / lengths if lengths else 0.0


def macro_precision(tally: Tally) -> float:
    return sum(_ratio(tally, f"right {label}", f"said {label}") for label in ("yes", "no")) / 2


def macro_recall(tally: Tally) -> float:
    return sum(_ratio(tally, f"right {label}", f"is {label}") for label in ("yes", "no")) / 2


def macro_f(tally: Tally) -> float:
    """The F of Cocos et al.'s Table 3: the harmonic mean of macro precision and macro recall."""
    precision, recall = macro_precision(tally), macro_recall(tally)
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def _ratio(tally: Tally, part: str, whole: str) -> float:
    return tally.get(part, 0) / (tally.get(whole) or 1)


def confidence_tally(confidence: float | None, right: bool) -> Tally:
    if confidence is None:
        return {}
    at = min(int(confidence * CONFIDENCE_BINS), CONFIDENCE_BINS - 1)
    return {"confident": 1, f"overconfidence {at}": confidence - right}


def calibration_error(tally: Tally) -> float:
    """The mean gap between confidence and accuracy, over ten equal bins of confidence."""
    gaps = sum(abs(tally.get(f"overconfidence {at}", 0)) for at in range(CONFIDENCE_BINS))
    return gaps / tally["confident"] if tally.get("confident") else math.nan


def same_order_of_magnitude(median: float, low: float, high: float) -> bool:
    """Section 4.3 of Elazar et al.: 99.7 widens to 10 to 100, which must overlap the true range."""
    if median <= 0:
        return False
    floor = 10.0 ** math.floor(math.log10(median))
    return floor <= high and low <= floor * 10


def bootstrap(
    tallies: Sequence[Tally], measures: Mapping[str, Measure]
) -> dict[str, tuple[float, float]]:
    """Seeded 95% percentile intervals. A scale is resampled whole, as its pairs hang together."""
    import numpy as np

    names = sorted({name for tally in tallies for name in tally})
    counts = np.array([[tally.get(name, 0) for name in names] for tally in tallies], float)
    chance, size = np.random.default_rng(0), len(tallies)
    sums = (
        np.bincount(chance.integers(size, size=size), None, size) @ counts for _ in range(RESAMPLES)
    )
    samples = [dict(zip(names, row.tolist(), strict=True)) for row in sums]
    intervals = {}
    for name, measure in measures.items():
        low, high = np.nanpercentile([measure(sample) for sample in samples], (2.5, 97.5))
        intervals[name] = (float(low), float(high))
    return intervals
