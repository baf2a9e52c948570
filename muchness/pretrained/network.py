"""The tags and trees that spaCy's pipeline gives, from its weights, in a third of its time."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from muchness.pretrained.encoder import Encoder
from muchness.pretrained.tokens import Token, Tokenizer
from muchness.pretrained.transitions import ArcEager, deprojectivize

if TYPE_CHECKING:
    from spacy.language import Language


class Parse(NamedTuple):
    """By token. A head counts from the sentence's start, and the root is its own."""

    tags: list[str]
    deps: list[str]
    heads: list[int]


class Network:
    def __init__(self, nlp: "Language"):
        pipes: dict[str, Any] = dict(nlp.pipeline)
        self.tokens = Tokenizer(nlp)
        self._encode, self._parse = Encoder(pipes["tok2vec"].model), ArcEager(pipes["parser"])
        softmax = pipes["tagger"].model.get_ref("softmax")
        self._tagger, self._tag_bias = softmax.get_param("W").T, softmax.get_param("b")
        self._tags = np.array(pipes["tagger"].labels, object)
        self._deps = np.array(self._parse.labels, object)
        self._lifted = {label for label in self._parse.labels if "||" in label}
        self._threads = ThreadpoolController()

    def __call__(self, sentences: Sequence[Sequence[Token]]) -> Iterator[Parse]:
        """Each sentence, which must have a token, as one tree."""
        ends = np.cumsum(list(map(len, sentences)))
        # One thread, since more would sum in another order and now and then change a parse.
        with self._threads.limit(limits=1):
            encoded = self._encode(sentences)
            tags = self._tags[(encoded @ self._tagger + self._tag_bias).argmax(axis=1)].tolist()
            heads, moves = self._parse(encoded, ends)
        deps = self._deps[moves].tolist()
        for start, end in pairwise([0, *ends.tolist()]):
            parse = Parse(tags[start:end], deps[start:end], (heads[start:end] - start).tolist())
            if not self._lifted.isdisjoint(parse.deps):
                deprojectivize(parse.heads, parse.deps)
            yield parse
