"""What a build derives for adjectives: flags, strengths, and each scale as a ladder of rungs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, pairwise, permutations
from textwrap import shorten
from typing import NamedTuple

from muchness.english import sensitive
from muchness.graphmodel.schema import Adjective, OnScale, Quality, Row, Scale, WeakerThan
from muchness.inference.intensity.learned import flags, strengths
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.inference.intensity.learned.scorer import Scorer
from muchness.inference.intensity.learned.terms import GradedTerm
from muchness.inference.intensity.learned.vocabulary import Vocabulary
from muchness.inference.intensity.learned.weights import PARAMETER
from muchness.inference.intensity.ordering import rungs
from muchness.queries import Reader

LONGEST_GLOSS = 60
# The chance of their order at which two words get rungs of their own. It keeps the rungs few.
APART = 0.55


class Member(NamedTuple):
    """`sense` is 1 if the quality is the word's everyday one."""

    lemma: str
    quality: str
    sense: int
    minor: bool | None


class OrderedQuality(NamedTuple):
    quality: Quality
    terms: Mapping[str, GradedTerm]
    order: list[list[str]]
    judged: rungs.Judgements


def derive(reader: Reader) -> Iterator[Row]:
    """No language model is consulted, so a build needs none."""
    if reader.parameter(PARAMETER) is None:
        return
    vocabulary = Vocabulary(reader)
    scorer, words = Scorer(vocabulary), vocabulary.words.everything()
    fitted = strengths.fitted([w for w in words if w.has_evidence and not w.base], scorer)
    for word in words:  # A server holds what was derived before, which must count for nothing.
        word.strength, word.flag = fitted.get(word.lemma), flags.flag_of(word, vocabulary)
        word.scales.clear()
        if word.strength is not None or word.flag:
            yield Adjective(word.lemma, strength=word.strength, flag=word.flag)
    senses = _members(vocabulary, words)
    qualities = reader.typed(Quality, "all_qualities")
    ordered = [_ordered(scorer, quality, senses[quality.id]) for quality in qualities]
    ladders = [ladder for ladder in ordered if len(ladder.order) > 1]
    for ladder, scale in zip(ladders, _scales(ladders), strict=True):
        yield scale
        held = senses[scale.id]
        for rank, rung in enumerate(ladder.order, 1):
            yield from (OnScale(w, scale.id, rank, held[w].sense, held[w].minor) for w in rung)
        yield from _steps(ladder, scale.id, {word for word in held if not held[word].minor})


def _members(vocabulary: Vocabulary, words: Sequence[Lexeme]) -> dict[str, dict[str, Member]]:
    """Each quality's words. One that the user has ordered is never minor.

    A word that has no quality takes those of the words that the user set it against.
    """
    held: dict[str, list[Member]] = defaultdict(list)
    for member in vocabulary.reader.typed(Member, "all_quality_words"):
        held[member.lemma].append(member)
    members: dict[str, dict[str, Member]] = defaultdict(dict)
    for word in words:
        own, stated = held.get(word.lemma, []), vocabulary.statements.neighbours(word.lemma)
        if stated and not own:
            term = vocabulary.term(word.lemma)
            anchors = [term.word.lemma] if term and term.word is not word else sorted(stated)
            own = [member for anchor in anchors for member in held.get(anchor, ())]
        for member in own:
            member = member._replace(minor=None) if stated else member
            members[member.quality].setdefault(word.lemma, member)
    return members


def _scales(ladders: Sequence[OrderedQuality]) -> Iterator[Scale]:
    """A scale is named by its head, with its attribute or else its definition."""
    ids = {ladder.quality.id for ladder in ladders}
    taken: Counter[str] = Counter()
    for ladder in ladders:
        quality = ladder.quality
        head, about = quality.head, quality.attribute or quality.head
        if about == head or f"{head} ({about})" in taken:
            about = _shortened(quality.gloss)
        name = head if sensitive.is_offensive(about) else f"{head} ({about})"
        taken[name] += 1
        name += f" {taken[name]}" if taken[name] > 1 else ""
        opposite = quality.opposite if quality.opposite in ids else None
        confidence = _confidence(ladder)
        yield Scale(quality.id, name, head, quality.attribute, opposite, quality.gloss, confidence)


def _ordered(scorer: Scorer, quality: Quality, texts: Iterable[str]) -> OrderedQuality:
    """Neighbours share a rung unless their order is clear."""
    terms = {text: term for text in sorted(texts) if (term := scorer.vocabulary.term(text))}
    pairs = combinations(terms.values(), 2)
    judged = {(a.text, b.text): scorer.judge(a, b, explain=False) for a, b in pairs}
    # The seeded search alone: what the solver finds in a time limit depends on the machine.
    order = rungs.order([*terms], judged, lambda chances: chances.weaker - APART, seconds=0).groups
    return OrderedQuality(quality, terms, order, judged)


def _confidence(ladder: OrderedQuality) -> float | None:
    """A shared rung says only that no order is likely, so its pairs are not counted."""
    together = {pair for rung in ladder.order for pair in permutations(rung, 2)}
    apart = {pair: found for pair, found in ladder.judged.items() if pair not in together}
    return rungs.confidence_of(ladder.order, apart)


def _steps(ladder: OrderedQuality, scale: str, main: set[str]) -> Iterator[WeakerThan]:
    """Joining each word to the commonest of the next rung keeps the edges as few as the words.

    The words that are shown are joined among themselves too, so hiding others breaks no chain.
    """
    ordinary = {text for text, term in ladder.terms.items() if term.own and not term.own.flag}
    chains = (
        filter(None, ([text for text in rung if text in shown] for rung in ladder.order))
        for shown in (ladder.terms.keys(), ordinary, ordinary & main)
    )
    steps = set()
    for lower, upper in (pair for chain in chains for pair in pairwise(chain)):
        low, high = (_commonest([ladder.terms[text] for text in rung]) for rung in (lower, upper))
        steps |= {*((a, high) for a in lower), *((low, b) for b in upper)}
    for a, b in sorted(steps):
        found = rungs.between(ladder.judged, a, b)
        yield WeakerThan(a, b, scale, found.score, round(found.chances.weaker, 3), "best")


def _commonest(terms: Sequence[GradedTerm]) -> str:
    return max(terms, key=lambda term: (not term.word.flag, term.word.frequency or 0)).text


def _shortened(gloss: str) -> str:
    clause = re.sub(r"\([^)]*\)", "", gloss).split(";")[0]
    return shorten(clause, LONGEST_GLOSS, placeholder="…")
