"""All senses, their words and their hypernyms, in memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise, starmap
from typing import Self

import pyarrow.compute as pc

from muchness.config import measures
from muchness.graphmodel.schema import IsA, Means, Row, Sense
from muchness.graphmodel.tables import Tables, among, rows_of
from muchness.results import Meaning

LIKELIEST_FIRST = [
    ("start", "ascending"),
    ("share", "descending"),
    ("rank", "ascending"),
    ("end", "ascending"),
]


class Taxonomy:
    def __init__(self, tables: Tables):
        senses = tables[Sense].filter(pc.field("name").is_valid())
        self.senses = {sense.id: sense for sense in rows_of(Sense, senses)}
        is_start, is_end = (among(side, senses["id"]) for side in ("start", "end"))
        means = tables[Means].filter(is_end).sort_by(LIKELIEST_FIRST)
        self._shares = [*zip(means["end"].to_pylist(), means["share"].to_pylist(), strict=True)]
        words = pc.run_end_encode(means["start"].combine_chunks())
        spans = starmap(slice, pairwise([0, *words.run_ends.to_pylist()]))
        self._means = dict(zip(words.values.to_pylist(), spans, strict=True))
        of_senses = (pc.field("start_label") == "Sense") & (pc.field("end_label") == "Sense")
        links = tables[IsA].filter(of_senses & is_start & is_end)
        self._above: dict[str, tuple[str, ...]] = {}
        for start, end in zip(links["start"].to_pylist(), links["end"].to_pylist(), strict=True):
            self._above[start] = (*self._above.get(start, ()), end)
        self._meanings: dict[str, list[Meaning]] = {}
        self._lineages: dict[str, frozenset[str]] = {}
        self._classes: dict[str, frozenset[str]] = {}

    @classmethod
    def of(cls, rows: Iterable[Row]) -> Self:
        return cls(Tables.of(rows))

    def add_leaf(self, word: str, hypernym: str | None) -> None:
        """Add a sense whose id and name are a word."""
        category = self.senses[hypernym].category if hypernym else None
        self.senses[word] = Sense(word, word, category=category, hypernym=hypernym)
        self._above[word] = (hypernym,) if hypernym else ()
        vars(self).pop("_below", None)

    def place(self, sense: str, hypernym: str) -> bool:
        """Give a sense another main hypernym, unless that would close a cycle."""
        if not {sense, hypernym} <= self.senses.keys() or sense in (
            hypernym,
            *self.ancestors(hypernym),
        ):
            return False
        node, above = self.senses[sense], self.senses[hypernym]
        category = above.category or node.category
        self.senses[sense] = replace(node, hypernym=hypernym, category=category)
        vars(self).pop("_below", None)
        self._above[sense] = (*self._above.get(sense, ()), hypernym)
        self._meanings, self._lineages, self._classes = {}, {}, {}
        return True

    def meanings(self, word: str) -> Sequence[Meaning]:
        if word not in self._means:
            return ()
        if word not in self._meanings:
            self._meanings[word] = [*starmap(self._meaning, self._shares[self._means[word]])]
        return self._meanings[word]

    def sense(self, sense: str) -> Meaning | None:
        return self._meaning(sense, 1.0) if sense in self.senses else None

    def prefetch(self, words: Iterable[str]) -> None:
        """Everything is in memory already."""

    def ancestors(self, sense: str) -> Iterator[str]:
        """The main hypernym, then its main hypernym, and so on up."""
        while (sense := self.senses[sense].hypernym or "") in self.senses:
            yield sense

    def has_kinds(self, sense: str) -> bool:
        return sense in self._below

    def descendants(self, senses: Iterable[str]) -> set[str]:
        """All that has one of these among its ancestors."""
        found: set[str] = set()
        level = set(senses)
        while level := {kind for sense in level for kind in self._below.get(sense, ())} - found:
            found |= level
        return found

    def lineage(self, sense: str) -> frozenset[str]:
        if sense not in self._lineages:
            # Not by recursion: users' edges may close a cycle.
            found, waiting = {sense}, [sense]
            while waiting:
                for above in self._above.get(waiting.pop(), ()):
                    if above in self._lineages:
                        found |= self._lineages[above]
                    elif above not in found:
                        found.add(above)
                        waiting.append(above)
            self._lineages[sense] = frozenset(found)
        return self._lineages[sense]

    def classes(self, sense: str) -> frozenset[str]:
        if sense not in self._classes:
            node = self.senses[sense]
            self._classes[sense] = measures.classes(
                self.lineage(sense), node.category or "", node.gloss or ""
            )
        return self._classes[sense]

    def group(self, sense: str) -> str:
        """Sources are trusted by category, and alike for all named things."""
        return "name" if self.senses[sense].instance else self.senses[sense].category or ""

    @cached_property
    def _below(self) -> dict[str | None, list[str]]:
        below = defaultdict(list)
        for sense, node in self.senses.items():
            below[node.hypernym].append(sense)
        return below

    def _meaning(self, sense: str, share: float) -> Meaning:
        node = self.senses[sense]
        return Meaning(sense, node.name or sense, node.gloss or "", node.category or "", share)
