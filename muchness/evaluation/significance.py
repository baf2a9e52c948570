"""Whether two systems differ on one set, by the tests of Cocos et al. (2018, Tables 2 and 3)."""

from collections.abc import Sequence
from dataclasses import dataclass

from muchness.evaluation.scoring import MEASURES, Scores

_FEWEST_FOR_NORMALITY = 8


@dataclass(frozen=True)
class Significance:
    """`normal` says whether Anderson-Darling, at 5%, lets the t-test's assumption stand."""

    measure: str
    test: str
    difference: float
    p: float
    normal: bool | None = None


def compare(ours: Scores, other: Scores) -> list[Significance]:
    """Paired t over scales; McNemar where each item is simply right or wrong."""
    by_scale, found = "tau_b" in ours.figures, []
    for name in ("accuracy", "tau_b", "within_3", "within_10"):
        if name in ours.figures:
            x, y = ([MEASURES[name](tally) for tally in side.tallies] for side in (ours, other))
            gap = ours.figures[name] - other.figures[name]
            if by_scale:
                found.append(Significance(name, "paired t", gap, *paired_t(x, y)))
            else:
                found.append(Significance(name, "McNemar", gap, mcnemar(x, y)))
    return found


def paired_t(x: Sequence[float], y: Sequence[float]) -> tuple[float, bool | None]:
    """The two-sided p, and whether the differences look normal, if there are enough to tell."""
    from scipy import stats

    differences = [round(a - b, 12) for a, b in zip(x, y, strict=True)]
    if len(set(differences)) == 1:  # With no variance, t is undefined.
        return float(len(differences) == 1 or differences[0] == 0), None
    p = float(stats.ttest_1samp(differences, 0).pvalue)
    if len(differences) < _FEWEST_FOR_NORMALITY:
        return p, None
    fit = stats.goodness_of_fit(stats.norm, differences, statistic="ad", n_mc_samples=999, rng=0)
    return p, bool(fit.pvalue > 0.05)


def mcnemar(x: Sequence[float], y: Sequence[float]) -> float:
    """The exact two-sided p, from the items that only one of the systems got right."""
    from scipy import stats

    disagreements = [a > b for a, b in zip(x, y, strict=True) if a != b]
    if not disagreements:
        return 1.0
    return float(stats.binomtest(sum(disagreements), len(disagreements)).pvalue)
