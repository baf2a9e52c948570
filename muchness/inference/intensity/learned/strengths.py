"""One strength for each word, so that no set of comparisons can run in a circle."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import copysign
from statistics import fmean

from muchness.inference.intensity.learned import hodge, poles
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.inference.intensity.learned.scorer import Scorer
from muchness.inference.intensity.learned.signals import OF_SINGLE_WORDS

AVERAGE_ZIPF = 3.0
# A word's own figures count as much as this many of its pairs. Held-out pairs from SO-CAL, JJGRAPH
# and Web 1T are ordered about equally well from 0.3 to 4.
WORTH_OF_OWN_FIGURES = 4.0


def fitted(words: Sequence[Lexeme], scorer: Scorer) -> dict[str, float]:
    """The strengths whose differences best fit the pairs' scores, by least squares (HodgeRank).

    Each word starts from its score against an average word, which is all that a word with no pairs
    has.
    """
    usual = _usual_ratings(words)
    averages = [_average_beside(word, usual) for word in words]
    start = [scorer.direct(*pair) for pair in zip(averages, words, strict=True)]
    # What single words' figures say of a pair is in their starts already, so it is not read again.
    pairs = _pairs(words)
    paired = {at for pair in pairs for at in pair}
    rest = {at: scorer.direct(averages[at], words[at], OF_SINGLE_WORDS) for at in paired}
    surprises = [
        scorer.direct(words[a], words[b], OF_SINGLE_WORDS) - (rest[b] - rest[a]) for a, b in pairs
    ]
    found = start + hodge.rank(len(words), pairs, surprises, WORTH_OF_OWN_FIGURES)
    return {
        word.lemma: round(value, 2) + 0.0 for word, value in zip(words, found.tolist(), strict=True)
    }


def _usual_ratings(words: Sequence[Lexeme]) -> dict[str, float]:
    sizes = defaultdict(list)
    for rating in (rating for word in words for rating in word.ratings.values()):
        sizes[rating.source].append(abs(rating.value))
    return {source: fmean(held) for source, held in sizes.items()}


def _average_beside(word: Lexeme, usual: Mapping[str, float]) -> Lexeme:
    """A word of the same polarity, which each source of the word's figures finds average."""
    ratings = {
        source: rating._replace(value=copysign(usual[source], rating.value))
        for source, rating in word.ratings.items()
    }
    return Lexeme("", AVERAGE_ZIPF, ratings=ratings, scores=dict.fromkeys(word.scores, 0.0))


def _pairs(words: Sequence[Lexeme]) -> list[tuple[int, int]]:
    """The pairs that may have evidence of their own, and are not opposites, by index."""
    index = {word.lemma: at for at, word in enumerate(words)}
    found, rated = set(), defaultdict(list)
    for at, word in enumerate(words):
        heads = (sense.head for sense in word.senses.values() if word.frequency)
        others = {
            *word.suggestions,
            *word.preferences,
            *word.paraphrases,
            *word.patterns,
            *heads,
        } & index.keys()
        found |= {(min(at, index[other]), max(at, index[other])) for other in others}
        for cluster in word.senses if word.ratings else ():
            rated[cluster].append(at)
    found.update(pair for members in rated.values() for pair in combinations(members, 2))
    return [
        (a, b)
        for a, b in sorted(found)
        if a != b and not poles.are_opposed_in_wordnet(words[a], words[b])
    ]
