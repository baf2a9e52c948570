"""Gaussian-process regression from what senses mean to where their amounts lie."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse

from muchness.inference.quantities.pooling import MAD_TO_DEVIATION

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]

DEGREES_OF_FREEDOM = 4
REWEIGHTINGS = 2
BLOCK = 500
NEIGHBOURS = 24


@dataclass(frozen=True)
class View:
    """Unit vectors, one row a sense, whose kernel is `linear * cosine + cubic * cosine ** 3`."""

    vectors: NDArray[np.float32] | sparse.csr_array
    linear: float
    cubic: float


def kernel(views: list[View], rows: Indices, columns: Indices) -> Floats:
    total = np.zeros((len(rows), len(columns)), np.float32)
    for view in views:
        product: Any = view.vectors[rows] @ view.vectors[columns].T
        cosines = product.toarray() if sparse.issparse(product) else product
        terms = np.square(cosines)  # In place from here, since these matrices are large.
        terms *= view.cubic
        terms += view.linear
        terms *= cosines
        total += terms
    return total


class Process:
    """`left_out` has what the other senses predict for each one that was seen."""

    def __init__(self, views: list[View], seen: Indices, values: Floats, noise: Floats):
        self._views, self._seen, self._mean = views, seen, float(np.median(values))
        covariance, noises = kernel(views, seen, seen), noise.astype(np.float32)
        for _ in range(REWEIGHTINGS):
            inverse = linalg.inv(covariance + np.diag(noises))
            self._weights = inverse @ (values - self._mean).astype(np.float32)
            self._misses = self._weights / np.diag(inverse)
            # Student's t: a value far from what the others predict is given more noise.
            surprise = (
                self._misses / (MAD_TO_DEVIATION * np.median(abs(self._misses)) + 1e-6)
            ) ** 2
            noises = noise * np.maximum(
                (DEGREES_OF_FREEDOM + surprise) / (DEGREES_OF_FREEDOM + 1), 1
            )
            noises = noises.astype(np.float32)
        self.left_out = values - self._misses

    def predict(self, senses: Indices) -> tuple[Floats, Floats]:
        """Means and errors, each leaving out the sense's own value.

        The error is how far the process misses the nearest senses that were seen, since it is
        much surer of birds than of machines.
        """
        means, errors = [], []
        nearest = min(NEIGHBOURS, len(self._seen) - 1)
        for block in np.split(senses, range(BLOCK, len(senses), BLOCK)):
            likeness = kernel(self._views, block, self._seen)
            means.append(self._mean + likeness @ self._weights)
            likeness[block[:, None] == self._seen] = -np.inf
            near = np.argpartition(likeness, -nearest, axis=1)[:, -nearest:]
            errors.append(np.quantile(abs(self._misses)[near], 0.6, axis=1))  # A t's scale, nearly.
        mean = np.concatenate(means).astype(float)
        _, at, which = np.intersect1d(senses, self._seen, return_indices=True)
        mean[at] = self.left_out[which]
        return mean, np.concatenate(errors)
