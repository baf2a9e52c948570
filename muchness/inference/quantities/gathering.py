"""A graph's evidence of amounts, gathered by sense. Text speaks of words, so a sense is chosen."""

import copy
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Self

from muchness.config import measures
from muchness.config.measures import Measure
from muchness.english.inflection import singulars
from muchness.graphmodel.schema import Histogram, IsA, Observed, Sense
from muchness.inference.quantities import pooling
from muchness.inference.quantities.observations import Observation, Trust, kind_of_histograms
from muchness.inference.quantities.senses.resolver import Resolver
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.results import Meaning

# How widely mentions lie round a sense of which nothing else is known, in kinships.
UNKNOWN_REACH = 4


class Gathered:
    """Observations by measure and sense.

    A word with evidence and no sense gets one here, whose id is the word. `spellings` has the
    words that stand for each of those.
    """

    def __init__(self, taxonomy: Taxonomy, trust: Trust):
        self.taxonomy, self.trust, self.resolver = taxonomy, trust, Resolver(taxonomy)
        self.seen: dict[Measure, dict[str, list[Observation]]] = defaultdict(
            lambda: defaultdict(list)
        )
        self.spellings: dict[str, set[str]] = defaultdict(set)
        self.placed: set[str] = set()  # By users' own IS_A edges.
        self._senses, self.likely = cache(self.resolver.senses), cache(self.resolver.likely)

    def copy(self) -> Self:
        """One with the same senses and no observations. The two remember what words mean."""
        other = copy.copy(self)
        other.taxonomy, other.seen = self.taxonomy.copy(), defaultdict(lambda: defaultdict(list))
        other.spellings = copy.deepcopy(self.spellings)
        return other

    def is_known(self, sense: str) -> bool:
        """Whether a sense is common enough to be asked about, or a user has placed it."""
        return bool(self.taxonomy.senses[sense].frequency) or sense in self.placed

    def known_having(self, measure: Measure) -> Iterator[str]:
        """The known senses that the measure is typical of."""
        for classes, senses in self._known_by_classes.items():
            if measure.is_typical_of(classes):
                yield from senses

    @cached_property
    def _known_by_classes(self) -> dict[frozenset[str], list[str]]:
        named = frozenset().union(*(m.of | m.not_of for m in measures.declared().values()))
        found = defaultdict(list)
        for sense in filter(self.is_known, self.taxonomy.senses):
            found[self.taxonomy.classes(sense) & named].append(sense)
        return found

    def add_edges(self, edges: Iterable[Observed]) -> None:
        for edge in edges:
            if edge.start in self.taxonomy.senses:
                measure = measures.of(edge.end, edge.aspect)
                self.seen[measure][edge.start].append(Observation.of_edge(edge, measure))

    def add_links(self, links: Iterable[IsA]) -> None:
        for link in links:
            below, above = (
                end if label == "Sense" else self._default(end, theirs=True)
                for end, label in ((link.start, link.start_label), (link.end, link.end_label))
            )
            if self.taxonomy.place(below, above):
                self.placed.add(below)
                self._senses.cache_clear()  # A hint goes by the hypernyms.

    def add_words(self, words: Iterable[tuple[str, str]]) -> None:
        """Give a sense to each word that has none. Each comes with the kind of its evidence."""
        for word, kind in dict.fromkeys(words):
            self._default(word, theirs=kind != "mined")

    def add_histograms(self, histograms: Iterable[Histogram], kinds: Mapping[str, str]) -> None:
        """`kinds` has the kind of each source. Call it last: mentions go by the other evidence."""
        chosen = []
        for histogram in histograms:
            kind = kind_of_histograms(kinds.get(histogram.source))
            for measure in _measures_of(histogram):
                seen = Observation.of_histogram(histogram, measure, kind)
                if sense := self._sense_of(histogram.word, measure, seen):
                    chosen.append((measure, sense, seen))
        for measure, sense, seen in chosen:
            self.seen[measure][sense].append(seen)

    def _sense_of(self, word: str, measure: Measure, seen: Observation) -> str | None:
        likely = self.likely(word)
        fitting = [m for m in likely if measure.may_apply_to(self.taxonomy.classes(m.id))]
        if seen.kind != "mined":
            return fitting[0].id if fitting else self._default(word, theirs=True)
        if not self._senses(word):
            sense = self._default(word, theirs=False)
            is_free = not self.taxonomy.senses[sense].hypernym
            return sense if is_free or measure.may_apply_to(self.taxonomy.classes(sense)) else None
        if word.istitle() and " " not in word:  # Apple is no fruit, and Turkey no bird.
            fitting = [meaning for meaning in fitting if meaning.name[0].isupper()]
        if len(fitting) < 2:
            return fitting[0].id if fitting else None
        return max(fitting, key=lambda meaning: self._fit(meaning, measure, seen)).id

    def _fit(self, meaning: Meaning, measure: Measure, seen: Observation) -> float:
        """The chance of the sense, times that of these mentions given its other evidence."""
        group = self.taxonomy.group(meaning.id)
        said = pooling.belief_in(seen, measure, group, self.trust)
        others = self.seen[measure].get(meaning.id, ())
        if known := pooling.pool(others, (), measure, group, self.trust):
            gap = measure.axis.between(known.place, said.place)
            return meaning.share * pooling.density(gap, (known.error**2 + said.error**2) ** 0.5)
        return meaning.share / (UNKNOWN_REACH * self.trust.kinship(measure) + said.error)

    def _default(self, word: str, theirs: bool) -> str:
        """The id of a word's everyday sense, which is made if it has none."""
        if found := self._senses(word):
            return found[0].id
        plain = own = self.resolver.plain(word)
        ending = self.resolver.ending(plain)
        if theirs and not ending:  # Their table may have a word of their own in the plural.
            own = next(singulars(plain), plain)
        self.spellings[own] |= {own, plain}
        if own not in self.taxonomy.senses:
            self.taxonomy.add(Sense(own, own))
            for above in self._senses(ending)[:1] if ending else ():
                self.taxonomy.place(own, above.id)
        return own


def _measures_of(histogram: Histogram) -> list[Measure]:
    own = measures.of(histogram.dimension, histogram.aspect)
    plain = measures.of(histogram.dimension)
    return [own, plain] if own is not plain and histogram.aspect in plain.reads else [own]
