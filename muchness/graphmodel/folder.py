"""A build on disk: Parquet tables and a manifest, never changed once written."""

import json
import shutil
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self
from weakref import WeakValueDictionary

from muchness.config import paths
from muchness.errors import MuchnessError
from muchness.graphmodel import schema
from muchness.hashes import of_value, sha256

if TYPE_CHECKING:
    from muchness.graphmodel.tables import Tables

FORMAT = 2

_in_memory: "WeakValueDictionary[str, Tables]" = WeakValueDictionary()


class DamagedError(MuchnessError):
    def __init__(self, path: Path):
        super().__init__(f"{path} is missing or damaged. Run `muchness build` to make it again.")


@dataclass(frozen=True)
class Manifest:
    """`sources` has each source's version, hash and licence; `missing`, why one was not had.

    `upgraded_from` is the id of the build of an older format whose evidence this one carries.
    `base` hashes the code, the settings and every source that is not a table of nouns' amounts.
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
    base: str | None = None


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
        """Checked each time. They are read again only if no one holds them in memory."""
        from muchness.graphmodel.tables import Tables

        self.verify()
        if (tables := _in_memory.get(content := of_value(self.manifest.checksums))) is None:
            tables = _in_memory[content] = Tables.read(self.path)
        return tables
