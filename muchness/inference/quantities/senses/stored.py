"""Senses looked up in a store, a word at a time."""

from collections.abc import Iterable, Sequence

from muchness.graphmodel.store import Record
from muchness.queries import REMEMBERED_LOOKUPS, Reader
from muchness.results import Meaning


class StoredSenses:
    """What was looked up is remembered, as only a publish, which is a new version, changes it."""

    def __init__(self, reader: Reader):
        self._reader = reader
        self._meanings: dict[str, list[Meaning]] = {}

    def meanings(self, word: str) -> Sequence[Meaning]:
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
        self._reader.prefetch("meanings", (word for word in words if word not in self._meanings))


def _ranked(rows: list[Record]) -> list[Meaning]:
    ordered = sorted(rows, key=lambda row: (-row["share"], row["rank"], row["id"]))
    return [Meaning(*(row[name] for name in Meaning.__annotations__)) for row in ordered]
