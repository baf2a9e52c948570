"""Pairs that the lists propose and entailment confirms, and the figures for words that follow."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from muchness.graphmodel import letter_vectors
from muchness.graphmodel.letter_vectors import MEANING_SIZE
from muchness.inference.intensity.learned import hodge
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.pretrained.static_vectors import Matrix
from muchness.training.adjectives import development
from muchness.training.adjectives.suggestions import Pair, Suggestions

# A pair is bound at this chance that a development scale with its words lists them together. A
# scale lists few of the words that would serve, so even a good pair's chance is low.
LEAST_CHANCE = 0.06
# Opposites are alike in all else. Under these log odds of entailment lie 60% of the bound pairs
# that WordNet opposes, and under 1% of those of the development scales.
LEAST_ENTAILMENT = -3.0
# A confirmed pair is at least this close, though the lists never proposed it.
LEAST_CLOSENESS = 0.002
# A word's figure is drawn toward 0 as hard as by this many average pairs.
SHRINKAGE = 0.5
# Scores level off at about this, or the many words far above good would push it below okay.
SURE_ORDER = 3.0
# In a meaning. A logistic regression on the development scales weighs states and bonds so.
STATES_SHARE = 0.75


class Bond(NamedTuple):
    """How close two words are, from 0 to 1; and whether, and how likely, they share a scale."""

    weight: float
    confirmed: bool
    chance: float


def bonds(
    suggestions: Suggestions, entailments: Mapping[Pair, float], words: Mapping[str, Lexeme]
) -> dict[Pair, Bond]:
    """The root of a pair's closeness in the lists, times that of its chance of sharing a scale.

    A logistic regression on the development scales gives that chance, from entailment and likeness.
    For a pair that the NLI model was not asked about, a ridge regression foretells its answer.
    """
    known: dict[Pair, float] = {}
    for (a, b), odds in entailments.items():
        known[min(a, b), max(a, b)] = max(odds, entailments.get((b, a), odds))
    pairs = sorted({*suggestions.pairs, *known})
    asked = np.array([pair in known for pair in pairs])
    closeness = np.array([suggestions.closeness(*pair) for pair in pairs])
    signs = np.c_[
        np.log(closeness + LEAST_CLOSENESS),
        suggestions.likenesses(pairs),
        _cosines(pairs, suggestions, words),
    ]
    answers = [known[pair] for pair in pairs if pair in known]
    all_odds = Ridge().fit(signs[asked], answers).predict(signs)
    all_odds[asked] = answers
    mates = development.mates()
    labelled = {word for pair in mates for word in pair}
    is_labelled = np.array([a in labelled and b in labelled for a, b in pairs])
    signs, is_mate = np.c_[signs, all_odds], np.array([pair in mates for pair in pairs])
    model = LogisticRegression(max_iter=500).fit(signs[is_labelled], is_mate[is_labelled])
    chances = model.predict_proba(signs)[:, 1]
    confirmed = (chances > LEAST_CHANCE) & (all_odds > LEAST_ENTAILMENT)
    weights = np.sqrt((closeness + LEAST_CLOSENESS * confirmed) * chances)
    found = map(Bond, weights.tolist(), confirmed.tolist(), chances.tolist())
    return dict(zip(pairs, found, strict=True))


def strengths(orders: Mapping[Pair, float], weights: Mapping[Pair, float]) -> dict[str, float]:
    """One figure a word from pair scores, in which the closest pairs count most."""
    words = sorted({word for pair in orders for word in pair})
    index = {word: at for at, word in enumerate(words)}
    worth = np.array([weights[pair] for pair in orders])
    ends = [(index[a], index[b]) for a, b in orders]
    gaps = np.tanh(np.array([*orders.values()]) / SURE_ORDER)
    found = hodge.rank(len(words), ends, gaps, SHRINKAGE, worth / worth.mean())
    return dict(zip(words, found.tolist(), strict=True))


def meanings(suggestions: Suggestions, found: Mapping[Pair, Bond]) -> dict[str, Matrix]:
    """Words of one pole of one scale lie close together, by the model's states and by bonds."""
    by_bonds = _spectral(suggestions.words, found)
    both = np.c_[STATES_SHARE**0.5 * suggestions.points, (1 - STATES_SHARE) ** 0.5 * by_bonds]
    return dict(zip(suggestions.words, _principal(both, 1), strict=True))


def _spectral(words: list[str], found: Mapping[Pair, Bond]) -> Matrix:
    index = {word: at for at, word in enumerate(words)}
    ends = np.array([(index[a], index[b]) for a, b in found]).T
    half = sparse.csr_array(([b.weight for b in found.values()], ends), shape=(len(words),) * 2)
    degrees = (half + half.T).sum(axis=1)
    # Regularised, so that a few words that are bound only to each other take no dimension.
    scaling = sparse.diags_array((degrees + np.median(degrees) / 4) ** -0.5)
    # A lazy walk has no negative eigenvalues, so the largest are those of close groups.
    walk = scaling @ (half + half.T) @ scaling + sparse.eye_array(len(words)) / 2
    return _principal(walk, 2)


def _principal(rows: Matrix | sparse.csr_array, power: int) -> Matrix:
    axes, sizes, _ = randomized_svd(rows, MEANING_SIZE, n_iter=12, random_state=0)
    return np.pad(normalize(axes * sizes**power), ((0, 0), (0, MEANING_SIZE - len(sizes))))


def _cosines(pairs: list[Pair], suggestions: Suggestions, words: Mapping[str, Lexeme]) -> Matrix:
    """Those of each pair's topics, and of its poles."""
    vectors = [letter_vectors.decode(words[word].letters or "") for word in suggestions.words]
    a, b = np.array([[suggestions.index[word] for word in pair] for pair in pairs]).T
    parts = (np.array([v.topic for v in vectors]), np.array([v.pole for v in vectors]))
    return np.column_stack([(part[a] * part[b]).sum(axis=1) for part in parts])
