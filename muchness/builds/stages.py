"""Stages: one source's rows, cached under a hash of everything that they depend on."""

import json
import logging
import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from muchness import hashes
from muchness.builds import fingerprints
from muchness.config import paths
from muchness.config.dimensions import UNITS
from muchness.graphmodel import schema
from muchness.graphmodel.schema import Row, Source

if TYPE_CHECKING:
    from muchness.graphmodel.tables import Tables

log = logging.getLogger("muchness")


@dataclass(frozen=True)
class Stage:
    """`digest` hashes the source's content and the settings that bear on it."""

    source: Source
    digest: str
    load: Callable[[], Iterable[Row]]
    notes: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return hashes.of_value(vars(self.source), self.digest, fingerprints.of_code())[:24]

    @property
    def folder(self) -> Path:
        return paths.cache() / "stages" / self.key

    def tables(self) -> "Tables":
        from muchness.graphmodel.tables import Tables

        seal = self.folder / "checksum"
        if seal.exists() and seal.read_text() == hashes.of_path(self.folder / "tables"):
            return Tables.read(self.folder / "tables")
        log.info("loading %s", self.source.name)
        tables = Tables.chained(map(Tables.of, (self.load(), [self.source])))
        shutil.rmtree(self.folder, ignore_errors=True)
        with paths.writing(self.folder) as draft:
            tables.write(draft / "tables", tables.kinds)
            (draft / seal.name).write_text(hashes.of_path(draft / "tables"))
        return tables

    def is_described_by(self, entry: dict[str, Any]) -> bool:
        return entry == vars(self.source) | {"hash": self.digest, "rows": entry["rows"]}

    def described(self, tables: "Tables") -> dict[str, Any]:
        """The source's entry in a manifest."""
        return vars(self.source) | {"hash": self.digest, "rows": sum(tables.counts().values())}


def evidence(loaded: list["Tables"], parameters: dict[str, Any], build_id: str) -> "Tables":
    """The sources' rows as one graph, with word frequencies and the build's own constants."""
    from muchness.graphmodel.tables import Tables

    fixed: list[Row] = [
        schema.Build(build_id),
        *(schema.Dimension(name, unit) for name, unit in UNITS.items()),
        *(schema.Parameter(name, json.dumps(value)) for name, value in parameters.items()),
    ]
    return with_frequencies(Tables.merge([*loaded, Tables.of(fixed)]), Tables({}))


def with_frequencies(graph: "Tables", known: "Tables") -> "Tables":
    """The words of the graph `known` keep the frequencies that they have there."""
    if "frequencies" not in graph[Source]["kind"].to_pylist():
        return graph
    from muchness.loaders import frequencies

    return frequencies.added(graph, known)
