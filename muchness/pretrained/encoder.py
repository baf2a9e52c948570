"""spaCy's `tok2vec` step, which is most of a parse, done with the same weights in less time.

Each distinct token is embedded once, and the products go to NumPy's BLAS in cache-sized blocks.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from spacy.tokens import Doc

Matrix = NDArray[np.float32]

BLOCK_ROWS = 512


class _Maxout:
    """A maxout layer and its layer normalisation."""

    def __init__(self, layer: Any):
        maxout, norm = (
            next(node for node in layer.walk() if node.name == name)
            for name in ("maxout", "layernorm")
        )
        weights = maxout.get_param("W")
        self.width, self.pieces, inputs = weights.shape
        self.weights = np.ascontiguousarray(weights.transpose(2, 1, 0).reshape(inputs, -1))
        self.bias = maxout.get_param("b").T.ravel()
        self.gain, self.shift = norm.get_param("G"), norm.get_param("b")

    def __call__(self, rows: Matrix) -> Matrix:
        out = np.empty((len(rows), self.width), np.float32)
        for start in range(0, len(rows), BLOCK_ROWS):
            pieces = np.ascontiguousarray(rows[start : start + BLOCK_ROWS]) @ self.weights
            pieces += self.bias
            best = pieces.reshape(-1, self.pieces, self.width).max(axis=1)
            best -= best.mean(axis=1, keepdims=True)
            variance = np.einsum("ij,ij->i", best, best) / self.width + 1e-8
            best /= np.sqrt(variance)[:, None]
            out[start : start + BLOCK_ROWS] = best * self.gain + self.shift
        return out


class Encoder:
    """Fills `Doc.tensor`, from which the tagger and the parser read."""

    def __init__(self, tok2vec: Any):
        embed, encode = tok2vec.get_ref("embed"), tok2vec.get_ref("encode")
        features, _, tables, mixer, _ = embed.layers
        self._columns = features.attrs["columns"]
        self._tables, self._mixer = tables.layers[0], _Maxout(mixer)
        self._layers = [_Maxout(node) for node in encode.layers[0].layers]
        self._gap = encode.attrs["pad"]

    def __call__(self, docs: Sequence["Doc"]) -> None:
        features = np.concatenate([doc.to_array(self._columns) for doc in docs])
        whole_rows = features.view(f"V{features.strides[0]}").ravel()
        _, first, which = np.unique(whole_rows, return_index=True, return_inverse=True)
        embedded = self._mixer(self._tables.predict(features[first]))
        # Sentences lie end to end, with enough empty rows between that none sees the next.
        lengths = [len(doc) for doc in docs]
        gaps = self._gap * np.repeat(np.arange(1, len(docs) + 1), lengths)
        places = 1 + np.arange(len(features)) + gaps
        width = self._mixer.width
        rows = np.zeros((len(features) + self._gap * (len(docs) + 1) + 2, width), np.float32)
        rows[places] = embedded[which]
        windows = np.lib.stride_tricks.sliding_window_view(rows.ravel(), 3 * width)[::width]
        for layer in self._layers:
            rows[1:-1] += layer(windows)
        for doc, tensor in zip(docs, np.split(rows[places], np.cumsum(lengths)[:-1]), strict=True):
            doc.tensor = tensor
