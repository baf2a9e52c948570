"""SHA-256 of files, folders and values. A large file is read again only when it has changed."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from muchness.config import paths

REMEMBER_FROM_BYTES = 32 << 20


def sha256(path: Path) -> str:
    """A file's hash, from its bytes as they are now."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def of_value(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def of_path(path: Path) -> str:
    """A file's SHA-256, or one hash of all that a folder holds. A large file's is remembered."""
    if path.is_dir():
        return of_value({child.name: of_path(child) for child in path.iterdir()})
    return sha256(path) if path.stat().st_size < REMEMBER_FROM_BYTES else remembered(path)


def remembered(path: Path) -> str:
    """A file's hash, kept with its size and times.

    Any write moves the change time, which no program can set back.
    """
    status = path.stat()
    stamp = [status.st_size, status.st_mtime_ns, status.st_ctime_ns]
    note = paths.cache() / "hashes" / of_value(str(path.absolute()))
    with suppress(OSError, ValueError):
        *then, noted = json.loads(note.read_bytes())
        if then == stamp:
            return str(noted)
    digest = sha256(path)
    with suppress(OSError), paths.writing(note) as draft:  # The home may be read-only or full.
        draft.write_text(json.dumps([*stamp, digest]))
    return digest
