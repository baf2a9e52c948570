"""Pairs that the lists propose and entailment confirms, and the figures for words that follow."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit
from sklearn.linear_model import Ridge
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from muchness.graphmodel import letter_vectors
from muchness.graphmodel.letter_vectors import MEANING_SIZE
from muchness.inference.intensity.learned import hodge
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.pretrained.static_vectors import Matrix
from muchness.training.adjectives.suggestions import Pair, Suggestions

# A pair is confirmed if one word more likely entails the other than not.
CONFIRMED = 0.0
# An answer that is only foretold must be surer, and the lists must have proposed the pair.
FORETOLD, LEAST_FORETOLD_CLOSENESS = 0.7, 0.0005
# The classifier is overconfident on bare words, so its log odds are divided by this.
TEMPERATURE = 2.0
# A confirmed pair is at least this close, though the lists never proposed it.
LEAST_CLOSENESS = 0.002
# A word's figure is drawn toward 0 as hard as by this many average pairs.
SHRINKAGE = 0.5
# Scores level off at about this, or the many words far above good would push it below okay.
SURE_ORDER = 3.0


class Bond(NamedTuple):
    """How close two words are, from 0 to 1, and whether they are taken to share a scale."""

    weight: float
    confirmed: bool


def bonds(
    suggestions: Suggestions, entailments: Mapping[Pair, float], words: Mapping[str, Lexeme]
) -> dict[Pair, Bond]:
    """The root of a pair's closeness in the lists, times the chance that one entails the other.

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
    foretold = (all_odds > FORETOLD) & (closeness >= LEAST_FORETOLD_CLOSENESS)
    confirmed = np.where(asked, all_odds > CONFIRMED, foretold)
    weights = np.sqrt(closeness + LEAST_CLOSENESS * confirmed) * expit(all_odds / TEMPERATURE)
    return dict(zip(pairs, map(Bond, weights.tolist(), confirmed.tolist()), strict=True))


def strengths(orders: Mapping[Pair, float], weights: Mapping[Pair, float]) -> dict[str, float]:
    """One figure a word from pair scores, in which the closest pairs count most."""
    words = sorted({word for pair in orders for word in pair})
    index = {word: at for at, word in enumerate(words)}
    worth = np.array([weights[pair] for pair in orders])
    ends = [(index[a], index[b]) for a, b in orders]
    gaps = np.tanh(np.array([*orders.values()]) / SURE_ORDER)
    found = hodge.rank(len(words), ends, gaps, SHRINKAGE, worth / worth.mean())
    return dict(zip(words, found.tolist(), strict=True))


def meanings(words: list[str], found: Mapping[Pair, Bond]) -> dict[str, Matrix]:
    """A spectral embedding of the bonds: words of one pole of one scale lie close together."""
    index = {word: at for at, word in enumerate(words)}
    ends = np.array([(index[a], index[b]) for a, b in found]).T
    half = sparse.csr_array(([b.weight for b in found.values()], ends), shape=(len(words),) * 2)
    degrees = (half + half.T).sum(axis=1)
    # Regularised, so that a few words that are bound only to each other take no dimension.
    scaling = sparse.diags_array((degrees + np.median(degrees) / 4) ** -0.5)
    # A lazy walk has no negative eigenvalues, so the largest are those of close groups.
    walk = scaling @ (half + half.T) @ scaling + sparse.eye_array(len(words)) / 2
    axes, sizes, _ = randomized_svd(walk, MEANING_SIZE, n_iter=12, random_state=0)
    points = np.pad(normalize(axes * sizes**2), ((0, 0), (0, MEANING_SIZE - len(sizes))))
    return dict(zip(words, points, strict=True))


def _cosines(pairs: list[Pair], suggestions: Suggestions, words: Mapping[str, Lexeme]) -> Matrix:
    """Those of each pair's topics, and of its poles."""
    vectors = [letter_vectors.decode(words[word].letters or "") for word in suggestions.words]
    a, b = np.array([[suggestions.index[word] for word in pair] for pair in pairs]).T
    parts = (np.array([v.topic for v in vectors]), np.array([v.pole for v in vectors]))
    return np.column_stack([(part[a] * part[b]).sum(axis=1) for part in parts])
