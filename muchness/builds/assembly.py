"""From the sources' tables to a build folder: merge, infer, validate and write."""

import json
import logging
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from muchness import hashes
from muchness.builds import deriving, fingerprints, stages
from muchness.errors import GateError, MuchnessError
from muchness.graphmodel.folder import FORMAT, BuildFolder, DamagedError, Manifest
from muchness.graphmodel.schema import Parameter
from muchness.graphmodel.tables import Tables


def write(
    loaded: dict[str, Tables],
    parameters: dict[str, Any],
    manifest: Manifest,
    earlier: BuildFolder | None = None,
) -> BuildFolder:
    """`loaded` has each stage's rows by its key. `manifest` gives the id and what went in.

    Whatever is the same in the `earlier` build is taken from it. The result does not depend on it.
    """
    code, before = fingerprints.of_code(), None
    keys = [key for key, tables in loaded.items() if not deriving.is_table_of_amounts(tables)]
    base = hashes.of_value(code, keys, parameters)
    with suppress(DamagedError):
        if earlier and earlier.manifest.code == code:
            before = earlier.tables()
    known = before if earlier and earlier.manifest.base == base else None
    evidence = stages.evidence([*loaded.values()], parameters, manifest.id, known)
    if known:
        graph = deriving.with_new_amounts(evidence, known)
    else:
        graph = deriving.with_derived(evidence, before)
    # Inference adds a few words, such as the singular of a user's plural.
    graph = stages.with_frequencies(graph, Tables.chained(filter(None, (evidence, known))))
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
    whole = replace(manifest, created=created, code=code, mining=mining, format=FORMAT, base=base)
    logging.getLogger("muchness").info("writing build %s", manifest.id)
    BuildFolder.of(manifest.id).write(graph, whole, earlier if before else None)
    return BuildFolder.of(manifest.id)
