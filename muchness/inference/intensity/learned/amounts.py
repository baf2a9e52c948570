"""The measured nouns that two adjectives both modify."""

from functools import lru_cache
from typing import TYPE_CHECKING

from muchness.queries import Reader

if TYPE_CHECKING:
    from muchness.inference.quantities.elazar.algorithm_1 import Vote

REMEMBERED = 100_000


class SharedHeads:
    """The votes of Algorithm 1 of Elazar et al. (2019), asked only where there can be some."""

    def __init__(self, reader: Reader):
        self._reader = reader
        self._heads = lru_cache(REMEMBERED)(self._read_heads)
        self.votes = lru_cache(REMEMBERED)(self._votes)

    def _read_heads(self, word: str, dimension: str) -> set[str]:
        rows = self._reader.rows("adjective_heads", word=word)
        return {row["head"] for row in rows if row["dimension"] == dimension}

    def _votes(self, a: str, b: str, dimension: str) -> list["Vote"]:
        if not self._heads(a, dimension) & self._heads(b, dimension):
            return []
        from muchness.inference.quantities.elazar.algorithm_1 import votes

        return votes(self._reader, a, b, dimension)
