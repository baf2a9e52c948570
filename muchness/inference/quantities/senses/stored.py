"""Senses looked up in a store, a word at a time."""

from collections.abc import Iterable, Sequence
from itertools import islice

from muchness.graphmodel.store import Record
from muchness.queries import REMEMBERED_LOOKUPS, Reader
from muchness.results import Meaning

MANY_WORDS = 5000  # Most of them are no words, and to list those that are costs as much as these.


class StoredSenses:
    """What was looked up is remembered, as only a publish, which is a new version, changes it."""

    def __init__(self, reader: Reader):
        self._reader = reader
        self._meanings: dict[str, list[Meaning]] = {}
        self._words: frozenset[str] = frozenset()

    def meanings(self, word: str) -> Sequence[Meaning]:
        if self._words and word not in self._words:
            return ()
        if (found := self._meanings.get(word)) is None:
            if len(self._meanings) > 10 * REMEMBERED_LOOKUPS:
                self._meanings = {}
            found = self._meanings[word] = _ranked(self._reader.rows("meanings", word=word))
        return found

    def sense(self, sense: str) -> Meaning | None:
        return next(iter(self._reader.typed(Meaning, "sense", id=sense)), None)

    def lineage(self, sense: str) -> frozenset[str]:
        seen, waiting = set(), [sense]
        while waiting:
            if (next_up := waiting.pop()) not in seen:
                seen.add(next_up)
                waiting += [row["id"] for row in self._reader.rows("sense_hypernyms", id=next_up)]
        return frozenset(seen)

    def prefetch(self, words: Iterable[str]) -> None:
        if not (index := self._reader.indexes.get("meanings")):
            self._reader.prefetch("meanings", (w for w in words if w not in self._meanings))
        elif not self._words and any(islice(words, MANY_WORDS, None)):
            self._words = index.keys()


def _ranked(rows: list[Record]) -> list[Meaning]:
    ordered = sorted(rows, key=lambda row: (-row["share"], row["rank"], row["id"]))
    return [Meaning(*(row[name] for name in Meaning.__annotations__)) for row in ordered]
