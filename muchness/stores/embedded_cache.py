"""A build's embedded database. It is made from the build's tables, and made again when damaged."""

import logging
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from muchness import atomic, hashes
from muchness.config import paths
from muchness.graphmodel import schema
from muchness.graphmodel.folder import BuildFolder
from muchness.graphmodel.schema import Derived
from muchness.stores import embedded
from muchness.stores.embedded import EmbeddedStore

Hasher = Callable[[Path], str]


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


def _base(build: BuildFolder, hasher: Hasher) -> Path:
    # A newer engine upgrades a file one way, so each engine version has its own, as has a schema.
    statements = [*map(embedded.ddl, schema.KINDS), *embedded.MACROS]
    layout = hashes.of_value(version("ladybug"), statements)
    path = paths.cache() / "embedded" / build.path.name / f"{layout[:12]}.lbug"
    return sound(path, lambda draft: embedded.create(draft, build.tables()), hasher)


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
