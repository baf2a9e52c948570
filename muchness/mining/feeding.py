"""Mining into this machine's cache: on its cores, or on workers that cannot see the corpus."""

from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from typing import Any

from muchness.mining.jobs import Job, Ledger, mine_job
from muchness.mining.recipe import Recipe, mine_shard
from muchness.mining.shard_cache import ShardCache
from muchness.mining.workers import Workers


@dataclass
class _Reading:
    """A job on its way. It is done when nothing is `waiting`, which counts this process too."""

    job: Job
    keys: list[str] = field(default_factory=list)
    waiting: int = 1


@dataclass
class Feeder:
    """Workers that share the disk read byte ranges themselves. For the rest, this process reads."""

    cache: ShardCache
    recipe: Recipe
    ledger: Ledger
    workers: Workers
    # Each task's job, the key of its shard if it is only that, and its share of the progress.
    _running: dict[Future[Any], tuple[_Reading, str, int]] = field(default_factory=dict)

    def mine(self, jobs: Sequence[Job]) -> list[str]:
        """The keys of all the shards."""
        readings = [_Reading(job) for job in jobs]
        for reading in readings:
            job = reading.job
            if (known := self.cache.keys_of(job.name)) is not None:
                reading.keys = known
                self._settle(reading, job.size)
            elif job.part and self.workers.share_disk:
                task = self.workers.executor.submit(mine_job, job, self.recipe, self.cache.root)
                self._await(task, reading, "", job.size)
            else:
                self._read(reading)
        self._collect(leave=0)
        return [key for reading in readings for key in reading.keys]

    def _read(self, reading: _Reading) -> None:
        before = 0
        for shard, position in reading.job.shards():
            size, before = max(position - before, 0), max(position, before)
            reading.keys.append(key := self.cache.key(shard))
            if key in self.cache:
                self.ledger.advance(size)
            else:
                reading.waiting += 1
                task = self.workers.executor.submit(mine_shard, shard, self.recipe)
                self._await(task, reading, key, size)
        self._settle(reading, reading.job.size - before)

    def _await(self, task: Future[Any], reading: _Reading, key: str, size: int) -> None:
        self._running[task] = reading, key, size
        # Two tasks a worker keep all busy without holding the corpus in memory.
        self._collect(leave=2 * self.workers.size())

    def _collect(self, leave: int) -> None:
        while len(self._running) > leave:
            for task in wait(self._running, return_when=FIRST_COMPLETED).done:
                reading, key, size = self._running.pop(task)
                if key:
                    self.cache.put(key, task.result())
                else:
                    reading.keys = task.result()
                self._settle(reading, size)

    def _settle(self, reading: _Reading, size: int) -> None:
        reading.waiting -= 1
        if not reading.waiting:
            self.cache.finish(reading.job.name, reading.keys)
            self.ledger.close(reading.job, self.cache.tally(reading.keys))
        self.ledger.advance(size)
