"""Removing the builds that are no longer kept, and all that the cache holds for them alone."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from muchness import atomic
from muchness.config import paths
from muchness.errors import MuchnessError
from muchness.graphmodel import live
from muchness.graphmodel.folder import BuildFolder, Manifest
from muchness.mining import shard_pruning
from muchness.stores import row_indexes


def prune(keep: int, stages: set[str]) -> None:
    """Keep the newest builds, those being read, and these stages. Only the lock's holder may.

    A folder that the history does not list stays, unless it is known never to have gone live.
    """
    entries, read = live.history(), live.being_read()
    kept = [entry for at, entry in enumerate(entries) if at < keep or entry.id in read]
    wanted = _with_origins({entry.id for entry in kept} | read)
    listed = _with_origins({entry.id for entry in entries})
    for build in BuildFolder.every():
        name = build.path.name
        if name not in wanted and (name in listed or not live.ever_went_live(build)):
            shutil.rmtree(build.path, ignore_errors=True)
    if kept != entries:
        live.switch(kept)
    prune_embedded()
    _keep_only(paths.cache() / "stages", stages)
    reports = (report for build in _manifests(wanted) for report in build.mining.values())
    mined = {digest for report in reports for digest in report["files"]}
    shard_pruning.prune(paths.cache() / "shards", mined)


def prune_embedded() -> None:
    listed = {entry.id for entry in live.history()}
    _keep_only(paths.cache() / "embedded", kept := listed | live.being_read())
    _keep_only(row_indexes.folder(), set().union(*map(row_indexes.names, _manifests(kept))))


def sweep() -> None:
    """Remove the half-written files of a killed build. Only the lock's holder may."""
    for folder in (paths.builds(), paths.cache(), paths.cache() / "stages"):
        atomic.sweep(folder)


def _with_origins(ids: set[str]) -> set[str]:
    """A folder of an older format lives as long as the build that was made from it."""
    return ids | {build.upgraded_from for build in _manifests(ids) if build.upgraded_from}


def _manifests(ids: Iterable[str]) -> Iterator[Manifest]:
    for build_id in ids:
        with suppress(MuchnessError):
            yield BuildFolder.of(build_id).manifest


def _keep_only(parent: Path, names: set[str]) -> None:
    for folder in paths.ours_in(parent):
        if folder.name not in names:
            shutil.rmtree(folder, ignore_errors=True)
