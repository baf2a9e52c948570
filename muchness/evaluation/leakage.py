"""What a training set gives away about a test set (Elazar et al. 2019, section 4.1)."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from muchness.evaluation.items import FLIPPED, Pair


class Split(NamedTuple):
    train: list[Pair]
    dev: list[Pair]
    test: list[Pair]


def transitivity_leaks(train: Sequence[Pair], held_out: Sequence[Pair]) -> list[Pair]:
    """The pairs (o₁, o₃) for which training has (o₁, o₂) and (o₂, o₃) in one relation."""
    related: dict[tuple[str, str | None, str], set[str]] = defaultdict(set)
    for pair in train:
        related[pair.a, pair.dimension, pair.relation].add(pair.b)
        related[pair.b, pair.dimension, FLIPPED[pair.relation]].add(pair.a)
    return [
        pair
        for pair in held_out
        if any(
            related[pair.a, pair.dimension, relation] & related[pair.b, pair.dimension, flipped]
            for relation, flipped in FLIPPED.items()
        )
    ]


def object_leaks(train: Sequence[Pair], held_out: Sequence[Pair]) -> list[Pair]:
    """The pairs with an object that training has too."""
    seen = _objects(train)
    return [pair for pair in held_out if pair.a in seen or pair.b in seen]


def leak_free(split: Split) -> Split:
    """A split with at least as much to train on, whose dev and test share no object with it.

    The paper does not say how it made its own. Here objects are drawn at random, with a fixed
    seed, until the pairs among them are enough. Dev and test keep the pairs that have none of them.
    """
    everything = [pair for part in split for pair in part]
    waiting = sorted(_objects(everything))
    random.Random(0).shuffle(waiting)
    drawn: set[str] = set()
    train: list[Pair] = []
    while len(train) < len(split.train):
        drawn.add(waiting.pop())
        train = [pair for pair in everything if pair.a in drawn and pair.b in drawn]
    dev, test = ([p for p in part if drawn.isdisjoint((p.a, p.b))] for part in split[1:])
    return Split(train, dev, test)


def _objects(pairs: Sequence[Pair]) -> set[str]:
    return {word for pair in pairs for word in (pair.a, pair.b)}
