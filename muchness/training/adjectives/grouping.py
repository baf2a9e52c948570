"""Which words share a scale: a plain word, and the words that are bound to it in one sense."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.preprocessing import normalize

from muchness.pretrained.static_vectors import Matrix

# For each word, the weight of its confirmed bond to each other.
Bonds = Mapping[str, Mapping[str, float]]

# A head's neighbours are of one sense while the mean cosine between their groups is above this.
ONE_SENSE = 0.42
# A member's cosine with the sum of the others is at least this.
LEAST_FIT = 0.55
# A sense needs this share of its head's bonds, and no scale may already hold this share of it.
LEAST_SENSE, ALREADY_HELD = 0.15, 0.5
# A word belongs where this share of its bonds lead. One that is bound to the head needs less.
BELONGS, BELONGS_BESIDE_THE_HEAD = 0.35, 0.15
# Two scales are one if this share of the smaller's words are in both.
SAME_SCALE = 0.5
LEAST_WORDS, MOST_WORDS = 3, 24


@dataclass(eq=False)
class Group:
    head: str
    words: set[str]


def groups(heads: Sequence[str], bonds: Bonds, points: Mapping[str, Matrix]) -> list[Group]:
    """Each head in turn founds a scale for each of its senses that no earlier scale covers."""
    found: list[Group] = []
    holders: dict[str, list[Group]] = defaultdict(list)
    for head in heads:
        for sense in _senses(head, bonds, points):
            held = (share(head, sense & group.words, bonds) for group in holders[head])
            if max(held, default=0) >= ALREADY_HELD * share(head, sense, bonds):
                continue
            new = Group(head, _without_strays(head, _grown(head, sense, bonds), points))
            if len(new.words) < LEAST_WORDS:
                continue
            near = (group for word in sorted(new.words) for group in holders[word])
            if twin := next((group for group in near if _are_twins(group, new)), None):
                new = Group(twin.head, _trimmed(twin.head, twin.words | new.words, bonds))
                for word in twin.words:
                    holders[word].remove(twin)
                found[found.index(twin)] = new
            else:
                found.append(new)
            for word in new.words:
                holders[word].append(new)
    return found


def share(word: str, others: Iterable[str], bonds: Bonds) -> float:
    """The share of a word's bonds that lead to these words."""
    own = bonds[word]
    return sum(own.get(other, 0.0) for other in sorted(others)) / sum(own.values())


def _trimmed(head: str, words: set[str], bonds: Bonds) -> set[str]:
    """The words that are most strongly bound to the rest, the head counting three times."""

    def pull(word: str) -> float:
        own = bonds[word]
        return 2 * own.get(head, 0.0) + sum(own.get(other, 0.0) for other in sorted(words))

    return {head, *sorted(words - {head}, key=lambda word: (-pull(word), word))[: MOST_WORDS - 1]}


def _senses(head: str, bonds: Bonds, points: Mapping[str, Matrix]) -> Iterator[set[str]]:
    near = sorted(bonds[head])
    if len(near) < 2:
        return
    tree = linkage(np.array([points[word] for word in near]), "average", "cosine")
    parts = defaultdict(set)
    for word, label in zip(near, fcluster(tree, 1 - ONE_SENSE, "distance"), strict=True):
        parts[label].add(word)
    ranked = sorted(parts.values(), key=lambda part: -share(head, part, bonds))
    yield from (part for part in ranked if share(head, part, bonds) >= LEAST_SENSE)


def _grown(head: str, sense: set[str], bonds: Bonds) -> set[str]:
    """The sense, less its strays, and with the words that are mostly bound to it."""
    core = {head, *sense}
    core = {w for w in core if w == head or share(w, core, bonds) >= BELONGS_BESIDE_THE_HEAD}
    near = {other for word in core for other in bonds[word]}
    return _trimmed(head, core | {w for w in near if share(w, core, bonds) >= BELONGS}, bonds)


def _without_strays(head: str, words: set[str], points: Mapping[str, Matrix]) -> set[str]:
    """A word of two senses brings words of the other one with it: cool brings groovy."""
    held = sorted(words)
    own = normalize([points[word] for word in held])
    fits = (own * normalize(own.sum(axis=0) - own)).sum(axis=1)
    return {head, *(word for word, fit in zip(held, fits, strict=True) if fit >= LEAST_FIT)}


def _are_twins(one: Group, other: Group) -> bool:
    return len(one.words & other.words) >= SAME_SCALE * min(len(one.words), len(other.words))
