"""The Cypher catalogue, written in the subset that both stores read alike.

A query's first line is its title. An `// example:` line gives parameters to try it with, and a
line `// indexed` asks a large build to keep the query's rows for every key.
"""

import json
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Protocol, TypeVar

from muchness.errors import MuchnessError
from muchness.graphmodel.store import Record, Store
from muchness.queries import keyed
from muchness.queries.hints import seeking

FOLDER = Path(__file__).parent
REMEMBERED_LOOKUPS = 20_000
KEYS_A_QUERY = 20_000
T = TypeVar("T")


@dataclass(frozen=True)
class Query:
    name: str
    title: str
    example: dict[str, Any]
    cypher: str
    is_indexed: bool


class RowIndex(Protocol):
    """What a lookup gives for each key, or a query without parameters for the empty key."""

    def rows(self, key: str = "") -> list[Record]: ...

    def keys(self) -> frozenset[str]:
        """Those that have rows."""


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.cypher")))


@cache
def named(name: str) -> Query:
    if name not in names():
        raise MuchnessError(f"There is no query {name!r}. `muchness query` lists them.")
    lines = (FOLDER / f"{name}.cypher").read_text(encoding="utf-8").splitlines()
    notes = [line[2:].strip() for line in lines if line.startswith("//")]
    example = next((n.removeprefix("example:") for n in notes if n.startswith("example:")), "{}")
    cypher = "\n".join(line for line in lines if not line.startswith("//"))
    return Query(name, notes[0], json.loads(example), cypher, "indexed" in notes)


class _Held(threading.local):
    rows: dict[tuple[Any, ...], list[Record]] | None = None


class Reader:
    """Runs the catalogue on one version of one store. Callers must not change the rows."""

    def __init__(self, store: Store):
        self.store = store
        self.indexes: Mapping[str, RowIndex] = {}
        self._remembered: dict[tuple[Any, ...], list[Record]] = {}
        self._held = _Held()
        self._parameters: dict[str, Any] = {}

    def rows(self, name: str, /, **parameters: Any) -> list[Record]:
        """The rows of a named query. Lookups in an immutable store are remembered."""
        if index := self.indexes.get(name):
            return index.rows(*parameters.values())
        given = (tuple(v) if isinstance(v, list) else v for v in parameters.values())
        asked, memory = (name, *parameters, *given), self._held.rows
        if memory is None:
            if len(self._remembered) > REMEMBERED_LOOKUPS:
                self._remembered = {}
            memory = self._remembered if parameters and self.store.immutable else {}
        if (found := memory.get(asked)) is None:
            found = memory[asked] = self.read(named(name).cypher, parameters)
        return found

    def typed(self, row: Callable[..., T], name: str, /, **parameters: Any) -> list[T]:
        """The rows of a named query as instances of a class whose fields are its columns."""
        return [row(**record) for record in self.rows(name, **parameters)]

    def each(self, name: str, keys: Iterable[str] | None) -> dict[str, list[Record]]:
        """A lookup's rows for those of many keys that have any, or for all keys if None."""
        cypher, wanted = named(name).cypher, sorted(set(keys or ()))
        if keys is None:
            return _by_key(self.read(keyed.for_all(cypher), {}))
        if index := self.indexes.get(name):
            return {key: rows for key in wanted if (rows := index.rows(key))}
        found: dict[str, list[Record]] = {}
        for start in range(0, len(wanted), KEYS_A_QUERY):
            batch = {"keys": wanted[start : start + KEYS_A_QUERY]}
            found |= _by_key(self.read(keyed.for_many(cypher), batch))
        return found

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Within the block, this thread reads nothing twice, and `prefetch` has an effect."""
        outer, self._held.rows = self._held.rows, {}
        try:
            yield
        finally:
            self._held.rows = outer

    def prefetch(self, name: str, keys: Iterable[str]) -> None:
        """Read in one query what many calls of `rows` are about to ask of a lookup."""
        if (held := self._held.rows) is None or name in self.indexes:
            return
        (parameter,) = named(name).example
        new = {key for key in keys if (name, parameter, key) not in held}
        found = self.each(name, new)
        held |= {(name, parameter, key): found.get(key, []) for key in new}

    def parameter(self, name: str) -> Any:
        """The value of a Parameter node, or None if the graph has none of that name."""
        if name not in self._parameters:
            found = self.rows("parameter", name=name)
            self._parameters[name] = json.loads(found[0]["value"]) if found else None
        return self._parameters[name]

    def read(self, cypher: str, parameters: Mapping[str, Any]) -> list[Record]:
        """The rows of a query of the catalogue, from the store itself."""
        plain = {k: list(v) if isinstance(v, tuple) else v for k, v in parameters.items()}
        return self.store.read(seeking(cypher) if "://" in self.store.address else cypher, plain)


def _by_key(rows: list[Record]) -> dict[str, list[Record]]:
    found = defaultdict(list)
    for row in rows:
        found[row.pop(keyed.SOUGHT)].append(row)
    return dict(found)
