"""Which of a word's senses people mean when they ask how much: a conditional logit model."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special
from wordfreq import zipf_frequency

from muchness.inference.quantities.senses.resolver import THINGS
from muchness.pretrained import static_vectors
from muchness.pretrained.vectors import embed
from muchness.training.senses.synsets import Concept, WordNet

Floats = NDArray[np.float64]
KINDS = (*sorted(THINGS), "person", "substance", "location")
# Senses that may outbid the thing itself, or lose to it: a chicken as meat, a pear tree.
CLASSES: tuple[str, ...] = (
    "meat.n.01",
    "seafood.n.01",
    "produce.n.01",
    "woody_plant.n.01",
    "herb.n.01",
)
CLASSES += ("plant_part.n.01", "instrumentality.n.03", "structure.n.01", "clothing.n.01")
# SemCor settles a word's sense where it tags the word this often, and mostly in one sense.
SETTLED_USES, SETTLED_SHARE = 12, 0.7
SETTLED_STEP = 10  # With more of them, cross-validation shows abstract senses outbidding things.
PENALTY = 0.5


class Everyday:
    """Fitted on nouns whose everyday sense is given, and on the words that SemCor settles."""

    def __init__(
        self,
        wordnet: WordNet,
        given: Sequence[tuple[str, str]],
        household: Set[str],
        foods: Set[str],
        animals: Set[str],
    ):
        """`household` has the senses that a table of household things names, and `foods`
        the words that a table of foods does. People rate what `animals` name as alive.
        """
        self._wordnet, self._household, self._foods = wordnet, household, foods
        self._animals, concepts = animals, wordnet.concepts
        self._kinds = Counter(above for c in concepts.values() for above in c.hypernyms)
        senses = {sense for found in wordnet.senses["noun"].values() for sense in found}
        senses.update(*(concepts[sense].hypernyms for sense in list(senses)))
        self._vectors = static_vectors.of({t for sense in senses for t in _tokens(concepts[sense])})
        self._centre = np.mean(list(self._vectors.values()), axis=0)
        nouns, words = wordnet.senses["noun"], {word for word, _ in given}
        examples = [(word, sense) for word, sense in given if sense in nouns.get(word, ())]
        settled = [word for word in self._settled() if word not in words]
        examples += [(word, nouns[word][0]) for word in settled[::SETTLED_STEP]]
        features = self._features([word for word, _ in examples])
        self._weights = _fit([(features[w], nouns[w].index(sense)) for w, sense in examples])

    def shares(self, nouns: Sequence[str]) -> dict[str, dict[str, float]]:
        """For each noun, the chance of each of its senses."""
        senses = self._wordnet.senses["noun"]
        features = self._features([noun for noun in nouns if senses[noun][1:]])
        chances = {noun: special.softmax(rows @ self._weights) for noun, rows in features.items()}
        return {
            noun: dict(zip(senses[noun], map(float, chances.get(noun, [1.0])), strict=True))
            for noun in nouns
        }

    def _settled(self) -> Iterator[str]:
        uses = self._wordnet.uses
        for word, senses in self._wordnet.senses["noun"].items():
            total = uses[word, "noun", 0]
            if (
                senses[1:]
                and total >= SETTLED_USES
                and uses[word, "noun", 1] >= SETTLED_SHARE * total
            ):
                yield word

    def _features(self, nouns: Sequence[str]) -> dict[str, Floats]:
        """A row for each sense. The last column is how well its gloss fits a photo of the noun."""
        senses = self._wordnet.senses["noun"]
        ids = sorted({sense for noun in nouns for sense in senses[noun]})
        glosses = dict(zip(ids, embed([self._wordnet.concepts[s].gloss for s in ids]), strict=True))
        pictures = embed([f"a photo of a {noun}" for noun in nouns])
        return {
            noun: np.array(
                [
                    [*self._of_sense(noun, number, sense), 10 * glosses[sense] @ picture]
                    for number, sense in enumerate(senses[noun], 1)
                ]
            )
            for noun, picture in zip(nouns, pictures, strict=True)
        }

    def _of_sense(self, word: str, number: int, sense: str) -> list[float]:
        concept, classes = self._wordnet.concepts[sense], self._wordnet.lineage(sense)
        above = [self._wordnet.concepts[up] for up in concept.hypernyms[:1]]
        uses, total = (self._wordnet.uses[word, "noun", n] for n in (number, 0))
        synonyms = [other.lower() for other in concept.words if other.lower() != word]
        siblings = [other for other in self._wordnet.senses["noun"][word] if other != sense]
        is_thing = concept.category in THINGS
        return [
            math.log1p(uses),
            uses / (total + 3),
            is_thing * math.log1p(uses),
            math.log(number),
            number == 1,
            concept.words[0].lower() == word,
            word not in concept.words,
            concept.is_name,
            sense in self._household,
            word in self._foods and concept.category == "food",
            3 * (word in self._animals and concept.category == "animal"),
            not synonyms,
            any(other.endswith(f" {word}") or other.startswith(f"{word} ") for other in synonyms),
            math.log1p(self._kinds[sense]),
            word in _tokens_of(concept.gloss),
            concept.gloss.startswith("("),
            math.log(len(concept.gloss)),
            any(other in classes for other in siblings),
            10 * self._likeness(word, _tokens_of(concept.gloss)),
            10 * self._likeness(word, [t for w in synonyms for t in _tokens_of(w)]),
            10 * self._likeness(word, [t for up in above for t in _tokens(up)]),
            *(concept.category == kind for kind in KINDS),
            *(name in classes for name in CLASSES),
        ]

    def _likeness(self, word: str, tokens: list[str]) -> float:
        """A word's vector is mostly that of its commonest sense. Rare tokens count for more."""
        known = [token for token in tokens if token != word and token in self._vectors]
        if not known or word not in self._vectors:
            return 0.0
        weights = [max(7 - zipf_frequency(token, "en"), 0.1) for token in known]
        text = np.average([self._vectors[token] for token in known], axis=0, weights=weights)
        one, other = text - self._centre, self._vectors[word] - self._centre
        return float(one @ other / np.linalg.norm(one) / np.linalg.norm(other))


def _tokens(concept: Concept) -> list[str]:
    return _tokens_of(" ".join([*concept.words, concept.gloss]))


def _tokens_of(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text.lower())


def _fit(examples: list[tuple[Floats, int]]) -> Floats:
    """Maximum likelihood with a ridge penalty. An example is some features, and the choice."""

    def loss(weights: Floats) -> tuple[float, Floats]:
        total, slope = PENALTY * weights @ weights, 2 * PENALTY * weights
        for features, chosen in examples:
            scores = features @ weights
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            total -= math.log(chances[chosen])
            slope += chances @ features - features[chosen]
        return float(total), slope

    start = np.zeros(examples[0][0].shape[1])
    fitted: Floats = optimize.minimize(loss, start, jac=True, method="L-BFGS-B").x
    return fitted
