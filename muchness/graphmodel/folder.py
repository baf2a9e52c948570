"""A build on disk: Parquet tables and a manifest, never changed once written."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from muchness.config import paths
from muchness.errors import MuchnessError
from muchness.graphmodel import schema
from muchness.hashes import of_value, sha256

if TYPE_CHECKING:
    from muchness.graphmodel.changes import Patch
    from muchness.graphmodel.tables import Tables

FORMAT = 2
T = TypeVar("T")

_memory: ContextVar[dict[str, Any] | None] = ContextVar("memory", default=None)


class DamagedError(MuchnessError):
    def __init__(self, path: Path):
        super().__init__(f"{path} is missing or damaged. Run `muchness build` to make it again.")


@dataclass(frozen=True)
class Manifest:
    """`sources` has each source's version, hash and licence; `missing`, why one was not had.

    `upgraded_from` is the id of the build of an older format whose evidence this one carries.
    `base` names the sources that are not tables of nouns' amounts.
    """

    id: str
    created: str
    code: str
    config: dict[str, Any]
    sources: list[dict[str, Any]]
    missing: dict[str, str]
    mining: dict[str, Any] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    checksums: dict[str, str] = field(default_factory=dict)
    format: int = FORMAT
    upgraded_from: str | None = None
    base: list[str] | None = None

    def has_base_of(self, other: "Manifest") -> bool:
        """Whether the two differ in tables of amounts alone."""
        ours, theirs = ((m.code, m.config, m.base_sources()) for m in (self, other))
        return self.base is not None and other.base is not None and ours == theirs

    def base_sources(self) -> list[dict[str, Any]]:
        return [source for source in self.sources if source["name"] in (self.base or ())]


@dataclass(frozen=True)
class BuildFolder:
    path: Path

    @classmethod
    def of(cls, build_id: str) -> Self:
        return cls(paths.builds() / build_id)

    @classmethod
    def every(cls) -> list[Self]:
        return [cls(path) for path in paths.ours_in(paths.builds())]

    @property
    def id(self) -> str:
        return self.manifest.id

    @cached_property
    def manifest(self) -> Manifest:
        path = self.path / "manifest.json"
        try:
            fields = json.loads(path.read_bytes())
            if fields["format"] > FORMAT:
                raise MuchnessError(
                    f"{self.path} has format {fields['format']}, which is newer than the format "
                    f"{FORMAT} that this muchness reads. Upgrade muchness."
                )
            return Manifest(**fields)
        except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError) as error:
            raise DamagedError(path) from error

    def write(self, tables: "Tables", manifest: Manifest, earlier: Self | None = None) -> None:
        """The files of an `earlier` build are copied where its tables are the same."""
        from muchness.graphmodel.tables import file_name

        changed = tables.differing(earlier.tables()) if earlier else schema.KINDS
        with paths.writing(self.path) as draft:
            tables.write(draft, changed)
            for kind in schema.KINDS:
                if (
                    earlier and kind not in changed
                ):  # Not linked: one fault would spoil both builds.
                    shutil.copyfile(earlier.path / file_name(kind), draft / file_name(kind))
            checksums = {file.name: sha256(file) for file in sorted(draft.iterdir())}
            whole = replace(manifest, counts=tables.counts(), checksums=checksums)
            (draft / "manifest.json").write_text(json.dumps(asdict(whole), indent=1), "utf-8")
            shutil.rmtree(self.path, ignore_errors=True)  # Only a damaged copy can be there.
        _once(lambda: tables, checksums)

    def verify(self) -> None:
        for name, checksum in self.manifest.checksums.items():
            if not (self.path / name).is_file() or sha256(self.path / name) != checksum:
                raise DamagedError(self.path / name)

    def is_whole(self) -> bool:
        try:
            self.verify()
        except DamagedError:
            return False
        return True

    def tables(self) -> "Tables":
        from muchness.graphmodel.tables import Tables

        def read() -> Tables:
            self.verify()
            return Tables.read(self.path)

        return _once(read, self.manifest.checksums)

    def patch_from(self, earlier: Self) -> "Patch":
        from muchness.graphmodel.changes import Patch

        both = earlier.manifest.checksums, self.manifest.checksums
        return _once(lambda: Patch.between(earlier.tables(), self.tables()), both)


@contextmanager
def reading_once() -> Iterator[None]:
    """Within the block, the tables that are read or written stay in memory."""
    token = _memory.set({})
    try:
        yield
    finally:
        _memory.reset(token)


def forget() -> None:
    """Give back the memory of the tables that `reading_once` holds."""
    import pyarrow as pa

    (_memory.get() or {}).clear()
    pa.default_memory_pool().release_unused()


def _once(make: Callable[[], T], checksums: object) -> T:
    if (memory := _memory.get()) is None:
        return make()
    if (key := of_value(checksums)) not in memory:
        memory[key] = make()
    found: T = memory[key]
    return found
