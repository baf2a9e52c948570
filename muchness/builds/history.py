"""Changing which build is live: the lock, the switch, upgrades and rollback."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

from muchness import atomic
from muchness.builds import pruning, upgrade
from muchness.config import paths
from muchness.errors import LockedError, MuchnessError
from muchness.graphmodel import live
from muchness.graphmodel.folder import FORMAT, BuildFolder, DamagedError
from muchness.stores import embedded_cache, row_indexes
from muchness.stores.neo4j import own_server

HOLD_USERS_TEXT = (
    *("builds", "cache", "live.json", "report.json"),
    *("saved.jsonl", "server-evidence.json"),
)


@contextmanager
def locked(wait: bool = False) -> Iterator[None]:
    """The operating system holds this lock, so it ends with its process however that ends."""
    paths.prepare()
    lock = FileLock(paths.home() / "build.lock")
    try:
        lock.acquire(timeout=-1 if wait else 0)
    except Timeout as error:
        raise LockedError(
            f"Another build is running in {paths.home()}. Try again later."
        ) from error
    try:
        pruning.sweep()
        _close_older_home()
        yield
    finally:
        lock.release()


def go_live(entries: list[live.Entry], uri: str | None, in_batches: bool = False) -> None:
    """Switch to the first entry. The server goes first: if it fails, nothing has changed."""
    folder = BuildFolder.of(entries[0].id)
    embedded_cache.check(folder)
    row_indexes.check(folder)
    if uri:
        from muchness.stores.neo4j.publishing import publish

        publish(folder, uri, examples=entries[0].examples, in_batches=in_batches)
    live.switch(entries)


def mend() -> None:
    """Write live.json again if it is lost, and bring the live build to today's format."""
    with locked(wait=True):
        if not live.recorded():
            logging.getLogger("muchness").warning(
                "%s is lost or damaged: recovering it from the build folders.", live.path()
            )
            live.switch(live.history())
        _upgrade(live.history()[0])


def folder(prefix: str | None) -> BuildFolder:
    """The build that `find` gives, in today's format."""
    if BuildFolder.of(find(prefix).id).manifest.format != FORMAT:
        with locked(wait=True):
            _upgrade(find(prefix))
    return BuildFolder.of(find(prefix).id)


def find(prefix: str | None) -> live.Entry:
    """The kept build whose id starts so. With no prefix, the one before the live build."""
    entries = live.history()
    matches = [e for e in entries if _goes_by(e, prefix)] if prefix else entries[1:2]
    if len(matches) != 1:
        problem = f"No single build has the id {prefix}" if prefix else "There is no earlier build"
        raise MuchnessError(f"{problem}. Kept: {', '.join(e.id for e in entries) or 'none'}.")
    return matches[0]


def rollback(to: str | None = None, uri: str | None = None, in_batches: bool = False) -> str:
    """Make an earlier build live on both stores. Rolling back again goes further back."""
    with locked():
        target, entries = _upgrade(find(to)), live.history()
        BuildFolder.of(target.id).verify()
        uri = uri or entries[0].server or own_server.running()
        at = entries.index(target)
        target = live.Entry(target.id, target.request, entries[0].server, entries[0].examples)
        go_live([target, *entries[at + 1 :], *entries[:at]], uri, in_batches)
        return target.id


def _upgrade(entry: live.Entry) -> live.Entry:
    """Put an upgraded build in the place of an older one. A server is left as it is."""
    if (new := upgrade.upgraded(entry)) != entry:
        live.switch([new if found == entry else found for found in live.history()])
        pruning.prune_embedded()
    return new


def _goes_by(entry: live.Entry, prefix: str) -> bool:
    """An upgraded build still answers to the id that it had."""
    earlier = None
    with suppress(DamagedError):
        earlier = BuildFolder.of(entry.id).manifest.upgraded_from
    return entry.id.startswith(prefix) or (earlier or "").startswith(prefix)


def _close_older_home() -> None:
    """Format 1 left its files open to all. Later, a home is as open as its owner has made it."""
    if BuildFolder.every() and not any(paths.builds().glob(f"*/{live.COPY}")):
        for name in HOLD_USERS_TEXT:
            with suppress(FileNotFoundError, PermissionError):
                atomic.restrict(paths.home() / name, paths.PRIVATE)
