"""From the sources' tables to a build folder: merge, infer, validate and write.

An earlier build that the same code made saves work. The result does not depend on it.
"""

import json
import logging
from dataclasses import replace
from datetime import UTC, datetime

import pyarrow as pa
import pyarrow.compute as pc

from muchness.builds import deriving, stages
from muchness.errors import GateError, MuchnessError
from muchness.graphmodel import schema
from muchness.graphmodel.folder import FORMAT, BuildFolder, Manifest
from muchness.graphmodel.schema import HasHistogram, Histogram, InDimension, Noun, Parameter, Source
from muchness.graphmodel.tables import Tables, among


def is_table_of_amounts(stage: Tables) -> bool:
    """Whether a source holds nouns' histograms and nothing else, as a user's measurements do."""
    is_of_nouns = stage[Histogram]["pos"].unique().to_pylist() == ["noun"]
    return is_of_nouns and {*stage.kinds} <= {Source, Histogram, HasHistogram, InDimension}


def whole(evidence: Tables, earlier: BuildFolder | None = None) -> Tables:
    """The evidence, and all that inference derives from it."""
    graph = deriving.with_derived(evidence, earlier.tables() if earlier else None)
    # Inference adds a few words, such as the singular of a user's plural.
    return stages.with_frequencies(graph, evidence)


def revised(earlier: BuildFolder, amounts: list[Tables], build_id: str) -> Tables:
    """The earlier graph, with these tables of amounts in place of those of the same names."""
    before = earlier.tables()
    added = Tables.chained([*amounts, Tables.of([schema.Build(build_id)])])
    names = added[Source]["name"]
    ids = before[Histogram].filter(among("source", names))["id"]
    tests = {
        Source: among("name", names),
        Histogram: among("id", ids),
        HasHistogram: among("end", ids),
        InDimension: among("start", ids),
    }
    kept = before.having({kind: before[kind].filter(~test) for kind, test in tests.items()})
    kept = kept.without(schema.Build, schema.Estimated, schema.LessThan)
    is_used = pc.field("sense").is_valid() | among("lemma", kept.ends("Noun"))
    evidence = kept.having({Noun: kept[Noun].filter(is_used)}).extended(added)
    return stages.with_frequencies(deriving.with_amounts(evidence, before), before)


def write(graph: Tables, manifest: Manifest, earlier: BuildFolder | None = None) -> BuildFolder:
    """`manifest` gives the id and what went in. The rest of it is filled in here."""
    try:
        graph.validate()
    except MuchnessError as error:
        raise GateError(f"The new build failed the schema gate. {error}") from error
    mining = {
        row["name"].removeprefix("mining:"): json.loads(row["value"])
        for row in graph[Parameter].to_pylist()
        if row["name"].startswith("mining:")
    }
    created = datetime.now(UTC).isoformat(timespec="seconds")
    complete = replace(manifest, created=created, mining=mining, format=FORMAT)
    logging.getLogger("muchness").info("writing build %s", manifest.id)
    BuildFolder.of(manifest.id).write(graph, complete, earlier)
    pa.default_memory_pool().release_unused()  # The stores load next, with their own allocators.
    return BuildFolder.of(manifest.id)
