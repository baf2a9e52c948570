"""Finished shards, kept by content so that a stopped build resumes and a new file costs itself."""

import hashlib
import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

from muchness.config import paths
from muchness.mining.corpus.records import Shard
from muchness.mining.counting import Tally
from muchness.mining.recipe import Recipe
from muchness.mining.tables import SCHEMAS


class ShardCache:
    """A folder for each shard, and for each finished job the list of its shards."""

    def __init__(self, root: Path, recipe: Recipe):
        self.root, self.folder = root, root / "shards" / recipe.digest[:16]
        paths.prepare()
        self.folder.mkdir(parents=True, exist_ok=True)

    @staticmethod
    def key(shard: Shard) -> str:
        digest = hashlib.sha256(shard.format.encode())
        for record in shard.records:
            digest.update(repr((len(record.content), *record[2:])).encode())
            digest.update(record.content)
        return digest.hexdigest()[:32]

    def __contains__(self, key: str) -> bool:
        """Whether an entry is there and whole: a power cut can leave one with empty files."""
        try:
            sizes = json.loads((self.folder / key / "sizes.json").read_bytes())
            return all((self.folder / key / name).stat().st_size == sizes[name] for name in sizes)
        except (OSError, ValueError):
            return False

    def put(self, key: str, files: dict[str, bytes]) -> None:
        sizes = json.dumps({name: len(content) for name, content in files.items()})
        for name, content in (files | {"sizes.json": sizes.encode()}).items():
            self._write(self.folder / key / name, content)

    def tally(self, keys: list[str]) -> Tally:
        total = Tally()
        for key in keys:
            fields = json.loads((self.folder / key / "tally.json").read_bytes())
            counters = {name: Counter(of) for name, of in fields.items() if isinstance(of, dict)}
            total += Tally(**fields | counters)
        return total

    def tables(self, keys: list[str]) -> dict[str, list[Path]]:
        return {name: [self.folder / key / f"{name}.parquet" for key in keys] for name in SCHEMAS}

    def keys_of(self, job: str) -> list[str] | None:
        """A finished job's shards, which spares reading it again."""
        with suppress(OSError, ValueError):
            keys: list[str] = json.loads((self.folder / f"{job}.json").read_bytes())
            if all(key in self for key in keys):
                return keys
        return None

    def finish(self, job: str, keys: list[str]) -> None:
        self._write(self.folder / f"{job}.json", json.dumps(keys).encode())

    def finished(self) -> list[str]:
        return [index.stem for index in self.folder.glob("*.json")]

    def _write(self, path: Path, content: bytes) -> None:
        with paths.writing(path) as draft:
            draft.write_bytes(content)
