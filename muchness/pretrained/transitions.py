"""spaCy's greedy arc-eager parser, with its weights, run on many sentences in step.

The transitions are the non-monotonic ones of Honnibal and Johnson 2015. Each step scores the next
move of every unfinished sentence in one matrix product.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from muchness.pretrained.encoder import Matrix

Indices = NDArray[np.intp]

SHIFT, REDUCE, LEFT, RIGHT, BREAK = range(5)


class ArcEager:
    """`labels` are by move, and the last is the root's."""

    def __init__(self, parser: Any):
        names = [parser.moves.get_class_name(move) for move in range(parser.moves.n_moves)]
        self.labels = [name.partition("-")[2] for name in names]
        self._kinds = np.array(["SDLRB".index(name[0]) for name in names])
        # What to add to the scores, by whether shifting, reducing and attaching are allowed.
        allowed = [(case & 1, case & 2, case & 4, case & 4, 0) for case in range(8)]
        self._barred = np.where(np.array(allowed)[:, self._kinds], 0, -np.inf).astype(np.float32)

        narrow = parser.model.get_ref("tok2vec").layers[-1]
        self._narrow, self._narrow_bias = narrow.get_param("W").T, narrow.get_param("b")
        hidden, output = parser.model.get_ref("lower"), parser.model.get_ref("upper")
        # A token's vector gains a column that is 1 for "no token", whose weights are the padding.
        weights = np.concatenate([hidden.get_param("W"), hidden.get_param("pad")[0][..., None]], -1)
        self._width = weights.shape[1]
        self._hidden = weights.transpose(0, 3, 2, 1).reshape(-1, 2 * self._width).copy()
        self._hidden_bias = hidden.get_param("b").T.ravel()
        self._output = output.get_param("W").T.copy()
        self._barred += output.get_param("b")

    def __call__(self, encoded: Matrix, ends: Indices) -> tuple[Indices, Indices]:
        """Each token's head and the move that attached it. A root is its own head."""
        none = len(encoded)
        vectors = np.zeros((none + 1, self._narrow.shape[1] + 1), np.float32)
        vectors[:none, :-1], vectors[none, -1] = encoded @ self._narrow + self._narrow_bias, 1
        # The stack, the buffer and a token's right children are linked lists.
        below, head, leftmost, rightmost, elder = np.full((5, none + 1), none)
        following = np.minimum(np.arange(1, none + 2), none)
        following[ends - 1] = none
        moves, returned = np.full(none + 1, len(self.labels) - 1), np.zeros(none + 1, bool)
        top = np.concatenate([[0], ends[:-1]])  # The first move can only be a shift.
        front = following[top]
        while len(top):
            second, under = following[front], below[top]
            context = [front, second, top, under, below[under]]
            context += [leftmost[front], leftmost[top], rightmost[top]]
            can_shift = (top == none) | ((second != none) & ~returned[front])
            can_reduce = (under != none) | (front == none)
            can_attach = (top != none) & (front != none)
            move = self._best(vectors, context, can_shift + 2 * can_reduce + 4 * can_attach)
            kind = self._kinds[move]

            left = kind == LEFT
            child, parent = top[left], front[left]
            rightmost[head[child]] = elder[child]  # It leaves its earlier head, if it had one.
            head[child], moves[child] = parent, move[left]
            leftmost[parent], returned[parent] = child, False

            right = kind == RIGHT
            child, parent = front[right], top[right]
            head[child], moves[child], elder[child] = parent, move[right], rightmost[parent]
            rightmost[parent] = child

            pushed = right | (kind == SHIFT)
            below[front[pushed]] = top[pushed]
            back = (kind == REDUCE) & (head[top] == none) & (under != none)
            following[top[back]], returned[top[back]] = front[back], True
            top, front = (
                np.where(pushed, front, under),
                np.where(pushed, second, np.where(back, top, front)),
            )
            unfinished = (top != none) | (front != none)
            top, front = top[unfinished], front[unfinished]
        return np.where(head == none, np.arange(none + 1), head)[:none], moves[:none]

    def _best(self, vectors: Matrix, context: list[Indices], case: Indices) -> Indices:
        inputs = vectors.take(np.array(context).T, axis=0).reshape(len(case), -1)
        pieces = inputs @ self._hidden
        pieces += self._hidden_bias
        scores = np.maximum(pieces[:, : self._width], pieces[:, self._width :]) @ self._output
        scores += self._barred[case]
        best: Indices = scores.argmax(axis=1)
        return best


def deprojectivize(heads: list[int], labels: list[str]) -> None:
    """Move each arc labelled X||Y down to the nearest Y below its head (Nivre and Nilsson 2005)."""
    projective = heads.copy()
    for token, label in enumerate(labels):
        if "||" in label:
            labels[token], wanted = label.split("||")
            level = [projective[token]]
            while level:
                level = [
                    child
                    for parent in level
                    for child, head in enumerate(heads)
                    if head == parent and child not in (parent, token)
                ]
                if found := [child for child in level if labels[child] == wanted]:
                    heads[token] = found[0]
                    break
