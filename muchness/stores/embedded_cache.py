"""A build's embedded database. It is made from the build's tables, and made again when damaged."""

import logging
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from muchness import atomic, hashes
from muchness.config import paths
from muchness.errors import MuchnessError
from muchness.graphmodel import live, schema
from muchness.graphmodel.folder import BuildFolder, forget
from muchness.graphmodel.schema import Derived
from muchness.stores import embedded
from muchness.stores.embedded import EmbeddedStore

if TYPE_CHECKING:
    from muchness.graphmodel.changes import Patch

Hasher = Callable[[Path], str]
MOST_PATCHED_ROWS = 30_000  # Ladybug takes as long over these as over loading the default graph.


def store(build: BuildFolder) -> EmbeddedStore:
    """The file is read through for damage only if something has written to it."""
    return EmbeddedStore(_base(build, hashes.of_path), build.id)


def check(build: BuildFolder) -> None:
    """Leave a sound file. This reads every byte, so it finds the faults of a disk too."""
    _base(build, hashes.sha256)
    _base(build, hashes.of_path)  # A reader who cannot write to the home needs it remembered.


def with_saved(build: BuildFolder, rows: list[Derived]) -> EmbeddedStore:
    """The build and the user's saved results, in a copy of its file or else in memory."""
    base = _base(build, hashes.of_path)
    copy = base.with_name(f"{base.stem}-saved-{hashes.of_value(repr(rows))[:12]}.lbug")

    def write(draft: Path) -> None:
        for outdated in base.parent.glob("*-saved-*"):
            with suppress(OSError):  # Windows keeps a file that is open.
                outdated.unlink()
        embedded.extend(base, draft, rows)

    try:
        return EmbeddedStore(sound(copy, write, hashes.of_path), build.id)
    except OSError:  # The disk is full, or the home is read-only.
        from muchness.graphmodel.tables import Tables

        return EmbeddedStore(Tables.merge([build.tables(), Tables.of(rows)]), build.id)


def patch_for(build: BuildFolder) -> "tuple[BuildFolder, Patch] | None":
    """The live build and what makes it into this one, if its caches can be brought up to date.

    A file keeps traces of deleted rows. So only amounts may change, and no word may go.
    """
    earlier = live.folder()
    with suppress(MuchnessError, OSError):
        if earlier and earlier != build and build.manifest.has_base_of(earlier.manifest):
            patch = build.patch_from(earlier)
            goes = (kind for kind in schema.NODES if patch.removes(kind))
            if patch.size <= MOST_PATCHED_ROWS and {*goes} <= {schema.Build}:
                return earlier, patch
    return None


def copy_sound(path: Path, draft: Path) -> bool:
    """Copy a file that `sound` wrote, unless it is lost or damaged."""
    with suppress(FileNotFoundError):
        shutil.copyfile(path, draft)
        if hashes.sha256(draft).encode() == path.with_suffix(".sha256").read_bytes():
            return True
    draft.unlink(missing_ok=True)
    return False


def _base(build: BuildFolder, hasher: Hasher) -> Path:
    return sound(_path(build), partial(_write, build), hasher)


def _path(build: BuildFolder) -> Path:
    # A newer engine upgrades a file one way, so each engine version has its own, as has a schema.
    statements = [*map(embedded.ddl, schema.KINDS), *embedded.MACROS]
    layout = hashes.of_value(version("ladybug"), statements)
    return paths.cache() / "embedded" / build.path.name / f"{layout[:12]}.lbug"


def _write(build: BuildFolder, draft: Path) -> None:
    if (found := patch_for(build)) and copy_sound(_path(found[0]), draft):
        try:
            embedded.apply(draft, found[1], build.manifest.counts)
            return
        except MuchnessError as error:
            logging.getLogger("muchness").info("%s Making it afresh.", error)
            for file in draft.parent.iterdir():
                file.unlink()
    embedded.create(draft, build.tables())
    forget()  # The indexes come next, and need the room.


def sound(path: Path, write: Callable[[Path], None], hasher: Hasher) -> Path:
    """`path`, written anew unless it has the hash that was noted beside it."""
    seal = path.with_suffix(".sha256")

    def is_sound() -> bool:
        with suppress(FileNotFoundError):
            return seal.read_bytes() == hasher(path).encode()
        return False

    if not is_sound():
        paths.prepare()
        with FileLock(path.parent / "lock"):
            if not is_sound():
                if seal.exists() and path.exists():
                    logging.getLogger("muchness").warning("%s is damaged: making it again.", path)
                seal.unlink(missing_ok=True)
                atomic.sweep(path.parent)
                with paths.writing(path) as draft:
                    write(draft)
                with paths.writing(seal) as draft:
                    draft.write_text(hashes.of_path(path))
    return path
