"""Which adjectives are asked about. Frequency and the model decide, never a gold set."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import exp

import numpy as np
from wordfreq import zipf_frequency

from muchness.english import word_classes
from muchness.graphmodel import letter_vectors
from muchness.loaders.adjective_figures import Figures
from muchness.training.adjectives.lists import NextTokens

LEAST_ZIPF = 2.0
# So many words are asked about for being common. The rest wait until the model reaches for them.
COMMONEST = 4200
# A token speaks for a word by this power of the word's cosine with the one that it follows.
SHARPNESS = 8
# wordfreq has no figure for a hyphenated word. One that the tagger lists is about this common.
HYPHENATED_ZIPF = 2.3
# A word that is usually a verb or a noun is an adjective about half the time: in Zipf steps.
OTHER_USES = 0.3
CLOSED_CLASSES = ("CC", "CD", "DT", "IN", "MD", "PDT", "PRP", "RP", "TO", "UH", "WDT")
# Extreme words resist "very", so little is asked of a word that is usually an adjective.
GRADABLE_ADJECTIVE, GRADABLE_OTHER = 0.15, 0.6


def commonest(figures: Iterable[Figures], listed: Collection[str]) -> list[str]:
    """The gradable words that WordNet lists or that fit one of its clusters, commonest first."""

    def is_wanted(word: Figures) -> bool:
        usual = word_classes.tag(word.lemma)
        least = GRADABLE_ADJECTIVE if usual == "JJ" else GRADABLE_OTHER
        known = usual == "JJ" and word_classes.is_listed(word.lemma)
        gradable = (word.lemma in listed or known) and (word.gradable or 0) >= least
        return not word.base and (gradable or bool(word.clusters))

    def urgency(word: Figures) -> float:
        return zipf(word.lemma) - OTHER_USES * (word_classes.tag(word.lemma) != "JJ")

    found = [word for word in figures if is_wanted(word) and zipf(word.lemma) >= LEAST_ZIPF]
    return [word.lemma for word in sorted(found, key=lambda word: (-urgency(word), word.lemma))]


def reached_for(
    wanted: Sequence[str],
    figures: Iterable[Figures],
    stronger: Mapping[str, NextTokens],
    first_tokens: Mapping[str, str],
) -> list[str]:
    """The words, those first whose first token the model writes after words like them."""
    vectors = {row.lemma: letter_vectors.decode(row.vector) for row in figures if row.vector}
    points = {word: np.r_[v.topic, v.pole] / 2**0.5 for word, v in vectors.items()}
    before = defaultdict(list)
    for word in sorted(stronger.keys() & points.keys()):
        for token, value in stronger[word].items():
            before[token].append((word, exp(value)))

    def demand(word: str) -> float:
        near = ((points[word] @ points[a], chance) for a, chance in before[first_tokens[word]])
        total = sum(max(cosine, 0) ** SHARPNESS * chance**0.5 for cosine, chance in near)
        return float(total * 10 ** (zipf(word) / 2))

    return sorted((word for word in wanted if word in points), key=demand, reverse=True)


def is_open_class(word: str) -> bool:
    """WordNet lists "in" and "two" as adjectives, but nobody would look for them on a scale."""
    is_numeral = all(word_classes.tag(part) == "CD" for part in word.split("-"))
    return not is_numeral and word_classes.tag(word) not in CLOSED_CLASSES


def zipf(word: str) -> float:
    if "-" in word:
        return HYPHENATED_ZIPF * word_classes.is_listed(word)
    return zipf_frequency(word, "en")
