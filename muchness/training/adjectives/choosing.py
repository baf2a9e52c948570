"""Which adjectives are asked about. Frequency decides, never a gold set."""

from collections.abc import Collection, Iterable

from wordfreq import zipf_frequency

from muchness.english import word_classes
from muchness.loaders.adjective_figures import Figures

LEAST_ZIPF = 2.0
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


def is_open_class(word: str) -> bool:
    """WordNet lists "in" and "two" as adjectives, but nobody would look for them on a scale."""
    is_numeral = all(word_classes.tag(part) == "CD" for part in word.split("-"))
    return not is_numeral and word_classes.tag(word) not in CLOSED_CLASSES


def zipf(word: str) -> float:
    if "-" in word:
        return HYPHENATED_ZIPF * word_classes.is_listed(word)
    return zipf_frequency(word, "en")
