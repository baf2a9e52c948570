"""Learning how much each adverb intensifies (Cocos et al. 2018, section 3.3)."""

import warnings
from collections import Counter
from typing import TYPE_CHECKING, Any

from muchness.inference.intensity.equations import AdverbWeights

if TYPE_CHECKING:
    import networkx as nx

FEWEST_EDGES = 10
FOLDS = 10
INVERSE_PENALTIES = (0.03, 0.3, 3.0)
L1_SHARES = (0.15, 0.5)
DECIMALS = 4  # Beyond these the weights differ between machines, and so would the builds.


def adverbs_between(jjgraph: "nx.MultiDiGraph[str]", u: str, v: str) -> set[str]:
    return {edge["adverb"] for edge in jjgraph.get_edge_data(u, v, default={}).values()}


def train(jjgraph: "nx.MultiDiGraph[str]") -> dict[str, AdverbWeights]:
    """Logistic regression with an elastic net and no bias, tuned by 10-fold cross-validation.

    A graph with too few pairs to fill the folds gives no weights.
    """
    seen = Counter(adverb for _, _, adverb in jjgraph.edges(data="adverb"))
    adverbs = sorted(adverb for adverb, edges in seen.items() if edges >= FEWEST_EDGES)
    pairs = sorted({(u, v) for u, v in jjgraph.edges() if u != v})
    if not adverbs or len({frozenset(pair) for pair in pairs}) < FOLDS:
        return {}
    forward, backward = _fit(*_instances(jjgraph, pairs, adverbs)).reshape(2, -1)
    # Every instance has its mirror image, so the optimum has backward = -forward. What remains of
    # their sum is the solver's error, which would make score(u, v) differ from -score(v, u).
    weights = (round(float(weight), DECIMALS) + 0.0 for weight in (forward - backward) / 2)
    return {a: AdverbWeights(w, 0.0 - w) for a, w in zip(adverbs, weights, strict=True)}


def _instances(
    jjgraph: "nx.MultiDiGraph[str]", pairs: list[tuple[str, str]], adverbs: list[str]
) -> tuple[Any, list[int], list[str]]:
    """A positive instance for each joined pair, a negative one for its reverse, and their group."""
    from sklearn.preprocessing import MultiLabelBinarizer

    index = {adverb: at for at, adverb in enumerate(adverbs)}

    def features(u: str, v: str) -> list[int]:
        return [
            offset + index[adverb]
            for offset, ends in ((0, (u, v)), (len(index), (v, u)))
            for adverb in sorted(adverbs_between(jjgraph, *ends) & index.keys())
        ]

    rows = [features(*ends) for u, v in pairs for ends in ((u, v), (v, u))]
    binarizer = MultiLabelBinarizer(classes=range(2 * len(index)), sparse_output=True)
    groups = [" ".join(sorted(pair)) for pair in pairs for _ in range(2)]
    return binarizer.fit_transform(rows).astype(float), [1, 0] * len(pairs), groups


def _fit(features: Any, labels: list[int], groups: list[str]) -> Any:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GridSearchCV, GroupKFold

    model = LogisticRegression(solver="saga", fit_intercept=False, max_iter=10, random_state=0)
    grid = {"C": INVERSE_PENALTIES, "l1_ratio": L1_SHARES}
    # A pair's mirror image gives its label away, so the two stay in one fold.
    folds = GroupKFold(FOLDS, shuffle=True, random_state=0)
    search = GridSearchCV(model, grid, scoring="neg_log_loss", cv=folds, refit=False)
    with warnings.catch_warnings():
        # Ten passes are enough to choose a penalty. Only the last fit needs to settle.
        warnings.simplefilter("ignore", ConvergenceWarning)
        search.fit(features, labels, groups=groups)
        return model.set_params(max_iter=200, **search.best_params_).fit(features, labels).coef_[0]
