"""HodgeRank (Jiang et al. 2011): one figure for each item, from the gaps between pairs of them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from scipy.sparse.linalg import cg
from threadpoolctl import threadpool_limits


def rank(
    size: int,
    pairs: Sequence[tuple[int, int]],
    gaps: ArrayLike,
    shrinkage: float,
    weights: ArrayLike = 1.0,
) -> NDArray[np.float64]:
    """The figures whose differences, second less first, best fit the gaps, by ridge regression."""
    rows, signs = np.repeat(np.arange(len(pairs)), 2), np.tile([-1.0, 1.0], len(pairs))
    ends = np.array(pairs, dtype=int).ravel()
    differences = sparse.csr_array((signs, (rows, ends)), shape=(len(pairs), size))
    weighted = differences.T * np.broadcast_to(weights, len(pairs))
    system = weighted @ differences + shrinkage * sparse.eye_array(size)
    with threadpool_limits(1):  # Idle threads would spin between these small products.
        return np.asarray(cg(system, weighted @ np.asarray(gaps, dtype=float), rtol=1e-10)[0])
