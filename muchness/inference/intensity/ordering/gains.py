"""What an order of words is worth, and a quick search for a good one. Words are indices here."""

import itertools
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

Ranks = list[int]

_KICKS = 30
_LEAST_GAIN = 1e-12


@dataclass(frozen=True)
class Gains:
    """``weaker[a][b]`` is earned by putting a below b, and ``tie[a][b]`` by tying them."""

    weaker: list[list[float]]
    tie: list[list[float]]

    @classmethod
    def of(
        cls,
        words: Sequence[str],
        scores: Mapping[tuple[str, str], float],
        ties: Mapping[tuple[str, str], float],
    ) -> Self:
        """Tabulate pair scores. A pair given in both directions gets the mean of the two."""

        index = {word: at for at, word in enumerate(words)}

        def tabulated(given: Mapping[tuple[str, str], float], turned: int) -> list[list[float]]:
            table = [[0.0] * len(words) for _ in words]
            for (a, b), value in given.items():
                if a != b and a in index and b in index:
                    share = value / 2 if (b, a) in given else value
                    table[index[a]][index[b]] += share
                    table[index[b]][index[a]] += turned * share
            return table

        return cls(tabulated(scores, -1), tabulated(ties, 1))

    @property
    def size(self) -> int:
        return len(self.weaker)

    def linked(self, a: int, b: int) -> bool:
        """Whether anything is at stake between two words."""
        return bool(self.weaker[a][b] or self.tie[a][b])

    def among(self, words: Sequence[int]) -> "Gains":
        """The gains of some words, scaled to at most 1: pattern scores are as small as 1e-20."""
        tables = (self.weaker, self.tie)
        largest = max(abs(table[a][b]) for table in tables for a in words for b in words) or 1.0
        return Gains(*([[table[a][b] / largest for b in words] for a in words] for table in tables))

    def equation_8(self, ranks: Ranks) -> float:
        """The sum of sign(x_v - x_u) * score(u, v) over pairs (Cocos et al.), plus tie rewards."""
        return sum(
            self.weaker[u][v] if ranks[u] < ranks[v] else self.tie[u][v] / 2
            for u, v in itertools.permutations(range(self.size), 2)
            if ranks[u] <= ranks[v]
        )

    def ceiling(self) -> float:
        """What an order would earn if every pair had its way."""
        pairs = itertools.combinations(range(self.size), 2)
        return sum(max(abs(self.weaker[a][b]), self.tie[a][b]) for a, b in pairs)

    def tangles(self) -> list[list[int]]:
        """Sets of words whose preferences form cycles, weakest set first.

        Every preference between two sets points the same way, so each can be ordered alone.
        """
        words = range(self.size)

        def not_above(a: int, b: int) -> bool:
            weaker, tie = self.weaker[a][b], self.tie[a][b]
            return a == b or (self.linked(a, b) and (weaker >= 0 or tie > -weaker))

        reach = [{b for b in words if not_above(a, b)} for a in words]
        for via, a in itertools.product(words, words):
            if via in reach[a]:
                reach[a] |= reach[via]
        tangles = {(-len(reach[a]), *sorted(b for b in reach[a] if a in reach[b])) for a in words}
        return [list(tangle[1:]) for tangle in sorted(tangles)]


def insertion_search(gains: Gains) -> Ranks:
    """Move one word at a time to its best place, with a few seeded shakes to leave local optima."""
    chance = random.Random(0)
    start = sorted(range(gains.size), key=lambda word: -sum(gains.weaker[word]))
    best = _settled([start.index(word) for word in range(gains.size)], gains)
    best_value = gains.equation_8(best)
    for _ in range(min(_KICKS, gains.size, 1500 // gains.size)):
        shaken = list(best)
        for word in chance.sample(range(gains.size), k=max(2, gains.size // 4)):
            shaken[word] = chance.choice(best)
        ranks = _settled(shaken, gains)
        if (value := gains.equation_8(ranks)) > best_value + _LEAST_GAIN:
            best, best_value = ranks, value
    return best


def _settled(ranks: Ranks, gains: Gains) -> Ranks:
    """A local optimum. Groups sit at odd ranks, so that the even ranks are the gaps between."""
    ranks, moved = _spread(ranks), True
    while moved:
        moved = False
        for word in range(gains.size):
            worth = _worth_by_rank(word, ranks, gains)
            if max(worth) > worth[ranks[word]] + _LEAST_GAIN:
                ranks[word] = worth.index(max(worth))
                ranks, moved = _spread(ranks), True
    return ranks


def _spread(ranks: Ranks) -> Ranks:
    odd = {rank: 2 * index + 1 for index, rank in enumerate(sorted(set(ranks)))}
    return [odd[rank] for rank in ranks]


def _worth_by_rank(word: int, ranks: Ranks, gains: Gains) -> list[float]:
    """What a word's pairs would earn at each rank, the other words staying where they are."""
    under, beside = [0.0] * (max(ranks) + 2), [0.0] * (max(ranks) + 2)
    for rank, weaker, tie in zip(ranks, gains.weaker[word], gains.tie[word], strict=True):
        under[rank] += weaker
        beside[rank] += tie
    worth, running = [], sum(under)
    for passed, tied in zip(under, beside, strict=True):
        worth.append(running - passed + tied)
        running -= 2 * passed
    return worth
