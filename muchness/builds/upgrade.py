"""Carrying a build of format 1 over to today's format, with none of the files it was made from.

The evidence that came from users, downloads and the server is taken from the build's own tables.
The sources that come with the package are loaded as they are today, and inference runs again.
"""

import logging
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from muchness import hashes
from muchness.builds import fingerprints, inputs, server_evidence, stages
from muchness.builds.request import INSTALLED_IN_FORMAT_1, SERVER_SOURCE
from muchness.config import sources
from muchness.graphmodel import live, schema
from muchness.graphmodel.folder import FORMAT, BuildFolder, Manifest

if TYPE_CHECKING:
    from muchness.graphmodel.tables import Tables


def carried_sources(manifest: Manifest) -> list[dict[str, Any]]:
    """The sources of a build whose rows do not change with the format."""
    installed = INSTALLED_IN_FORMAT_1 if manifest.format < FORMAT else ()
    return [source for source in manifest.sources if source["name"] not in installed]


def upgraded(entry: live.Entry) -> live.Entry:
    """The entry of a build of today's format, made beside an older one if need be."""
    from muchness.builds import assembly

    old = BuildFolder.of(entry.id)
    if old.manifest.format == FORMAT:
        return entry
    logging.getLogger("muchness").warning(
        "Build %s is of an older format: upgrading it, once. Your evidence is kept.", old.id
    )
    carried = carried_sources(old.manifest)
    names = {source["name"] for source in carried}
    absent = INSTALLED_IN_FORMAT_1 - {source["name"] for source in old.manifest.sources}
    dropped = sources.current([*entry.request.get("dropped", ()), *absent])
    parameters = {name: old.manifest.config[name] for name in inputs.PARAMETERS}
    installed = [
        inputs.public(spec)
        for spec in sources.chosen(parameters["profile"], {*dropped, *names})
        if not spec.files
    ]
    keys = [stage.key for stage in installed]
    new = BuildFolder.of(hashes.of_value(FORMAT, fingerprints.of_code(), keys, old.id)[:16])
    if not new.is_whole():
        loaded = [stage.tables() for stage in installed]
        described = [*map(stages.Stage.described, installed, loaded), *carried]
        manifest = replace(
            old.manifest,
            id=new.path.name,
            code=fingerprints.of_code(),
            sources=described,
            upgraded_from=old.id,
        )
        evidence = stages.evidence([*loaded, _carried(old, names)], parameters, manifest.id)
        new = assembly.write(assembly.whole(evidence), manifest)
    return replace(entry, id=new.id, request=entry.request | {"dropped": dropped})


def _carried(old: BuildFolder, names: set[str]) -> "Tables":
    """The rows that these sources gave. Words come back with the edges that name them."""
    import pyarrow.compute as pc

    from muchness.graphmodel.tables import Tables, among

    tables = old.tables()
    # Users' ratings on the server may name a lexicon that is no source of the build.
    every = tables[schema.Source]["name"].to_pylist()
    theirs = [*names, *(name for name in every if name not in INSTALLED_IN_FORMAT_1)]

    ids = tables[schema.Histogram].filter(among("source", theirs))["id"]
    constants = [f"{kind}:{name}" for kind in ("mining", "pattern_totals") for name in theirs]
    sourced = (kind for kind in schema.KINDS if "source" in tables[kind].column_names)
    tests: dict[type[schema.Row], Any] = dict.fromkeys(sourced, among("source", theirs))
    tests |= {
        schema.Source: among("name", theirs),
        schema.Parameter: among("name", constants),
        schema.Rated: among("end", theirs),
        schema.Counted: among("end", theirs),
        schema.HasHistogram: among("end", ids),
        schema.InDimension: among("start", ids),
        schema.WithHead: among("start", ids),
    }
    kept = Tables({kind: tables[kind].filter(test) for kind, test in tests.items()})
    rows: list[schema.Row] = [
        schema.Adverb(row["lemma"], intensifying=row["intensifying"], round=row["round"])
        for row in tables[schema.Adverb].filter(pc.field("intensifying").is_valid()).to_pylist()
    ]
    if SERVER_SOURCE in names:  # A rating that was added to VADER does not say who added it.
        added = {row for row in server_evidence.held() if isinstance(row, schema.Rated)}
        rows += [row for row in added & {*tables.rows(schema.Rated)} if row.end not in theirs]
    return Tables.merge([kept, Tables.of(rows)])
