"""Clearing the shard cache, whose entries hold sentences, of files that are no longer wanted."""

import json
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path


def prune(root: Path, digests: Collection[str]) -> None:
    """Keep the shards of these corpus files alone, and each only as it was last mined."""
    wanted: set[Path] = set()
    latest: dict[str, tuple[Path, str]] = {}
    indexes = sorted(root.glob("shards/*/*.json"), key=lambda index: index.stat().st_mtime_ns)
    for index in reversed(indexes):
        digest, way = index.name.partition("-")[0], (index.parent, index.name.partition("@")[0])
        if digest in digests and latest.setdefault(digest, way) == way:
            with suppress(ValueError):
                wanted |= {index, *(index.parent / key for key in json.loads(index.read_bytes()))}
    for path in {*root.glob("shards/*/*")} - wanted:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
