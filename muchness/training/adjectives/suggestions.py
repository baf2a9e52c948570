"""From the tokens that a model would write next to the adjectives that it means.

One pass gives only the first token of the next word, so "sc" after "hot:" is shared among
scorching, scalding and scant, by how alike the model's states for them are to its state for hot.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import exp
from typing import NamedTuple

import numpy as np
from sklearn.preprocessing import normalize

from muchness.training.adjectives.choosing import zipf
from muchness.training.adjectives.lists import NextTokens
from muchness.training.elicitation.states import Floats, States

Pair = tuple[str, str]

# A word's claim on a token is this power of its likeness, times the root of its frequency.
SHARPNESS = 4
# A token that is a word is mostly meant as that word.
WHOLE_WORD = 10
# The claim of all the words that were not asked about, as that of one word so alike and so common.
OTHER_LIKENESS, OTHER_ZIPF = 0.3, 3.0
# A word is just like itself, but the model seldom repeats it.
OWN_LIKENESS = 0.5
# A token that was cut from a list is taken to lie this far below the last that was kept.
CUT_BY = 0.7
LEAST_SHARE = 0.05


class Suggestion(NamedTuple):
    """The chances that the model gives one word as the stronger and as the milder of another.

    `lift` is the log of their ratio, in which the word's frequency and likeness cancel.
    """

    stronger: float = 0.0
    milder: float = 0.0
    lift: float = 0.0


class Suggestions:
    def __init__(
        self,
        stronger: Mapping[str, NextTokens],
        milder: Mapping[str, NextTokens],
        first_tokens: Mapping[str, str],
        states: States,
    ):
        asked = first_tokens.keys() & states.keys()
        self.words = sorted(word for word in asked if stronger.get(word) and milder.get(word))
        self.index = {word: at for at, word in enumerate(self.words)}
        self._lists = {word: (stronger[word], milder[word]) for word in self.words}
        self._starting: dict[str, list[int]] = defaultdict(list)
        for word, at in self.index.items():
            self._starting[first_tokens[word]].append(at)
        self._weights = [10 ** (zipf(word) / 2) for word in self.words]
        held = np.array([states[word] for word in self.words])
        # Partly whitened, or the few axes of pleasantness and word class would decide all cosines.
        self.points: Floats = normalize(held / np.sqrt(held.std(axis=0) + 1e-6))
        self._likeness = self.points @ self.points.T
        self.made = {pair: found for word in self.words for pair, found in self._after(word)}

    def between(self, a: str, b: str) -> Suggestion:
        return self.made.get((a, b), Suggestion())

    def closeness(self, a: str, b: str) -> float:
        """The mean chance that either word is given for the other, in either list."""
        return (sum(self.between(a, b)[:2]) + sum(self.between(b, a)[:2])) / 4

    def order(self, a: str, b: str) -> float:
        """Positive where the lists make `a` the weaker."""
        return self.between(a, b).lift - self.between(b, a).lift

    def likenesses(self, pairs: Sequence[Pair]) -> list[float]:
        """The cosine of each pair's states."""
        return [float(self._likeness[self.index[a], self.index[b]]) for a, b in pairs]

    def nearest(self, word: str, count: int) -> list[str]:
        """The word itself, and so many others whose states are most like its own."""
        row = self._likeness[self.index[word]]
        return [
            self.words[at] for at in np.argpartition(-row, min(count, len(row) - 1))[: count + 1]
        ]

    @property
    def pairs(self) -> list[Pair]:
        return sorted({(min(pair), max(pair)) for pair in self.made})

    def _after(self, word: str) -> Iterator[tuple[Pair, Suggestion]]:
        own = self.index[word]
        likeness = self._likeness[own].clip(0).tolist()
        likeness[own] = OWN_LIKENESS
        lists = self._lists[word]
        cuts = [min(held.values()) - CUT_BY for held in lists]
        unasked = OTHER_LIKENESS**SHARPNESS * 10 ** (OTHER_ZIPF / 2)
        for token in sorted({*lists[0], *lists[1]} & self._starting.keys()):
            up, down = (held.get(token, cut) for held, cut in zip(lists, cuts, strict=True))
            claims = {
                at: likeness[at] ** SHARPNESS * self._weights[at] for at in self._starting[token]
            }
            if (whole := self.index.get(token)) in claims:
                claims[whole] *= WHOLE_WORD
            total = sum(claims.values()) + unasked
            for at, claim in claims.items():
                if at != own and (share := claim / total) >= LEAST_SHARE:
                    found = Suggestion(share * exp(up), share * exp(down), share * (up - down))
                    yield (word, self.words[at]), found
