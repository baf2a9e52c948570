"""Running inference on a build's evidence: all of it, or the part that a change bears on."""

import gc
import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pyarrow.compute as pc

from muchness import inference
from muchness.graphmodel import schema
from muchness.graphmodel.schema import HasHistogram, Histogram, InDimension
from muchness.graphmodel.tables import Tables, among
from muchness.inference.quantities import derived
from muchness.queries import Reader
from muchness.stores.embedded import EmbeddedStore

log = logging.getLogger("muchness")


def with_derived(graph: Tables, earlier: Tables | None = None) -> Tables:
    """The evidence and all that inference derives. `earlier` is a graph that this code made."""
    log.info("inferring intensity")
    with _no_collection(), closing(EmbeddedStore(_on_adjectives(graph))) as store:
        intensity = Tables.of(inference.intensities(Reader(store)))
    return with_amounts(graph.extended(intensity), earlier)


def with_amounts(graph: Tables, earlier: Tables | None) -> Tables:
    log.info("inferring amounts")
    with _no_collection():
        return graph.extended(derived.of_graph(graph, earlier))


def _on_adjectives(graph: Tables) -> Tables:
    """The evidence less the amounts of nouns and verbs, which no intensity may depend on."""
    histograms = graph[Histogram].filter(pc.field("pos") == "adjective")
    of_those = among("start", histograms["id"])
    heads = graph[schema.WithHead].filter(of_those)
    kept = {
        Histogram: histograms,
        HasHistogram: graph[HasHistogram].filter(pc.field("start_label") == "Adjective"),
        InDimension: graph[InDimension].filter(of_those),
        schema.WithHead: heads,
        schema.Noun: graph[schema.Noun].filter(among("lemma", heads["end"])),
        schema.Observed: graph[schema.Observed].filter(pc.field("start_label") != "Sense"),
    }
    return graph.having(kept).without(schema.Sense, schema.Means, schema.IsA).without_examples()


@contextmanager
def _no_collection() -> Iterator[None]:
    """Inference makes millions of objects and few cycles, so seeking those is time lost."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
