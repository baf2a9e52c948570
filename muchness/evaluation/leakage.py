"""What a training set gives away about a test set (Elazar et al. 2019, section 4.1)."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from muchness.evaluation.items import Pair


class Split(NamedTuple):
    train: list[Pair]
    dev: list[Pair]
    test: list[Pair]


def transitivity_leaks(train: Sequence[Pair], held_out: Sequence[Pair]) -> list[Pair]:
    """The pairs (o₁, o₃, d) for which training has (o₁, o₂, d) and (o₂, o₃, d).

    The labels play no part, and a pair may face either way: that gives the paper's shares.
    """
    partners = _partners(train)
    return [p for p in held_out if partners[p.a, p.dimension] & partners[p.b, p.dimension]]


def object_leaks(train: Sequence[Pair], held_out: Sequence[Pair]) -> list[Pair]:
    """The pairs with an object that training has in the same dimension."""
    partners = _partners(train)
    return [p for p in held_out if partners[p.a, p.dimension] or partners[p.b, p.dimension]]


def leak_free(split: Split) -> Split:
    """A split with at least as much to train on, whose dev and test share no object with it.

    The paper does not say how it made its own. Here objects are drawn at random, with a fixed
    seed, until the pairs among them are enough. Dev and test keep the pairs that have none of them.
    """
    everything = [pair for part in split for pair in part]
    waiting = sorted({word for pair in everything for word in (pair.a, pair.b)})
    random.Random(0).shuffle(waiting)
    drawn: set[str] = set()
    train: list[Pair] = []
    while len(train) < len(split.train):
        drawn.add(waiting.pop())
        train = [pair for pair in everything if pair.a in drawn and pair.b in drawn]
    dev, test = ([p for p in part if drawn.isdisjoint((p.a, p.b))] for part in split[1:])
    return Split(train, dev, test)


def _partners(pairs: Sequence[Pair]) -> dict[tuple[str, str | None], set[str]]:
    partners = defaultdict(set)
    for pair in pairs:
        partners[pair.a, pair.dimension].add(pair.b)
        partners[pair.b, pair.dimension].add(pair.a)
    return partners
