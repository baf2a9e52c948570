"""The part of a graph's evidence that amounts are estimated from."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from muchness.config.dimensions import UNITS
from muchness.graphmodel.changes import changed_keys
from muchness.graphmodel.schema import Histogram, IsA, Means, Noun, Observed, Row, Sense, Source
from muchness.graphmodel.tables import Tables, among, rows_of
from muchness.inference.quantities import edges
from muchness.inference.quantities.elazar.mentions import histogram_of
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
    def __init__(self, graph: Tables):
        self.graph = graph
        self.kinds = {source.name: source.kind for source in graph.rows(Source) if source.kind}
        shipped = (name for name, kind in self.kinds.items() if kind != "user")
        links = rows_of(IsA, graph[IsA].filter(~among("source", shipped)))
        self.links = sorted({replace(link, source="") for link in links}, key=repr)
        self.histograms = graph[Histogram].filter(SAID_OF_A_NOUN)
        theirs = (name for name, kind in self.kinds.items() if kind_of_histograms(kind) != "mined")
        found = self.histograms.filter(among("source", theirs))
        self.their_words: list[str] = found["word"].unique().to_pylist()

    def senses(self) -> Gathered:
        """With no observations yet."""
        gathered = Gathered(Taxonomy(self.graph), Trust())
        gathered.add_links(self.links)
        return gathered

    def changed_since(self, other: "Selection", gathered: Gathered) -> Collection[str]:
        """The dimensions whose estimates may differ. None bears on another."""
        if (
            {Sense, Means, IsA, Observed}.intersection(self.graph.differing(other.graph))
            or self.links != other.links
            or any(other.kinds.get(name, kind) != kind for name, kind in self.kinds.items())
            or gathered.plurals(self.spelt ^ other.spelt)
        ):
            return UNITS
        differs = among("id", changed_keys(other.histograms, self.histograms))
        sides = (side.histograms.filter(differs)["dimension"] for side in (self, other))
        return sorted({name for side in sides for name in side.to_pylist()})

    def gather(self, dimensions: Collection[str], gathered: Gathered) -> None:
        is_wanted = among("end", dimensions) & (pc.field("start_label") == "Sense")
        by_source = [("start", "ascending"), ("source", "ascending"), ("detail", "ascending")]
        gathered.add_edges(
            rows_of(Observed, self.graph[Observed].filter(is_wanted).sort_by(by_source))
        )
        histograms = self.histograms.filter(among("dimension", dimensions))
        gathered.add_histograms(rows_of(Histogram, histograms), self.kinds)

    @property
    def spelt(self) -> set[str]:
        """Every word that users wrote, and that may so be a plural of their own."""
        linked = [link.start for link in self.links if link.start_label == "Noun"]
        linked += [link.end for link in self.links if link.end_label == "Noun"]
        return {*linked, *self.their_words}

    def nouns(self, gathered: Gathered) -> pa.Table:
        """The likely senses of the nouns that get edges of their own: users', and common ones."""
        theirs = {*map(gathered.plain, self.their_words)}
        pairs = [(noun, meaning.id) for noun in theirs for meaning in gathered.likely(noun)]
        is_common = pc.field("sense").is_valid() & (pc.field("frequency") >= SHORT_WAY_FROM)
        common = among("noun", self.graph[Noun].filter(is_common)["lemma"])
        others = gathered.taxonomy.likely().filter(common & ~among("noun", theirs))
        return pa.concat_tables([edges.tries(pairs), others])
