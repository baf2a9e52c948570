"""How much people want each question answered, so that the commonest are asked first."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from itertools import chain

import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge

from muchness.config import measures, packaged
from muchness.evaluation.items import Magnitude
from muchness.inference.quantities.senses.resolver import Resolver
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.pretrained.completion import LocalModel
from muchness.training.elicitation import next_words
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.names import Names
from muchness.training.elicitation.prompts import Prompt
from muchness.training.elicitation.questions import Question
from muchness.training.elicitation.states import SIZE, Floats, States
from muchness.training.senses.additions import YOUNG

WORDS_KEPT = 4000
# These are on Zipf's scale. The model names a word only if it is one token, as common ones are.
ONE_TOKEN, UNNAMED = 2.8, 3.0
# Past this frequency a word is more often abstract than it is more familiar.
ABSTRACT = 4.0
# In log odds: a second question about a sense tells less.
REPEATED = 2.5
LEAST_EXAMPLES = 10
# The regressions set the development questions against one in so many of the rest.
THINNING = 10
STATE_WEIGHT = 2.0  # Against the regressions' penalty, by cross-validation.
# The measures that are wanted of a new name, each with the share of its quota that those get.
OF_NEW_NAMES = {"mass": 1.0, "currency": 0.6, "length": 0.4, "voltage": 1.0, "volume": 0.6}
# So many products are asked about for each portion or young animal, whose like tell less of it.
PRODUCTS_FOR_ANOTHER = 0.5


def ask(answers: Answers, model: Callable[[], LocalModel]) -> None:
    """What the model expects after an opening such as "How fast is a"."""
    for measure, entry in packaged("elicitation.yaml")["measures"].items():
        next_words.ask(answers, model, _prompt(measure), entry["asked"], WORDS_KEPT)


class Demand:
    """`familiar` has the senses that a table of everyday things names, and `states` is by sense."""

    def __init__(self, answers: Answers, taxonomy: Taxonomy, familiar: Set[str], states: States):
        self._taxonomy, self._familiar, self._states = taxonomy, familiar, states
        self._entries = packaged("elicitation.yaml")["measures"]
        self._columns = {measure: at for at, measure in enumerate(self._entries)}
        chances: dict[str, Floats] = defaultdict(lambda: np.zeros(len(self._columns), np.float32))
        for measure, at in self._columns.items():
            expected = next_words.read(answers, _prompt(measure)).values()
            for word, log_chance in (pair for words in expected for pair in words.items()):
                chances[word.lower()][at] += math.exp(log_chance) / len(expected)
        # The shorter tokens are mostly the beginnings of other words.
        self._named = {
            word: np.log10(np.maximum(1e9 * row, 10**UNNAMED))
            for word, row in chances.items()
            if len(word) > 2 and taxonomy.meanings(word)
        }
        self._leanings = self._spread()

    def priorities(
        self, questions: Sequence[Question], development: Iterable[Magnitude]
    ) -> Iterator[tuple[Question, float]]:
        """0 for the last of a measure's first round, and -1 for the last of its tenth.

        One logistic regression learns what the development questions have in common. One for each
        measure then adds what its own have in their states.
        """
        examples = {(measures.named(item.dimension).name, item.word) for item in development}
        is_example = np.array([(q.measure, q.word) in examples for q in questions])
        is_fitted = is_example | (np.arange(len(questions)) % THINNING == 0)
        columns = np.array([self._columns[question.measure] for question in questions])
        blank = np.zeros(SIZE, np.float32)
        states = STATE_WEIGHT * np.array([self._states.get(q.sense, blank) for q in questions])
        signs = ([*map(self._signs, questions)], np.eye(len(self._columns))[columns], states)
        scores = _log_odds(np.hstack(signs, dtype=np.float32), is_example, is_fitted)
        for measure, column in self._columns.items():
            at = np.flatnonzero(columns == column)
            own, odds = [questions[place] for place in at.tolist()], scores[at]
            if is_example[at].sum() >= LEAST_EXAMPLES:
                odds = _log_odds(np.c_[odds, states[at]], is_example[at], is_fitted[at])
            covered = set()
            for place in np.argsort(-odds, stable=True):
                odds[place] -= REPEATED * (own[place].sense in covered)
                covered.add(own[place].sense)
            for rank, place in enumerate(np.argsort(-odds, stable=True), 1):
                yield own[place], math.log10(self._entries[measure]["quota"] / rank)

    def _signs(self, question: Question) -> list[float]:
        sense, column = question.sense, self._columns[question.measure]
        node, named = self._taxonomy.senses[sense], self._named.get(question.word)
        return [
            UNNAMED if named is None else named[column],
            self._leanings[sense][column] if sense in self._leanings else 0.0,
            min(node.frequency or 0.0, ABSTRACT),
            math.log10(sum(question.senses.values())),
            sense in self._familiar,
            node.category == "person" or bool(node.instance),
            measures.named(question.measure).is_typical_of(self._taxonomy.classes(sense)),
            not question.word,
            " " in question.word,
            question.subject == node.word,
        ]

    def _spread(self) -> dict[str, Floats]:
        """How much more than the other measures each is asked of senses like one, by ridge
        regression from the words that the model names.
        """
        plain = {
            first.id: row - row.mean()
            for word, row in sorted(self._named.items())
            if (first := self._taxonomy.meanings(word)[0]).share > 0.5
            and first.id in self._states
            and (self._taxonomy.senses[first.id].frequency or 0) > ONE_TOKEN
        }
        if not plain:
            return {}
        fitted = Ridge().fit([self._states[sense] for sense in plain], [*plain.values()])
        return dict(zip(self._states, fitted.predict([*self._states.values()]), strict=True))


def of_new_names(
    questions: Iterable[Question], taxonomy: Taxonomy, names: Names
) -> Iterator[tuple[Question, float]]:
    """Text seldom has a product, a portion or a young animal, so each has rounds of its own."""
    entries, ranks = packaged("elicitation.yaml")["measures"], _ranks(taxonomy, names)
    for question in questions:
        sense, measure = question.sense, measures.named(question.measure)
        if not (sense in ranks and question.word and measure.name in OF_NEW_NAMES):
            continue
        if measure.name == "mass" or measure.is_typical_of(taxonomy.classes(sense)):
            quota = entries[measure.name]["quota"] * OF_NEW_NAMES[measure.name]
            yield question, math.log10(quota / ranks[sense])


def _ranks(taxonomy: Taxonomy, names: Names) -> dict[str, float]:
    def senses(phrases: Iterable[str]) -> dict[str, None]:
        return dict.fromkeys(m.id for text in phrases for m in Resolver(taxonomy).senses(text)[:1])

    nodes = taxonomy.senses
    listed = names.portions(sorted({node.word for node in nodes.values()})).values()
    others = {*senses(chain.from_iterable(listed))}
    others |= {s for s, node in nodes.items() if not node.offset and node.category == "quantity"}
    others |= {s for s, node in nodes.items() if node.hypernym == YOUNG}
    commonest = sorted(others, key=lambda sense: (-(nodes[sense].frequency or 0), sense))
    ranks: dict[str, float] = {
        sense: rank for rank, sense in enumerate(senses(names.products()), 1)
    }
    return ranks | {sense: PRODUCTS_FOR_ANOTHER * rank for rank, sense in enumerate(commonest, 1)}


def _log_odds(signs: np.ndarray, is_example: np.ndarray, is_fitted: np.ndarray) -> np.ndarray:
    model = LogisticRegression(solver="newton-cholesky")
    model.fit(signs[is_fitted].astype(float), is_example[is_fitted])
    return np.asarray(model.decision_function(signs))


def _prompt(measure: str) -> Prompt:
    return Prompt(f"asked-{measure}", "Common questions", (), colon="")
