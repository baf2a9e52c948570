"""Pairs of adjectives to learn from. None comes from a test set.

Each kind of evidence in turn supplies the labels, and is hidden from the model for those pairs, so
that a source's weight says how well it predicts the *other* sources.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from muchness.evaluation import gold
from muchness.inference.intensity.learned import poles, signals
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.inference.intensity.learned.vocabulary import Vocabulary
from muchness.training.adjectives.development import half_scales

LEAST_ZIPF = 2.5
# Unless WordNet puts them together, words must be this alike to be taken for scale-mates.
ALIKE = 0.5
MOST_PAIRS = 500
# The signals that may give a label, the size of value that makes one, and the signals that are then
# hidden. Where none is named, all that the labelling source says is hidden.
LABELLERS = {
    "gloss": (0.3, {"gloss", "definition", "mild definition"}),
    "lexicon": (0.2, set()),
    "paraphrase": (1.0, {"paraphrase"}),
    "pattern": (0.5, {"pattern"}),
}
DEVELOPMENT, MODEL_LABELLED = "development", "model-labelled"


@dataclass(frozen=True)
class Example:
    """`a` is weaker than `b`, or as strong if `tied`. `share` is its weight within its labeller."""

    labeller: str
    a: Lexeme
    b: Lexeme
    hidden_signals: frozenset[str] = frozenset()
    hidden_source: str | None = None
    tied: bool = False
    share: float = 1.0

    def values(self, vocabulary: Vocabulary) -> dict[str, float]:
        values: dict[str, float] = defaultdict(float)
        for name, found in signals.findings(vocabulary, self.a, self.b):
            if name not in self.hidden_signals and found.source != self.hidden_source:
                values[name] += found.value
        return values


def distant(vocabulary: Vocabulary) -> list[Example]:
    """A seeded sample from each labeller, of common scale-mates."""
    found: dict[str, list[Example]] = {name: [] for name in LABELLERS}
    for a, b in neighbours(vocabulary):
        if not _are_scale_mates(a, b):
            continue
        for name, finding in signals.findings(vocabulary, a, b):
            if name in LABELLERS and abs(finding.value) >= LABELLERS[name][0]:
                hidden = frozenset(LABELLERS[name][1])
                weak, strong = (a, b) if finding.value > 0 else (b, a)
                source = None if hidden else finding.source
                found[name].append(Example(name, weak, strong, hidden, source))
    chance = random.Random(0)
    return [e for held in found.values() for e in chance.sample(held, min(len(held), MOST_PAIRS))]


def development(vocabulary: Vocabulary) -> Iterator[Example]:
    """The development scales of de Melo and Bansal (2013), and the model-labelled ones.

    Each scale counts about the same.
    """
    scales = [(DEVELOPMENT, scale.groups) for scale in gold.demelo_dev()]
    for labeller, groups in (*scales, *((MODEL_LABELLED, scale) for scale in half_scales())):
        words = [
            (rank, word)
            for rank, group in enumerate(groups)
            for lemma in group
            if (word := vocabulary.words.get(lemma)) and word.has_evidence and not word.base
        ]
        for (low, a), (high, b) in combinations(words, 2):
            yield Example(labeller, a, b, tied=low == high, share=1 / len(words))


def common_words(vocabulary: Vocabulary) -> list[Lexeme]:
    return [
        word
        for word in vocabulary.words.everything()
        if word.vector
        and not word.base
        and (word.frequency or 0) >= LEAST_ZIPF
        and (word.gradable or 0) > 0.5
    ]


def neighbours(vocabulary: Vocabulary) -> list[tuple[Lexeme, Lexeme]]:
    """The pairs of common words that an edge or a cluster joins."""
    words = {word.lemma: word for word in common_words(vocabulary)}
    clusters: dict[str, list[str]] = {}
    pairs: set[Sequence[str]] = set()
    for lemma, word in words.items():
        others = {*word.paraphrases, *word.patterns} & words.keys() - {lemma}
        pairs.update(tuple(sorted((lemma, other))) for other in others)
        for cluster in word.senses:
            pairs.update((other, lemma) for other in clusters.setdefault(cluster, []))
            clusters[cluster].append(lemma)
    return [(words[a], words[b]) for a, b in sorted(map(tuple, pairs))]


def _are_scale_mates(a: Lexeme, b: Lexeme) -> bool:
    if poles.opposed_senses(a, b) or poles.agreement(a, b) < 0:
        return False
    return bool(poles.shared_senses(a, b)) or (poles.likeness(a, b) or 0) >= ALIKE
