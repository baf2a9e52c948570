"""The scales that ship: groups of bound words, each named by the WordNet sense that fits it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import log10
from statistics import fmean

import numpy as np
from sklearn.preprocessing import normalize

from muchness.english import sensitive, word_classes
from muchness.inference.intensity.learned import flags, poles
from muchness.inference.intensity.learned.lexemes import Lexeme, Membership
from muchness.loaders.adjective_qualities import NamedGroup
from muchness.pretrained.static_vectors import Matrix
from muchness.training.adjectives import grouping
from muchness.training.adjectives.choosing import is_open_class, zipf
from muchness.training.adjectives.grouping import Bonds, Group
from muchness.training.adjectives.kin import Bond
from muchness.training.adjectives.suggestions import Pair

# A head is gradable itself. Its stronger words need not be, since extreme words resist "very".
GRADABLE_HEAD, GRADABLE_SCALE = 0.5, 0.6
# In Zipf steps: a plain word heads a cluster of WordNet, and is usually an adjective.
HEADS_A_CLUSTER, USUALLY_ANOTHER_CLASS = 0.7, 2.0
BY_USUAL_TAG = {"JJ": 0.0, "VBG": 0.7, "VBN": 0.7}
# In Zipf steps: what a head loses for a tenth of the bonds into the scale, or of the support.
OWN_SENSE = 1.5
FOUNDER = 0.5
# A verb or a noun as common as this is seldom read as an adjective.
COMMON_ZIPF = 3.7
MOST_BONDS = 0.25
MAIN_WORDS = 12
BY_FIT = 5.0  # In Zipf steps: what a main word gains for ten times the bond.
PARTICIPLES = ("VBG", "VBN", "VBD")
# A ladder takes a closer bond than an offer of a stronger word does.
LEAST_CHANCE = 0.15
# The attributes whose words are kinds, and not degrees.
KINDS = ("hue",)
# The words that one round leaves on no scale may found their own in the next.
ROUNDS = 3
# The quantile of members' fits to their scales that a word must reach on its vector alone.
USUAL_FIT = 0.3


@dataclass(eq=False)
class _Sensed:
    group: Group
    sense: Membership


def named_groups(
    found: Mapping[Pair, Bond],
    meanings: Mapping[str, Matrix],
    words: Mapping[str, Lexeme],
    definitions: Mapping[str, str],
) -> Iterator[NamedGroup]:
    """`definitions` has that of each synset."""
    bonds = _confirmed(found, words, LEAST_CHANCE)
    heads = sorted(
        (word for word in bonds if _may_head(words[word])),
        key=lambda word: (-_plainness(words[word]), word),
    )
    points = {word: np.r_[meaning, _point(words[word])] for word, meaning in meanings.items()}
    kept: list[_Sensed] = []
    for _ in range(ROUNDS):
        housed = {word for scale in kept for word in scale.group.words}
        new = grouping.groups([head for head in heads if head not in housed], bonds, points)
        kept = _with(kept, [_named(g, words, bonds, housed) for g in new], words, bonds)
    _widen(kept, words, bonds)
    main = {scale: _main(scale.group, words, bonds) for scale in kept}
    bonds = _confirmed(found, words, 0.0)
    _adopt(kept, words, bonds)
    ids: dict[_Sensed, str] = {}
    for scale in kept:  # As a cluster's, a scale's id is the offset of its head's synset.
        key = scale.sense.synset or ""
        ids[scale] = f"{key}-{len(ids)}" if key in ids.values() else key
    of_cluster = {scale.sense.cluster: ids[scale] for scale in reversed(kept)}
    numbers, unasked = _sense_numbers(kept, bonds), _unasked(kept, words, points)
    for scale in kept:
        group, sense = scale.group, scale.sense
        members = {word: numbers[word, scale] for word in group.words}
        members |= dict.fromkeys(unasked[scale], 1)
        opposite, gloss = of_cluster.get(sense.opposite or ""), definitions[sense.synset or ""]
        yield NamedGroup(
            ids[scale], group.head, gloss, sense.attribute, opposite, members, main[scale]
        )


def _with(
    old: Sequence[_Sensed], new: Sequence[_Sensed], words: Mapping[str, Lexeme], bonds: Bonds
) -> list[_Sensed]:
    """The old scales, and the new ones that pass. The twin of an earlier one only adds to that."""
    fit = [s for s in new if s.sense.label not in flags.SENSITIVE and _is_gradable(s, words)]
    kept, housed = list(old), {word for scale in old for word in scale.group.words}
    for scale in _merged(fit, bonds):
        group = scale.group
        group.words = _checked(scale, words, bonds)
        enough = grouping.SAME_SCALE * len(group.words)
        if twin := next(
            (s.group for s in kept if len(s.group.words & group.words) >= enough), None
        ):
            homeless = (words[word] for word in sorted(group.words - housed))
            twin.words |= {word.lemma for word in homeless if not _opposes(word, twin, words)}
        elif len(group.words) >= grouping.LEAST_WORDS:
            kept.append(scale)
    return kept


def _confirmed(found: Mapping[Pair, Bond], words: Mapping[str, Lexeme], least: float) -> Bonds:
    bonds: dict[str, dict[str, float]] = defaultdict(dict)
    for (a, b), bond in found.items():
        one, other = words[a], words[b]
        is_close = bond.confirmed and bond.chance >= least
        if is_close and _is_fit(one) and _is_fit(other) and not _are_opposed(one, other):
            bonds[a][b] = bonds[b][a] = bond.chance
    return dict(bonds)


def _is_fit(word: Lexeme) -> bool:
    """A middle belongs to neither pole, and a word that is mostly a noun or a verb misleads."""
    usual, heads = word_classes.tag(word.lemma), _heads_a_cluster(word)
    is_adjective = heads or usual in ("JJ", "") or (usual in PARTICIPLES and bool(word.senses))
    is_apart = word.is_middle or word.label in flags.OF_PEOPLE
    return is_adjective and is_open_class(word.lemma) and not is_apart


def _heads_a_cluster(word: Lexeme) -> bool:
    return any(sense.head == word.lemma for sense in word.senses.values())


def _is_shown(word: Lexeme) -> bool:
    offends = word.label == flags.OFFENSIVE or sensitive.is_offensive(word.lemma)
    return not offends and zipf(word.lemma) >= flags.LEAST_ZIPF


def _may_head(word: Lexeme) -> bool:
    return bool(_is_shown(word) and word.first_sense and (word.gradable or 0) >= GRADABLE_HEAD)


def _plainness(word: Lexeme) -> float:
    other = BY_USUAL_TAG.get(word_classes.tag(word.lemma), USUALLY_ANOTHER_CLASS)
    return zipf(word.lemma) + HEADS_A_CLUSTER * _heads_a_cluster(word) - other


def _is_gradable(scale: _Sensed, words: Mapping[str, Lexeme]) -> bool:
    mean = fmean(words[word].gradable or 0 for word in sorted(scale.group.words))
    return mean >= GRADABLE_SCALE and scale.sense.attribute not in KINDS


def _named(group: Group, words: Mapping[str, Lexeme], bonds: Bonds, housed: set[str]) -> _Sensed:
    """The head becomes the plainest word that mostly means this, sad and not low, in the sense
    that WordNet supports best.
    """

    def fitness(sense: Membership) -> float:
        own = grouping.share(sense.lemma, group.words, bonds) + 0.01
        support = _support(sense, group, words)
        founded = FOUNDER * (sense.lemma == group.head)
        return _plainness(words[sense.lemma]) + founded + OWN_SENSE * log10(own * support)

    heads = filter(_may_head, (words[word] for word in sorted(group.words - housed)))
    best = max((s for head in heads for s in head.senses.values() if not s.guessed), key=fitness)
    return _Sensed(Group(best.lemma, group.words), best)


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


def _merged(scales: Sequence[_Sensed], bonds: Bonds) -> list[_Sensed]:
    """One sense is one scale. So are warm and hot: bound heads of one attribute and pole."""
    gone: set[_Sensed] = set()
    for one, other in combinations(scales, 2):
        a, b = one.sense, other.sense
        same_pole = a.attribute and (a.attribute, a.pole) == (b.attribute, b.pole)
        neighbours = same_pole and a.cluster != b.cluster and b.lemma in bonds[a.lemma]
        if (a.synset == b.synset or neighbours) and gone.isdisjoint((one, other)):
            less, more = sorted((other, one), key=lambda scale: len(scale.group.words))
            gone.add(less)
            more.group.words |= less.group.words
    return [scale for scale in scales if scale not in gone]


def _checked(scale: _Sensed, words: Mapping[str, Lexeme], bonds: Bonds) -> set[str]:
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
        return anchored and _is_plain(words[lemma])

    near = (word for word in bonds[group.head] if grouping.share(word, group.words, bonds) > 0.2)
    listed = set(filter(is_listed, {*group.words, *near}))
    members = listed | set(filter(is_vouched_for, group.words))
    shares = {word: grouping.share(word, members, bonds) for word in members}
    for lemma in sorted(members, key=lambda word: (word != group.head, -shares[word], word)):
        if not any(_are_opposed(words[lemma], other) for other in kept):
            kept.append(words[lemma])
    return {word.lemma for word in kept}


def _widen(scales: Sequence[_Sensed], words: Mapping[str, Lexeme], bonds: Bonds) -> None:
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
                if fits and not _opposes(word, group, words):
                    group.words.add(lemma)


def _main(group: Group, words: Mapping[str, Lexeme], bonds: Bonds) -> list[str]:
    """The few common adjectives that are most surely bound to the head and to the rest."""

    def merit(lemma: str) -> float:
        fit = bonds[lemma].get(group.head, 0) + grouping.share(lemma, group.words, bonds) / 4
        other = BY_USUAL_TAG.get(word_classes.tag(lemma), USUALLY_ANOTHER_CLASS) / 2
        return min(zipf(lemma), COMMON_ZIPF) - other + BY_FIT * log10(fit + 0.01)

    others = (word for word in sorted(group.words - {group.head}) if _is_shown(words[word]))
    return sorted([group.head, *sorted(others, key=merit, reverse=True)[: MAIN_WORDS - 1]])


def _adopt(scales: Sequence[_Sensed], words: Mapping[str, Lexeme], bonds: Bonds) -> None:
    """An adjective that is on no scale joins the one that the most of its bonds lead to."""
    holders = defaultdict(list)
    for scale in scales:
        for lemma in scale.group.words:
            holders[lemma].append(scale.group)
    for lemma in sorted(w for w in bonds.keys() - holders.keys() if _is_plain(words[w])):
        near = (group for other in sorted(bonds[lemma]) for group in holders.get(other, ()))
        shares = {group: grouping.share(lemma, group.words, bonds) for group in near}
        best = max(shares, key=shares.__getitem__, default=None)
        if best and shares[best] > MOST_BONDS and not _opposes(words[lemma], best, words):
            best.words.add(lemma)


def _is_plain(word: Lexeme) -> bool:
    """Whether a word would be read as an adjective, and has no sensitive sense."""
    other_class = word_classes.tag(word.lemma) != "JJ" and zipf(word.lemma) >= COMMON_ZIPF
    return not (other_class or flags.speaks_of_people(word))


def _opposes(word: Lexeme, group: Group, words: Mapping[str, Lexeme]) -> bool:
    return any(_are_opposed(word, words[other]) for other in group.words)


def _are_opposed(a: Lexeme, b: Lexeme) -> bool:
    if poles.are_antonyms(a, b):
        return True
    return bool(poles.opposed_senses(a, b)) and poles.wordnet_opposition(a, b) > 0


def _sense_numbers(scales: Sequence[_Sensed], bonds: Bonds) -> dict[tuple[str, _Sensed], int]:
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


def _claim(scale: _Sensed, word: str, bonds: Bonds) -> float:
    heads = (word == scale.group.head) / scale.sense.rarity
    return heads + grouping.share(word, scale.group.words, bonds)


def _unasked(
    scales: Sequence[_Sensed], words: Mapping[str, Lexeme], asked: Collection[str]
) -> Mapping[_Sensed, list[str]]:
    """A word that no model was asked about joins a scale of its cluster, if its vector lies as
    near that scale's words as theirs mostly do. One with no vector follows its synonyms.
    """
    of_cluster, centres, fits = defaultdict(list), {}, []
    of_synset: dict[str | None, _Sensed] = {}
    for scale in reversed(scales):
        members = [words[lemma] for lemma in sorted(scale.group.words)]
        points = np.array([_point(word) for word in members])
        centres[scale] = normalize([points.sum(axis=0)])[0]
        fits += (points * normalize(points.sum(axis=0) - points)).sum(axis=1).tolist()
        of_cluster[scale.sense.cluster].append(scale)
        listed = (word.senses.get(scale.sense.cluster) for word in members)
        of_synset |= {sense.synset: scale for sense in listed if sense and sense.synset}
    least, found = np.quantile(fits or [1], USUAL_FIT), defaultdict(list)
    for lemma, word in words.items():
        sense = next(iter(word.senses.values()), None)
        if lemma in asked or not sense or sense.number > 1 or word.base or not _is_fit(word):
            continue
        if " " in lemma:  # A phrase such as "not bad" is read by its parts.
            continue
        if not word.vector:
            near = [of_synset[sense.synset]] if sense.synset in of_synset else []
        else:
            fit = {scale: _point(word) @ centres[scale] for scale in of_cluster[sense.cluster]}
            near = sorted((s for s in fit if fit[s] >= least), key=lambda s: -fit[s])
        if near and not _opposes(word, near[0].group, words):
            found[near[0]].append(lemma)
    return found


def _point(word: Lexeme) -> Matrix:
    assert word.vector
    return np.asarray(np.r_[word.vector.topic, word.vector.pole] / 2**0.5)
