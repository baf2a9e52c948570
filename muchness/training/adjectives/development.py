"""Model-labelled scales, and offers of stronger words. They fit weights, and are never evidence."""

from importlib.resources import files
from itertools import chain, combinations, product

# Tie groups, the weakest first.
HalfScale = list[list[str]]


def half_scales() -> list[HalfScale]:
    halves = (half for line in _lines("development_scales.txt") for half in line.split("|"))
    return [[group.split("/") for group in half.split()] for half in halves if half.strip()]


def offers() -> dict[tuple[str, str], bool]:
    """For a word and another, whether the other is on its scale and stronger."""
    found: dict[tuple[str, str], bool] = {}
    for word, _, offered in (line.partition(":") for line in _lines("development_offers.txt")):
        for others, serves in zip(offered.split("|"), (True, False), strict=True):
            found |= {(word, other): serves for other in others.split()}
    return found


def mates() -> set[tuple[str, str]]:
    """The pairs of words of one half scale, each in alphabetical order."""
    return {pair for scale in half_scales() for pair in combinations(sorted(chain(*scale)), 2)}


def ordered_pairs(scales: list[HalfScale]) -> list[tuple[str, str]]:
    """Each weaker word with each stronger one."""
    return [pair for scale in scales for a, b in combinations(scale, 2) for pair in product(a, b)]


def _lines(name: str) -> list[str]:
    text = files("muchness.config").joinpath(name).read_text("utf-8")
    return [line for line in text.splitlines() if line[:1] != "#"]
