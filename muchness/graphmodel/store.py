"""What the client and inference need of a store."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from muchness.graphmodel.schema import Derived

Record = dict[str, Any]


class Store(Protocol):
    @property
    def address(self) -> str:
        """ "embedded", or the server's address."""

    @property
    def immutable(self) -> bool:
        """Whether the rows of a query may be kept for as long as `version` stays the same."""

    def version(self) -> str:
        """A token that changes whenever muchness commits another graph."""

    def read(self, cypher: str, parameters: Mapping[str, Any]) -> list[Record]:
        """Run a query that cannot write. Safe under threads."""

    def save(self, rows: Iterable[Derived]) -> None:
        """Keep results that a user asked to keep, so that they outlive rebuilds."""

    def close(self) -> None: ...
