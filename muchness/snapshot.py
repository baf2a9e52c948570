"""One version of one graph, with the methods that answer from it."""

import os
import weakref
from functools import cached_property
from typing import TYPE_CHECKING, Self

from muchness.graphmodel import live, saved
from muchness.graphmodel.folder import BuildFolder
from muchness.graphmodel.store import Store
from muchness.queries import Reader
from muchness.stores import embedded_cache, row_indexes

if TYPE_CHECKING:
    from muchness.inference.intensity.best import BestMethod
    from muchness.inference.intensity.cocos.method import PaperMethod
    from muchness.inference.quantities.answers import Quantities
    from muchness.inference.questions.parser import Parser

_of_parent: list[object] = []


class Snapshot:
    """Whatever is remembered here holds for `version` alone, in the process that made it."""

    def __init__(self, store: Store, version: str, folder: BuildFolder | None = None):
        self.store, self.version, self.folder = store, version, folder
        self.reader = Reader(store)
        self.process = os.getpid()
        self.saved = saved.load() if folder else []
        self._papers: dict[str, PaperMethod] = {}

    @classmethod
    def of_build(cls, folder: BuildFolder) -> Self:
        """A build on disk, kept from pruning for as long as any thread has this snapshot."""
        lease = live.Lease(folder.path.name)
        store = embedded_cache.store(folder)
        snapshot = cls(store, store.version(), folder)
        snapshot.reader.indexes = row_indexes.of_build(folder, store)
        weakref.finalize(snapshot, _release, store, lease, snapshot.process)
        return snapshot

    def is_outdated(self, wanted: object) -> bool:
        """Whether another build is wanted, or results have been saved since this was opened."""
        return wanted != self.folder or saved.load() != self.saved

    @cached_property
    def with_saved(self) -> Reader:
        """The graph as users' own queries see it.

        No answer depends on saved results, so only these queries pay for a store that has them.
        """
        if not (self.folder and self.saved):
            return self.reader
        store = embedded_cache.with_saved(self.folder, self.saved)
        weakref.finalize(self, _release, store, None, self.process)
        return Reader(store)

    @cached_property
    def quantities(self) -> "Quantities":
        from muchness.inference.quantities.answers import Quantities

        return Quantities(self.reader)

    @cached_property
    def best(self) -> "BestMethod":
        from muchness.inference.intensity.best import BestMethod

        return BestMethod(self.reader)

    @cached_property
    def parser(self) -> "Parser":
        from muchness.inference.questions.parser import Parser
        from muchness.inference.questions.subjects import Subjects

        return Parser(Subjects(self.quantities, self.best), self.reader)

    def intensity(self, method: str) -> "BestMethod | PaperMethod":
        if method == "best":
            return self.best
        if method not in self._papers:
            from muchness.inference.intensity.cocos.method import PaperMethod

            self._papers[method] = PaperMethod(self.reader, method)
        return self._papers[method]


def _release(store: Store, lease: live.Lease | None, owner: int) -> None:
    if os.getpid() != owner:  # Freeing a store waits for its threads, which a forked child lacks.
        _of_parent.append((store, lease))
        return
    store.close()
    if lease:
        lease.release()
