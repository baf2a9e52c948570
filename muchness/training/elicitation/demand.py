"""How much people want a word's measure, by what a model expects after "How fast is a"."""

import math
from collections import defaultdict
from collections.abc import Callable, Set

import numpy as np

from muchness.config import packaged
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.pretrained.completion import LocalModel
from muchness.pretrained.vectors import embed
from muchness.training.elicitation import next_words
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.prompts import Prompt

WORDS_KEPT = 4000
# These are on Zipf's scale. The model names a word only if it is one token, as common ones are.
LEAST_ZIPF, ONE_TOKEN, UNNAMED = 1.8, 2.8, 3.0
# Past this frequency a word is more often abstract than it is more familiar.
ABSTRACT = 4.5
# The weights of a score, rounded from a logistic regression on the development questions.
NAMED, FREQUENT, LEANING, FAMILIAR, ROLE_OR_NAME = 0.7, 0.4, 1.3, 1.1, -1.2
RIDGE = 2.0


def ask(answers: Answers, model: Callable[[], LocalModel]) -> None:
    for measure, entry in packaged("elicitation.yaml")["measures"].items():
        next_words.ask(answers, model, _prompt(measure), entry["asked"], WORDS_KEPT)


class Demand:
    """`familiar` has the senses that a table of everyday things names."""

    def __init__(self, answers: Answers, taxonomy: Taxonomy, familiar: Set[str]):
        self._senses, self._familiar = taxonomy.senses, familiar
        self._measures = list(packaged("elicitation.yaml")["measures"])
        chances: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(self._measures)))
        for at, measure in enumerate(self._measures):
            expected = next_words.read(answers, _prompt(measure)).values()
            for word, log_chance in (pair for words in expected for pair in words.items()):
                chances[word.lower()][at] += math.exp(log_chance) / len(expected)
        # The shorter tokens are mostly the beginnings of other words.
        self.words = {
            word: np.log10(np.maximum(1e9 * row, 10**UNNAMED))
            for word, row in chances.items()
            if len(word) > 2 and taxonomy.meanings(word)
        }
        self._leanings = self._spread(taxonomy)

    def named(self, word: str, measure: str) -> float:
        """On Zipf's scale: the logarithm of the word's uses in a billion such questions."""
        row = self.words.get(word)
        return UNNAMED if row is None else float(row[self._measures.index(measure)])

    def leaning(self, sense: str, measure: str) -> float:
        """How much more than the other measures this one is asked of senses like this."""
        row = self._leanings.get(sense)
        return -0.5 if row is None else float(row[self._measures.index(measure)])

    def score(self, sense: str, measure: str, word: str = "") -> float:
        node = self._senses[sense]
        return (
            NAMED * self.named(word, measure)
            + FREQUENT * min(node.frequency or 0.0, ABSTRACT)
            + LEANING * self.leaning(sense, measure)
            + FAMILIAR * (sense in self._familiar)
            + ROLE_OR_NAME * (node.category == "person" or bool(node.instance))
        )

    def _spread(self, taxonomy: Taxonomy) -> dict[str, np.ndarray]:
        """Ridge regression from the words that the model names to all the common senses."""
        from sklearn.linear_model import Ridge

        plain = {
            first.id: row - row.mean()
            for word, row in sorted(self.words.items())
            if (first := taxonomy.meanings(word)[0]).share > 0.5
            and (self._senses[first.id].frequency or 0) > ONE_TOKEN
        }
        if not plain:
            return {}
        nodes = [
            node
            for sense, node in self._senses.items()
            if (node.frequency or 0) >= LEAST_ZIPF or sense in self._familiar
        ]
        vectors = np.hstack(
            [embed([str(node.name) for node in nodes]), embed([str(node.gloss) for node in nodes])]
        )
        known = [at for at, node in enumerate(nodes) if node.id in plain]
        fitted = Ridge(RIDGE).fit(vectors[known], [plain[nodes[at].id] for at in known])
        return dict(zip((node.id for node in nodes), fitted.predict(vectors), strict=True))


def _prompt(measure: str) -> Prompt:
    return Prompt(f"asked-{measure}", "Common questions", (), colon="")
