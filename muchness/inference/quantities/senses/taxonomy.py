"""All senses, their words and their hypernyms, in memory."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise, starmap
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from muchness.config import measures
from muchness.graphmodel.schema import IsA, Means, Row, Sense
from muchness.graphmodel.tables import Tables, among, rows_of
from muchness.inference.quantities.senses.resolver import is_likely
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
        self._table = means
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
        self._above[sense] = (*self._above.get(sense, ()), hypernym)
        self._meanings, self._lineages, self._classes = {}, {}, {}
        return True

    def meanings(self, word: str) -> Sequence[Meaning]:
        if word not in self._means:
            return ()
        if word not in self._meanings:
            self._meanings[word] = [*starmap(self._meaning, self._shares[self._means[word]])]
        return self._meanings[word]

    def likely(self) -> pa.Table:
        """Every lemma with each of its likely senses, in the order of `Resolver.likely`."""
        is_first = np.zeros(len(self._shares), bool)
        is_first[[span.start for span in self._means.values()]] = True
        categories = np.array([self.senses[sense].category for sense, _ in self._shares], object)
        kept = is_likely(is_first, categories, self._table["share"].to_numpy())
        return self._table.select(["start", "end"]).rename_columns(["noun", "start"]).filter(kept)

    def sense(self, sense: str) -> Meaning | None:
        return self._meaning(sense, 1.0) if sense in self.senses else None

    def prefetch(self, words: Iterable[str]) -> None:
        """Everything is in memory already."""

    def ancestors(self, sense: str) -> Iterator[str]:
        """The main hypernym, then its main hypernym, and so on up."""
        while (sense := self.senses[sense].hypernym or "") in self.senses:
            yield sense

    def links(self) -> tuple[list[str], list[str]]:
        """Every pair of a sense and a hypernym, as two columns."""
        below = [sense for sense, above in self._above.items() for _ in above]
        return below, [*chain.from_iterable(self._above.values())]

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

    def _meaning(self, sense: str, share: float) -> Meaning:
        node = self.senses[sense]
        return Meaning(sense, node.name or sense, node.gloss or "", node.category or "", share)
