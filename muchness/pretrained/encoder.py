"""spaCy's `tok2vec` step, which is most of a parse, done with the same weights in less time.

Each distinct token is embedded once, and the products go to NumPy's BLAS in cache-sized blocks.
A token is a column here, so that the steps between products run along whole rows of memory.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from muchness.pretrained.tokens import Token

Matrix = NDArray[np.float32]

BLOCK = 256


class _Maxout:
    """A maxout layer and its layer normalisation."""

    def __init__(self, layer: Any):
        maxout, norm = (
            next(node for node in layer.walk() if node.name == name)
            for name in ("maxout", "layernorm")
        )
        weights = maxout.get_param("W")
        self.width, _, inputs = weights.shape
        self.weights = weights.transpose(1, 0, 2).reshape(-1, inputs)
        self.bias = maxout.get_param("b").T.reshape(-1, 1)
        self.gain, self.shift = norm.get_param("G")[:, None], norm.get_param("b")[:, None]

    def __call__(self, columns: Matrix) -> Matrix:
        return self.finished(self.weights @ columns + self.bias)

    def finished(self, pieces: Matrix) -> Matrix:
        best: Matrix = pieces.reshape(-1, self.width, pieces.shape[1]).max(axis=0)
        best -= best.sum(axis=0) / self.width
        best *= (np.einsum("ij,ij->j", best, best) / self.width + 1e-8) ** -0.5
        best *= self.gain
        best += self.shift
        return best


class _Window(_Maxout):
    """A residual layer that sees a token and its two neighbours.

    Winograd's F(2, 3) gives a pair of tokens in four products, where the plain way takes six.
    """

    def __init__(self, layer: Any):
        super().__init__(layer)
        left, own, right = np.split(self.weights, 3, axis=1)
        self.filters = np.stack([left, (left + own + right) / 2, (left - own + right) / 2, right])

    def convolved(self, pairs: Matrix) -> Matrix:
        """`pairs` holds the even tokens and the odd ones. The first and last pairs are a margin."""
        out = pairs.copy()
        for start in range(1, pairs.shape[2] - 1, BLOCK):
            even, odd = pairs[:, :, start - 1 : start + BLOCK + 1]
            before, first, second, after = odd[:, :-2], even[:, 1:-1], odd[:, 1:-1], even[:, 2:]
            inputs = (before - second, first + second, second - first, first - after)
            a, b, c, d = map(np.matmul, self.filters, inputs)
            b += self.bias
            a += b
            a += c
            b -= c
            b -= d
            out[0, :, start : start + a.shape[1]] += self.finished(a)
            out[1, :, start : start + a.shape[1]] += self.finished(b)
        return out


class Encoder:
    """The vectors from which the tagger and the parser read."""

    def __init__(self, tok2vec: Any):
        embed, encode = tok2vec.get_ref("embed"), tok2vec.get_ref("encode")
        _, _, tables, mixer, _ = embed.layers
        self._tables, self._mixer = tables.layers[0], _Maxout(mixer)
        self._layers = [_Window(node) for node in encode.layers[0].layers]
        self._gap = encode.attrs["pad"]

    def __call__(self, sentences: Sequence[Sequence[Token]]) -> Matrix:
        """A row for each token of each sentence."""
        distinct: dict[tuple[int, ...], int] = {}
        which = [
            distinct.setdefault(token.features, len(distinct))
            for sentence in sentences
            for token in sentence
        ]
        features = np.array(list(distinct), np.uint64)
        blocks = np.split(features, range(2 * BLOCK, len(features), 2 * BLOCK))
        embedded = [self._mixer(self._tables.predict(block).T) for block in blocks]
        table = np.concatenate([*embedded, np.zeros((self._mixer.width, 1), np.float32)], axis=1)
        # Sentences lie end to end, with enough empty places between that none sees the next.
        gaps = self._gap * np.repeat(np.arange(1, len(sentences) + 1), list(map(len, sentences)))
        places = 2 + np.arange(len(which)) + gaps
        laid = np.full(((places[-1] + self._gap) // 2 + 2, 2), len(features))
        laid.ravel()[places] = which
        pairs = np.stack([table.take(half, axis=1) for half in laid.T])
        for layer in self._layers:
            pairs = layer.convolved(pairs)
        rows: Matrix = pairs.transpose(2, 0, 1).reshape(laid.size, -1)[places]
        return rows
