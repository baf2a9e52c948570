"""Looking for a word: the stored ladders of an adjective, and the words above or below it."""

from collections.abc import Iterator
from itertools import chain, groupby
from math import log
from typing import NamedTuple

from muchness.english import word_classes
from muchness.inference.intensity.learned.flags import speaks_of_people
from muchness.inference.intensity.learned.scorer import Scorer
from muchness.inference.intensity.learned.terms import GradedTerm
from muchness.inference.intensity.ordering.ranking import are_opposites
from muchness.queries import Reader
from muchness.results import Alternative, Ladder

# In log odds. Words of less merit are mostly synonyms, or of another sense. Without them, the first
# ten lose 2% of the development pairs.
LEAST_MERIT = -1.75


class LadderRow(NamedTuple):
    id: str
    name: str
    attribute: str | None
    confidence: float | None
    sense: int
    rank: int
    lemma: str
    frequency: float | None
    flag: str | None
    minor: bool | None


def ladders(
    reader: Reader, term: GradedTerm, everything: bool, minor: bool = False
) -> list[Ladder]:
    """The ladders that hold a word or else its plain form, that of its everyday sense first."""
    typed = (term.text, term.word.lemma)
    rows = next(filter(None, (reader.typed(LadderRow, "ladders", word=w) for w in typed)), [])
    shown = [
        row
        for row in rows
        if everything or row.lemma in typed or not (row.flag or (row.minor and not minor))
    ]
    found = []
    for _, group in groupby(shown, lambda row: row.id):
        held = sorted(group, key=lambda row: (row.rank, -(row.frequency or 0)))
        order = [[row.lemma for row in rung] for _, rung in groupby(held, lambda row: row.rank)]
        if len(held) > 1:
            scale = held[0]
            found.append(Ladder(scale.id, scale.name, order, scale.attribute, scale.confidence))
    return found


def alternatives(scorer: Scorer, term: GradedTerm, way: int, everything: bool) -> list[Alternative]:
    """Stronger words if `way` is 1, and weaker if it is -1, the likeliest to serve first.

    A word serves if it is akin to the one asked about, and does lie that way. Ordinary words come
    before flagged ones.
    """
    reader, words = scorer.vocabulary.reader, scorer.vocabulary.words
    held = ladders(reader, term, everything, minor=True)
    browse = held and not speaks_of_people(term.word)
    near = reader.typed(_lemma, "adjectives_near", word=term.word.lemma) if browse else []
    on_ladders = {text for ladder in held for rung in ladder.order for text in rung}
    words.fetch([*near, *on_ladders])
    offers = chain(
        *(_along(scorer, term, ladder, way) for ladder in held),
        _nearby(scorer, term, [text for text in near if text not in on_ladders], way),
    )
    # A word's nth sense is meant about 1/n as often as its first. Neighbours rank as the second.
    sense = {ladder.name: number for number, ladder in enumerate(held, 1)}
    has_lists = bool(term.word.vector and term.word.vector.meaning)
    found: dict[str, tuple[tuple[bool, float], Alternative]] = {}
    for other, scale, steps in offers:
        own = other.own or other.word
        judged = scorer.judge(term, other, explain=False)
        chance = judged.chances.of("<" if way > 0 else ">")
        if chance > 0.5 and (everything or not own.flag) and not are_opposites(scorer, term, other):
            merit = scorer.kinship(term.word, other.word, way) + log(chance)
            if has_lists and merit < LEAST_MERIT and not (everything or judged.stated):
                continue
            merit -= log(sense.get(scale, 2))
            item = Alternative(other.text, scale, steps, own.frequency, round(chance, 3))
            found.setdefault(other.text, ((bool(own.flag), -merit), item))
    return [item for _, item in sorted(found.values(), key=lambda ranked: ranked[0])]


def _lemma(lemma: str) -> str:
    return lemma


def _along(
    scorer: Scorer, term: GradedTerm, ladder: Ladder, way: int
) -> Iterator[tuple[GradedTerm, str, int]]:
    """A word on the term's own rung is one step away, should it prove likely to differ."""
    place = {text: at for at, rung in enumerate(ladder.order) for text in rung}
    start = place.get(term.text, place.get(term.word.lemma, 0))
    for text, at in place.items():
        if (steps := way * (at - start)) >= 0 and (other := scorer.vocabulary.term(text)):
            yield other, ladder.name, max(1, steps)


def _nearby(
    scorer: Scorer, term: GradedTerm, near: list[str], way: int
) -> Iterator[tuple[GradedTerm, str, int]]:
    for other in filter(None, map(scorer.vocabulary.term, near)):
        a, b = term.word, other.word
        # Such words as "very" and "enough" are adjectives too, but seldom.
        fits = not speaks_of_people(b) and not word_classes.is_adverb(other.text)
        if fits and scorer.share_a_scale(term, other) and not scorer.round_the_middle(term, other):
            gap = way * scorer.judge(term, other, explain=False).score
            yield other, f"words used like {a.lemma}", max(1, round(gap / scorer.weights.step))
