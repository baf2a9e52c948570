"""A scale's words: those that WordNet vouches for, the few that it shows, and those it adopts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import log10

import numpy as np
from sklearn.preprocessing import normalize

from muchness.english import word_classes
from muchness.inference.intensity.learned import flags, poles
from muchness.inference.intensity.learned.lexemes import Lexeme, Membership
from muchness.pretrained.static_vectors import Matrix
from muchness.training.adjectives import grouping
from muchness.training.adjectives.choosing import zipf
from muchness.training.adjectives.eligibility import (
    BY_USUAL_TAG,
    COMMON_ZIPF,
    USUALLY_ANOTHER_CLASS,
    are_opposed,
    is_fit,
    is_plain,
    is_shown,
    opposes,
)
from muchness.training.adjectives.grouping import Bonds, Group

MOST_BONDS = 0.25
LEAST_TIES = 2  # One to the head counts twice.
MAIN_WORDS = 12
BY_FIT = 5.0  # In Zipf steps: what a main word gains for ten times the bond.
# The quantile of members' fits to their scales that a word must reach on its vector alone.
USUAL_FIT = 0.3


@dataclass(eq=False)
class Sensed:
    group: Group
    sense: Membership


def checked(scale: Sensed, words: Mapping[str, Lexeme], bonds: Bonds) -> set[str]:
    """The members once WordNet has had its say.

    A word that it lists in this sense joins if it is bound to the head. One that it does not must
    be bound to the head or to several members, and be plainly an adjective with no sensitive sense.
    """
    group, kept = scale.group, list[Lexeme]()
    referrals = (r for r in words[group.head].referrals if r.cluster == scale.sense.cluster)
    clusters = {scale.sense.cluster, *(referral.other for referral in referrals)}

    def is_listed(lemma: str) -> bool:
        senses = words[lemma].senses.values()
        return any(s.cluster in clusters and s.label not in flags.SENSITIVE for s in senses)

    def is_vouched_for(lemma: str) -> bool:
        near = bonds[lemma].keys()
        anchored = group.head in near or len(listed & near) > 1 or len(group.words & near) > 2
        return anchored and is_plain(words[lemma])

    near = (word for word in bonds[group.head] if grouping.share(word, group.words, bonds) > 0.2)
    listed = set(filter(is_listed, {*group.words, *near}))
    members = listed | set(filter(is_vouched_for, group.words))
    shares = {word: grouping.share(word, members, bonds) for word in members}
    for lemma in sorted(members, key=lambda word: (word != group.head, -shares[word], word)):
        if not any(are_opposed(words[lemma], other) for other in kept):
            kept.append(words[lemma])
    return {word.lemma for word in kept}


def widen(scales: Sequence[Sensed], words: Mapping[str, Lexeme], bonds: Bonds) -> None:
    """A head's everyday scale takes all its close bonds, which may cluster apart, as okay and
    excellent do. A word that WordNet gives to another of the head's senses stays out.
    """
    seen = set()
    for scale in sorted(scales, key=lambda scale: scale.sense.rarity):
        group, head = scale.group, words[scale.group.head]
        if head not in seen:
            seen.add(head)
            for lemma in sorted(bonds[head.lemma]):
                word = words[lemma]
                shared = {sense.cluster for sense, _ in poles.shared_senses(head, word)}
                fits = scale.sense.cluster in shared or not shared
                if fits and not opposes(word, group, words):
                    group.words.add(lemma)


def main(group: Group, words: Mapping[str, Lexeme], bonds: Bonds) -> list[str]:
    """The few common adjectives that are most surely bound to the head and to the rest."""

    def merit(lemma: str) -> float:
        fit = bonds[lemma].get(group.head, 0) + grouping.share(lemma, group.words, bonds) / 4
        other = BY_USUAL_TAG.get(word_classes.tag(lemma), USUALLY_ANOTHER_CLASS) / 2
        return min(zipf(lemma), COMMON_ZIPF) - other + BY_FIT * log10(fit + 0.01)

    others = (word for word in sorted(group.words - {group.head}) if is_shown(words[word]))
    return sorted([group.head, *sorted(others, key=merit, reverse=True)[: MAIN_WORDS - 1]])


def adopt(scales: Sequence[Sensed], words: Mapping[str, Lexeme], bonds: Bonds) -> None:
    """An adjective that is on no scale joins the one that the most of its bonds lead to.

    Any joins a scale that it is bound to, if WordNet lists it there: bright is happy too.
    """
    holders = defaultdict(list)
    for scale in scales:
        for lemma in scale.group.words:
            holders[lemma].append(scale.group)
    for lemma in sorted(w for w in bonds.keys() - holders.keys() if is_plain(words[w])):
        near = (group for other in sorted(bonds[lemma]) for group in holders.get(other, ()))
        shares = {group: grouping.share(lemma, group.words, bonds) for group in near}
        best = max(shares, key=shares.__getitem__, default=None)
        if best and shares[best] > MOST_BONDS and not opposes(words[lemma], best, words):
            best.words.add(lemma)
    for scale in scales:
        group, cluster = scale.group, scale.sense.cluster
        ties = Counter(other for w in (group.head, *sorted(group.words)) for other in bonds[w])
        for lemma in (other for other, count in ties.items() if count >= LEAST_TIES):
            sense = words[lemma].senses.get(cluster)
            is_listed = sense and not sense.guessed and sense.label not in flags.SENSITIVE
            if is_listed and not opposes(words[lemma], group, words):
                group.words.add(lemma)


def sense_numbers(scales: Sequence[Sensed], bonds: Bonds) -> dict[tuple[str, Sensed], int]:
    """For a word and a scale, 1 if the word heads it or its bonds mostly lead there, and so on."""
    held = defaultdict(list)
    for scale in scales:
        for word in scale.group.words:
            held[word].append(scale)
    return {
        (word, scale): number
        for word, own in held.items()
        for number, scale in enumerate(sorted(own, key=lambda s: -_claim(s, word, bonds)), 1)
    }


def _claim(scale: Sensed, word: str, bonds: Bonds) -> float:
    heads = (word == scale.group.head) / scale.sense.rarity
    return heads + grouping.share(word, scale.group.words, bonds)


def unasked(
    scales: Sequence[Sensed], words: Mapping[str, Lexeme], asked: Collection[str]
) -> Mapping[Sensed, list[str]]:
    """A word that no model was asked about joins a scale of its cluster, if its vector lies as
    near that scale's words as theirs mostly do. One with no vector follows its synonyms.
    """
    of_cluster, centres, fits = defaultdict(list), {}, []
    of_synset: dict[str | None, Sensed] = {}
    for scale in reversed(scales):
        members = [words[lemma] for lemma in sorted(scale.group.words)]
        points = np.array([point(word) for word in members])
        centres[scale] = normalize([points.sum(axis=0)])[0]
        fits += (points * normalize(points.sum(axis=0) - points)).sum(axis=1).tolist()
        for cluster in _clusters(scale, members):
            of_cluster[cluster].append(scale)
        listed = (word.senses.get(scale.sense.cluster) for word in members)
        of_synset |= {sense.synset: scale for sense in listed if sense and sense.synset}
    least, found = np.quantile(fits or [1], USUAL_FIT), defaultdict(list)
    for lemma, word in words.items():
        sense = next(iter(word.senses.values()), None)
        if lemma in asked or not sense or sense.number > 1 or word.base or not is_fit(word):
            continue
        if " " in lemma:  # A phrase such as "not bad" is read by its parts.
            continue
        if not word.vector:
            near = [of_synset[sense.synset]] if sense.synset in of_synset else []
        else:
            fit = {scale: point(word) @ centres[scale] for scale in of_cluster[sense.cluster]}
            near = sorted((s for s in fit if fit[s] >= least), key=lambda s: -fit[s])
        if near and not opposes(word, near[0].group, words):
            found[near[0]].append(lemma)
    return found


def _clusters(scale: Sensed, members: Sequence[Lexeme]) -> list[str]:
    """The head's, and any of the same attribute that a member heads: cool's and cold's."""
    attribute, senses = scale.sense.attribute, (s for w in members for s in w.senses.values())
    headed = (
        s.cluster for s in senses if attribute and (s.attribute, s.head) == (attribute, s.lemma)
    )
    return [*dict.fromkeys([scale.sense.cluster, *headed])]


def point(word: Lexeme) -> Matrix:
    assert word.vector
    return np.asarray(np.r_[word.vector.topic, word.vector.pole] / 2**0.5)
