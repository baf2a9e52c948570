"""The model-labelled scales of development_scales.txt. They fit weights, and are never evidence."""

from importlib.resources import files
from itertools import combinations, product

# Tie groups, the weakest first.
HalfScale = list[list[str]]


def half_scales() -> list[HalfScale]:
    lines = files("muchness.config").joinpath("development_scales.txt").read_text("utf-8")
    halves = (half for line in lines.splitlines() if line[:1] != "#" for half in line.split("|"))
    return [[group.split("/") for group in half.split()] for half in halves if half.strip()]


def ordered_pairs(scales: list[HalfScale]) -> list[tuple[str, str]]:
    """Each weaker word with each stronger one."""
    return [pair for scale in scales for a, b in combinations(scale, 2) for pair in product(a, b)]
