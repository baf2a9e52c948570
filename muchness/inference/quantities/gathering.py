"""A graph's evidence of amounts, gathered by sense. Text speaks of words, so a sense is chosen."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from muchness.config import measures
from muchness.config.measures import Measure
from muchness.english.inflection import singulars
from muchness.graphmodel.schema import Histogram, IsA, Observed
from muchness.inference.quantities import pooling
from muchness.inference.quantities.observations import Observation, Trust, kind_of_histograms
from muchness.inference.quantities.senses.resolver import Resolver
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.results import Meaning

# How widely mentions lie round a sense of which nothing else is known, in kinships.
UNKNOWN_REACH = 4
# A lesser sense of which the measure is typical is tried before a likelier one that may have it.
UNTYPICAL_ODDS = 0.25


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
        self.plain, self._ending = cache(self.resolver.plain), cache(self.resolver.ending)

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

    def add_histograms(self, histograms: Iterable[Histogram], kinds: Mapping[str, str]) -> None:
        """`kinds` has the kind of each source. Call it last: mentions go by the edges' evidence."""
        for histogram in histograms:
            kind = kind_of_histograms(kinds.get(histogram.source))
            for measure in _measures_of(histogram):
                seen = Observation.of_histogram(histogram, measure, kind)
                if sense := self._sense_of(histogram.word, measure, seen):
                    self.seen[measure][sense].append(seen)

    def plurals(self, words: Iterable[str]) -> dict[str, str]:
        """Those of a user's words that have no sense and are plurals, with their singulars."""
        found = (self._spelt(word, True) for word in words if not self._senses(word))
        return {plain: own for plain, own in found if plain != own}

    def _sense_of(self, word: str, measure: Measure, seen: Observation) -> str | None:
        likely = self.likely(word) if self._senses(word) else ()
        fitting = [m for m in likely if measure.may_apply_to(self.taxonomy.classes(m.id))]
        if seen.kind != "mined":
            return fitting[0].id if fitting else self._default(word, theirs=True)
        if not self._senses(word):
            sense = self._default(word, theirs=False)
            is_free = not self.taxonomy.senses[sense].hypernym
            return sense if is_free or measure.may_apply_to(self.taxonomy.classes(sense)) else None
        if word.istitle() and " " not in word:  # Apple is no fruit, and Turkey no bird.
            fitting = [
                m for m in fitting if m.name[0].isupper() or self.taxonomy.senses[m.id].instance
            ]
        if len(fitting) < 2:
            return fitting[0].id if fitting else None
        return max(fitting, key=lambda meaning: self._fit(meaning, measure, seen)).id

    def _fit(self, meaning: Meaning, measure: Measure, seen: Observation) -> float:
        """The chance of the sense, times that of these mentions given its other evidence."""
        group = self.taxonomy.group(meaning.id)
        is_typical = measure.is_typical_of(self.taxonomy.classes(meaning.id))
        odds = meaning.share * (1 if is_typical else UNTYPICAL_ODDS)
        said = pooling.belief_in(seen, measure, group, self.trust)
        others = [one for one in self.seen[measure].get(meaning.id, ()) if not one.histogram]
        if known := pooling.pool(others, (), measure, group, self.trust):
            gap = measure.axis.between(known.place, said.place)
            return odds * pooling.density(gap, (known.error**2 + said.error**2) ** 0.5)
        return odds / (UNKNOWN_REACH * self.trust.kinship(measure) + float(said.error))

    def _default(self, word: str, theirs: bool) -> str:
        """The id of a word's everyday sense, which is made if it has none."""
        if found := self._senses(word):
            return found[0].id
        plain, own = self._spelt(word, theirs)
        self.spellings[own] |= {own, plain}
        if own not in self.taxonomy.senses:
            above = self._senses(ending) if (ending := self._ending(own)) else []
            self.taxonomy.add_leaf(own, above[0].id if above else None)
        return own

    def _spelt(self, word: str, theirs: bool) -> tuple[str, str]:
        """A word that has no sense in its plain form, and the id of the sense to make for it."""
        plain = self.plain(word)
        if theirs and not self._ending(plain):  # Their table may have their own word in the plural.
            return plain, next(singulars(plain), plain)
        return plain, plain


def _measures_of(histogram: Histogram) -> list[Measure]:
    own = measures.of(histogram.dimension, histogram.aspect)
    plain = measures.of(histogram.dimension)
    return [own, plain] if own is not plain and histogram.aspect in plain.reads else [own]
