"""One result as derived edges, for `--save`."""

from itertools import pairwise, product

from muchness.errors import MuchnessError
from muchness.graphmodel.schema import Derived, LessThan, WeakerThan
from muchness.results import Comparison, Ranking

SAVED = "saved"


def edges_of(result: Comparison | Ranking) -> list[Derived]:
    if isinstance(result, Ranking):
        pairs = [pair for low, high in pairwise(result.order) for pair in product(low, high)]
        score = None
    else:
        pairs = {"<": [(result.a, result.b)], ">": [(result.b, result.a)]}.get(result.relation, [])
        score = abs(result.score or 0.0)
    if not pairs:
        raise MuchnessError("There is no order to save: the words are tied or unknown.")
    if isinstance(result, Comparison) and result.dimension:
        label = "Adjective" if result.evidence[0].kind == "head" else "Noun"
        return [LessThan(*pairs[0], label, label, result.dimension, result.method, origin=SAVED)]
    return [
        WeakerThan(*p, SAVED, score, result.confidence, result.method, origin=SAVED) for p in pairs
    ]
