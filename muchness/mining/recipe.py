"""What a worker is sent and what it sends back, in forms that need no shared disk."""

import gc
import hashlib
import json
import tempfile
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from muchness.errors import MuchnessError
from muchness.extraction.grammar.unit_files import read_unit_file
from muchness.extraction.measurements import Grammar
from muchness.mining.corpus.records import Shard
from muchness.mining.counting import count
from muchness.mining.tables import parquet
from muchness.mining.version import code_version, counting_version
from muchness.pretrained import parser

# The tokeniser keeps about 600 bytes for each.
MAX_CHUNKS = 300_000

# A Dask worker may have several threads, and they would share one parser.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Recipe:
    """Everything besides a shard's contents that its counts depend on.

    Workers get the unit files as they are. The cache's key has only what they say, in `units`.
    """

    code: str
    unit_files: tuple[bytes, ...]
    units: str

    @classmethod
    def of(cls, unit_files: Sequence[Path]) -> "Recipe":
        if unit_files:
            Grammar(unit_files)  # A fault in a user's units is reported here, with the file's name.
        contents = tuple(Path(path).read_bytes() for path in unit_files)
        return cls(code_version(), contents, repr(list(map(read_unit_file, unit_files))))

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr((counting_version(), self.units)).encode()).hexdigest()


def mine_shard(shard: Shard, recipe: Recipe) -> dict[str, bytes]:
    """The files of a shard's cache entry, by name."""
    if recipe.code != code_version():
        raise MuchnessError(
            "A worker runs another version of muchness or spaCy, so its counts would differ. "
            "Install the same versions on every machine and restart the workers."
        )
    with _ONE_AT_A_TIME:
        gc.disable()  # A shard's garbage is small, and each full collection walks all of spaCy.
        try:
            tables, tally = count(shard, _grammar(recipe.unit_files))
        finally:
            gc.enable()
            parser.forget_words(above=MAX_CHUNKS)
    files = {f"{name}.parquet": parquet(table) for name, table in tables.items()}
    return files | {"tally.json": json.dumps(vars(tally)).encode()}


@lru_cache(maxsize=2)
def _grammar(unit_files: tuple[bytes, ...]) -> Grammar:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.yaml") for number in range(len(unit_files))]
        for path, content in zip(paths, unit_files, strict=True):
            path.write_bytes(content)
        return Grammar(paths)
