"""Finished shards, kept by content so that a stopped build resumes and a new file costs itself."""

import hashlib
import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

from muchness.config import paths
from muchness.mining.corpus.files import CorpusFile, suffix
from muchness.mining.corpus.shards import Shard
from muchness.mining.counting import Tally
from muchness.mining.recipe import Recipe
from muchness.mining.tables import SCHEMAS


class ShardCache:
    """A folder for each shard, and for each sound file the list of its shards."""

    def __init__(self, root: Path, recipe: Recipe):
        self.folder = root / "shards" / recipe.digest[:16]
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

    def tally(self, key: str) -> Tally:
        fields = json.loads((self.folder / key / "tally.json").read_bytes())
        counters = {name: Counter(of) for name, of in fields.items() if isinstance(of, dict)}
        return Tally(**fields | counters)

    def tables(self, keys: list[str]) -> dict[str, list[Path]]:
        return {name: [self.folder / key / f"{name}.parquet" for key in keys] for name in SCHEMAS}

    def keys_of(self, file: CorpusFile) -> list[str] | None:
        """A finished file's shards, which spares reading it again."""
        with suppress(OSError, ValueError):
            keys: list[str] = json.loads(self._index(file).read_bytes())
            if all(key in self for key in keys):
                return keys
        return None

    def finish(self, file: CorpusFile, keys: list[str]) -> None:
        self._write(self._index(file), json.dumps(keys).encode())

    def _index(self, file: CorpusFile) -> Path:
        return self.folder / f"{file.digest}-{suffix(file.address)}.json"

    def _write(self, path: Path, content: bytes) -> None:
        with paths.writing(path) as draft:
            draft.write_bytes(content)
