"""Running inference on a build's evidence: all of it, or the part that a change bears on."""

import gc
import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pyarrow.compute as pc

from muchness import inference
from muchness.graphmodel import schema
from muchness.graphmodel.schema import HasHistogram, Histogram, InDimension, Source
from muchness.graphmodel.tables import Tables, among
from muchness.inference.quantities import derived
from muchness.queries import Reader
from muchness.stores.embedded import EmbeddedStore

IN_A_TABLE_OF_AMOUNTS = {Source, Histogram, HasHistogram, InDimension}
# The tables that such a source can change, with its own rows or through inference.
REACHED_BY_AMOUNTS = {
    *IN_A_TABLE_OF_AMOUNTS,
    *(schema.Noun, schema.Build, schema.Estimated, schema.LessThan),
}

log = logging.getLogger("muchness")


def is_table_of_amounts(stage: Tables) -> bool:
    """Whether a source holds nouns' histograms and nothing else, as a user's measurements do."""
    parts_of_speech = stage[Histogram]["pos"].unique().to_pylist()
    return {*stage.kinds} <= IN_A_TABLE_OF_AMOUNTS and parts_of_speech == ["noun"]


def with_derived(graph: Tables, earlier: Tables | None = None) -> Tables:
    """The evidence and all that inference derives. `earlier` is a graph that this code made."""
    log.info("inferring intensity")
    with _no_collection(), closing(EmbeddedStore(_on_adjectives(graph))) as store:
        intensity = Tables.of(inference.intensities(Reader(store)))
    return _with_amounts(graph.extended(intensity), earlier)


def with_new_amounts(graph: Tables, earlier: Tables) -> Tables:
    """What `with_derived` gives, where the two differ in tables of amounts alone."""
    same = {kind: earlier[kind] for kind in schema.KINDS if kind not in REACHED_BY_AMOUNTS}
    return _with_amounts(graph.having(same), earlier)


def _with_amounts(graph: Tables, earlier: Tables | None) -> Tables:
    log.info("inferring amounts")
    with _no_collection():
        return graph.extended(derived.of_graph(graph, earlier))


def _on_adjectives(graph: Tables) -> Tables:
    """The evidence less what is about nouns alone, which no intensity may depend on."""
    histograms = graph[Histogram].filter(pc.field("pos") != "noun")
    of_those = among("start", histograms["id"])
    heads = graph[schema.WithHead].filter(of_those)
    kept = {
        Histogram: histograms,
        HasHistogram: graph[HasHistogram].filter(pc.field("start_label") != "Noun"),
        InDimension: graph[InDimension].filter(of_those),
        schema.WithHead: heads,
        schema.Noun: graph[schema.Noun].filter(among("lemma", heads["end"])),
        schema.Observed: graph[schema.Observed].filter(pc.field("start_label") != "Sense"),
    }
    of_senses = (schema.Sense, schema.Means, schema.IsA)
    return graph.having(kept | {kind: graph[kind].slice(0, 0) for kind in of_senses})


@contextmanager
def _no_collection() -> Iterator[None]:
    """Inference makes millions of objects and few cycles. Seeking those is a third of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
