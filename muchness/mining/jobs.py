"""A worker's share of a corpus, and the account of what became of all the shares."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from muchness.errors import InputError
from muchness.mining.corpus.addresses import shown
from muchness.mining.corpus.documents import Unread, document
from muchness.mining.corpus.files import CorpusFile, suffix
from muchness.mining.corpus.ranges import ByteRange
from muchness.mining.corpus.records import Shard
from muchness.mining.corpus.shards import byte_ranges, shards
from muchness.mining.counting import Tally
from muchness.mining.recipe import Recipe, mine_shard
from muchness.mining.shard_cache import ShardCache
from muchness.mining.version import reading_version

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Job:
    """A file, a byte range of one, or each `of`th shard of a file that has no ranges."""

    file: CorpusFile = field(repr=False)  # Dask logs a task's arguments, and this may hold a token.
    part: ByteRange | None = None
    stripe: int = 0
    of: int = 1

    @property
    def size(self) -> int:
        whole = self.part.end - self.part.start if self.part else self.file.size
        return whole * (self.stripe + 1) // self.of - whole * self.stripe // self.of

    @property
    def name(self) -> str:
        """The same for all the jobs of a file, as far as the @."""
        place = f"{self.part.start}-{self.part.end}" if self.part else f"{self.stripe}of{self.of}"
        return f"{self.file.digest}-{suffix(self.file.address)}-{reading_version()[:8]}@{place}"

    def shards(self) -> Iterator[tuple[Shard, int]]:
        for number, found in enumerate(shards(self.file, self.part)):
            if number % self.of == self.stripe:
                yield found


def jobs_of(file: CorpusFile) -> list[Job]:
    return [Job(file, part) for part in byte_ranges(file)] or [Job(file)]


def mine_job(job: Job, recipe: Recipe, root: Path) -> list[str]:
    """Read and mine a job into the cache at `root`, and return the keys of its shards."""
    cache = ShardCache(root, recipe)
    if (keys := cache.keys_of(job.name)) is None:
        keys = []
        for shard, _ in job.shards():
            keys.append(key := cache.key(shard))
            if key not in cache:
                cache.put(key, mine_shard(shard, recipe))
        cache.finish(job.name, keys)
    return keys


class Ledger:
    """Adds up the jobs as they end, and refuses a file as soon as it is known to be mostly bad."""

    def __init__(self, jobs: Sequence[Job], progress: Progress | None):
        self.total = Tally()
        self._waiting = Counter(job.file for job in jobs)
        self._files: dict[CorpusFile, Tally] = {}
        self._progress, self._done, self._size = progress, 0, sum(job.size for job in jobs)
        self.advance(0)

    def advance(self, size: int) -> None:
        self._done += size
        if self._progress:
            self._progress(self._done, self._size)

    def close(self, job: Job, tally: Tally) -> None:
        self.total += tally
        self._waiting[job.file] -= 1
        tally += self._files.pop(job.file, Tally())
        if self._waiting[job.file]:
            self._files[job.file] = tally
        elif 2 * (bad := tally.bad_records.total()) > tally.records:
            line, reason = _first_bad(job.file) or (None, tally.bad_records.most_common()[0][0])
            problem = f"{reason}, and {bad} of the file's {tally.records} records are bad"
            mend = "Mend those records, check the file's suffix, or leave it out of the corpus."
            raise InputError(shown(job.file.address), line, problem, mend)


def _first_bad(file: CorpusFile) -> tuple[int, str] | None:
    for shard, _ in shards(file):
        for record in shard.records:
            if isinstance(read := document(shard.format, record), Unread) and read.bad:
                return record.line, read.reason
    return None
