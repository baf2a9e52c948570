"""The scales that ship: groups of bound words, each named by the WordNet sense that fits it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import log10
from statistics import fmean

import numpy as np

from muchness.inference.intensity.learned import flags
from muchness.inference.intensity.learned.lexemes import Lexeme, Membership
from muchness.loaders.adjective_qualities import NamedGroup
from muchness.pretrained.static_vectors import Matrix
from muchness.training.adjectives import grouping, members
from muchness.training.adjectives.eligibility import (
    are_opposed,
    is_fit,
    may_head,
    opposes,
    plainness,
)
from muchness.training.adjectives.grouping import Bonds, Group
from muchness.training.adjectives.kin import Bond
from muchness.training.adjectives.members import Sensed
from muchness.training.adjectives.suggestions import Pair

# In Zipf steps: what a head loses for a tenth of the bonds into the scale, or of the support.
OWN_SENSE = 1.5
FOUNDER = 0.5  # And what it gains for having founded the scale.
# A ladder takes a closer bond than an offer of a stronger word does.
LEAST_CHANCE = 0.15
# The attributes whose words are kinds, and not degrees.
KINDS = ("hue",)
# The words that one round leaves on no scale may found their own in the next.
ROUNDS = 3
GRADABLE_SCALE = 0.6  # The least mean of its words.


def named_groups(
    found: Mapping[Pair, Bond],
    meanings: Mapping[str, Matrix],
    words: Mapping[str, Lexeme],
    definitions: Mapping[str, str],
) -> Iterator[NamedGroup]:
    """`definitions` has that of each synset."""
    bonds = _confirmed(found, words, LEAST_CHANCE)
    heads = sorted(
        (word for word in bonds if may_head(words[word])),
        key=lambda word: (-plainness(words[word]), word),
    )
    points = {
        word: np.r_[meaning, members.point(words[word])] for word, meaning in meanings.items()
    }
    kept: list[Sensed] = []
    for _ in range(ROUNDS):
        housed = {word for scale in kept for word in scale.group.words}
        new = grouping.groups([head for head in heads if head not in housed], bonds, points)
        kept = _with(kept, [_named(g, words, bonds, housed) for g in new], words, bonds)
    members.widen(kept, words, bonds)
    main = {scale: members.main(scale.group, words, bonds) for scale in kept}
    bonds = _confirmed(found, words, 0.0)
    members.adopt(kept, words, bonds)
    ids: dict[Sensed, str] = {}
    for scale in kept:  # As a cluster's, a scale's id is the offset of its head's synset.
        key = scale.sense.synset or ""
        ids[scale] = f"{key}-{len(ids)}" if key in ids.values() else key
    of_cluster = {scale.sense.cluster: ids[scale] for scale in reversed(kept)}
    numbers, unasked = members.sense_numbers(kept, bonds), members.unasked(kept, words, points)
    for scale in kept:
        group, sense = scale.group, scale.sense
        held = {word: numbers[word, scale] for word in group.words}
        held |= dict.fromkeys(unasked[scale], 1)
        opposite, gloss = of_cluster.get(sense.opposite or ""), definitions[sense.synset or ""]
        yield NamedGroup(
            ids[scale], group.head, gloss, sense.attribute, opposite, held, main[scale]
        )


def _with(
    old: Sequence[Sensed], new: Sequence[Sensed], words: Mapping[str, Lexeme], bonds: Bonds
) -> list[Sensed]:
    """The old scales, and the new ones that pass. The twin of an earlier one only adds to that."""
    fit = [s for s in new if s.sense.label not in flags.SENSITIVE and _is_gradable(s, words)]
    kept, housed = list(old), {word for scale in old for word in scale.group.words}
    for scale in _merged(fit, bonds):
        group = scale.group
        group.words = members.checked(scale, words, bonds)
        enough = grouping.SAME_SCALE * len(group.words)
        if twin := next(
            (s.group for s in kept if len(s.group.words & group.words) >= enough), None
        ):
            homeless = (words[word] for word in sorted(group.words - housed))
            twin.words |= {word.lemma for word in homeless if not opposes(word, twin, words)}
        elif len(group.words) >= grouping.LEAST_WORDS:
            kept.append(scale)
    return kept


def _confirmed(found: Mapping[Pair, Bond], words: Mapping[str, Lexeme], least: float) -> Bonds:
    bonds: dict[str, dict[str, float]] = defaultdict(dict)
    for (a, b), bond in found.items():
        one, other = words[a], words[b]
        is_close = bond.confirmed and bond.chance >= least
        if is_close and is_fit(one) and is_fit(other) and not are_opposed(one, other):
            bonds[a][b] = bonds[b][a] = bond.chance
    return dict(bonds)


def _is_gradable(scale: Sensed, words: Mapping[str, Lexeme]) -> bool:
    mean = fmean(words[word].gradable or 0 for word in sorted(scale.group.words))
    return mean >= GRADABLE_SCALE and scale.sense.attribute not in KINDS


def _named(group: Group, words: Mapping[str, Lexeme], bonds: Bonds, housed: set[str]) -> Sensed:
    """The head becomes the plainest word that mostly means this, sad and not low, in the sense
    that WordNet supports best.
    """

    def fitness(sense: Membership) -> float:
        own = grouping.share(sense.lemma, group.words, bonds) + 0.01
        support = _support(sense, group, words)
        founded = FOUNDER * (sense.lemma == group.head)
        return plainness(words[sense.lemma]) + founded + OWN_SENSE * log10(own * support)

    heads = filter(may_head, (words[word] for word in sorted(group.words - housed)))
    best = max((s for head in heads for s in head.senses.values() if not s.guessed), key=fitness)
    return Sensed(Group(best.lemma, group.words), best)


def _support(sense: Membership, group: Group, words: Mapping[str, Lexeme]) -> float:
    """How much of the group lies in the sense's cluster. Commoner senses count for more."""
    referred = {r.other for r in words[sense.lemma].referrals if r.cluster == sense.cluster}
    votes = sum(
        ((own.cluster == sense.cluster) + (own.cluster in referred) / 2) / own.rarity**0.5
        + (own.synset == sense.synset) / 2
        for word in sorted(group.words - {sense.lemma})
        for own in words[word].senses.values()
    )
    return float((0.5 + votes) / sense.rarity**0.5)


def _merged(scales: Sequence[Sensed], bonds: Bonds) -> list[Sensed]:
    """One sense is one scale. So are warm and hot: bound heads of one attribute and pole."""
    gone: set[Sensed] = set()
    for one, other in combinations(scales, 2):
        a, b = one.sense, other.sense
        same_pole = a.attribute and (a.attribute, a.pole) == (b.attribute, b.pole)
        neighbours = same_pole and a.cluster != b.cluster and b.lemma in bonds[a.lemma]
        if (a.synset == b.synset or neighbours) and gone.isdisjoint((one, other)):
            less, more = sorted((other, one), key=lambda scale: len(scale.group.words))
            gone.add(less)
            more.group.words |= less.group.words
    return [scale for scale in scales if scale not in gone]
