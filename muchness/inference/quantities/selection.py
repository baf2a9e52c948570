"""The part of a graph's evidence that amounts are estimated from, and that part gathered."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc

from muchness.config.measures import Measure
from muchness.graphmodel.schema import Histogram, IsA, Means, Noun, Observed, Row, Sense, Source
from muchness.graphmodel.tables import Tables, among, rows_of
from muchness.inference.quantities.elazar.mentions import histogram_of
from muchness.inference.quantities.estimating import Estimator
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.observations import Trust, kind_of_histograms
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.queries import Reader

# On Zipf's scale. Rarer nouns reach their estimates through their senses.
SHORT_WAY_FROM = 1.0
SAID_OF_A_NOUN = (
    (pc.field("context") == "attributed") & (pc.field("pos") == "noun") & (pc.field("head") == "")
)


def read(reader: Reader) -> Iterator[Row]:
    """The rows of a store that a `Selection` uses."""
    sources = reader.typed(Source, "sources")
    shipped = sorted(source.name for source in sources if source.kind != "user") or [""]
    yield from sources
    yield from reader.typed(Sense, "all_senses")
    yield from reader.typed(Means, "all_meanings")
    for link in reader.typed(IsA, "all_hypernyms"):
        if link.source in shipped:
            yield replace(link, start_label="Sense", end_label="Sense")
    yield from reader.typed(IsA, "users_hypernyms", others=shipped)
    yield from reader.typed(Observed, "all_observed")
    yield from map(histogram_of, reader.rows("all_attributed"))
    for row in reader.rows("nouns_with_senses"):
        yield Noun(row["word"], row["frequency"], sense="")


class Selection:
    """A dimension's evidence is gathered when it is first asked about: none bears on another."""

    def __init__(self, graph: Tables):
        self.graph = graph
        self.kinds: dict[str, str] = {s.name: s.kind for s in graph.rows(Source) if s.kind}
        shipped = (name for name, kind in self.kinds.items() if kind != "user")
        links = graph[IsA].filter(~among("source", shipped))
        self.links = sorted({replace(link, source="") for link in rows_of(IsA, links)}, key=repr)
        is_common = pc.field("sense").is_valid() & (pc.field("frequency") >= SHORT_WAY_FROM)
        self.common = graph[Noun].filter(is_common)["lemma"]
        self.observed = graph[Observed].filter(pc.field("start_label") == "Sense")
        histograms = graph[Histogram].filter(SAID_OF_A_NOUN)
        kinds = [kind_of_histograms(self.kinds.get(s)) for s in histograms["source"].to_pylist()]
        self.histograms = histograms.append_column("kind", pa.array(kinds, "string"))
        self._dimensions: set[str] = set()

    def has_senses_of(self, other: "Selection") -> bool:
        """Whether the two differ at most in their amounts."""
        return (
            all(self.graph[kind].equals(other.graph[kind]) for kind in (Sense, Means, IsA))
            and self.links == other.links
        )

    def share_senses_with(self, other: "Selection") -> None:
        """So that what words mean is worked out once for both."""
        other._linked = self._linked

    @cached_property
    def gathered(self) -> Gathered:
        gathered = self._linked.copy()
        words, kinds = (self.histograms[name].to_pylist() for name in ("word", "kind"))
        gathered.add_words(zip(words, kinds, strict=True))
        return gathered

    @cached_property
    def own_words(self) -> dict[str, str]:
        """The sense that was made for each word that has evidence and no sense."""
        spellings = self.gathered.spellings
        return {word: own for own in sorted(spellings) for word in spellings[own]}

    def nouns(self) -> dict[str, list[str]]:
        """The senses that may answer for each common noun, and each of users' words, in order."""
        theirs = self.histograms.filter(pc.field("kind") != "mined")["word"].unique().to_pylist()
        nouns = {*self.common.to_pylist(), *map(self.gathered.resolver.plain, theirs)}
        likely = self.gathered.likely
        return {noun: [m.id for m in likely(noun)] for noun in nouns - self.own_words.keys()}

    def estimator(self, measure: Measure) -> Estimator:
        if measure.dimension not in self._dimensions:
            self._dimensions.add(measure.dimension)
            self._gather(measure.dimension)
        return Estimator(self.gathered, measure)

    @cached_property
    def _linked(self) -> Gathered:
        gathered = Gathered(Taxonomy(self.graph), Trust())
        gathered.add_links(self.links)
        return gathered

    def _gather(self, dimension: str) -> None:
        edges = self.observed.filter(pc.field("end") == dimension)
        by_source = edges.sort_by([("source", "ascending"), ("detail", "ascending")])
        self.gathered.add_edges(rows_of(Observed, by_source))
        histograms = self.histograms.filter(pc.field("dimension") == dimension)
        self.gathered.add_histograms(rows_of(Histogram, histograms), self.kinds)
