"""Mining a corpus into counts: read, cut into shards, count on workers, cache, merge."""

import json
import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from muchness.errors import MuchnessError
from muchness.mining import cluster
from muchness.mining import workers as places
from muchness.mining.corpus.addresses import shown
from muchness.mining.corpus.files import CorpusFile, corpus_files
from muchness.mining.counting import Tally
from muchness.mining.feeding import Feeder
from muchness.mining.jobs import Ledger, Progress, jobs_of
from muchness.mining.merging import Options, Table1, merge
from muchness.mining.recipe import Recipe
from muchness.mining.shard_cache import ShardCache

__all__ = ["CorpusFile", "Report", "corpus_files", "mine"]

# Below this many bytes, starting workers takes longer than the work.
SMALL_CORPUS = 200_000

log = logging.getLogger("muchness")


@dataclass(frozen=True)
class Report:
    """What was read and what became of it. It is the same however the corpus was mined.

    Each of `measurements` is `attributed`, `dropped` from every context, or `unattributed`
    (kept in the paper's contexts only). `table1` is by filter, then by part of speech.
    """

    files: list[CorpusFile]
    documents: int
    characters: int
    measurements: int
    attributed: int
    bad_records: dict[str, int]
    skipped_records: dict[str, int]
    dropped: dict[str, int]
    unattributed: dict[str, int]
    table1: Table1
    min_count: int


def mine(
    files: Sequence[CorpusFile],
    out: Path,
    *,
    cache: Path,
    unit_files: Sequence[Path] = (),
    min_count: int = 5,
    examples: int = 3,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Write histograms, patterns and words (Parquet) and report.json to `out`.

    `progress` is called with the bytes done and the bytes in all.
    """
    if workers is not None and workers < 1:
        raise MuchnessError(f"There cannot be {workers} workers. Ask for 1 or more.")
    recipe = Recipe.of(unit_files)
    shards, options = ShardCache(cache, recipe), Options(min_count, examples)
    jobs = [job for file in files for job in jobs_of(file)]
    out.mkdir(parents=True, exist_ok=True)

    def through_here(place: places.Workers) -> tuple[Tally, Table1]:
        ledger = Ledger(jobs, progress)
        tables = shards.tables(Feeder(shards, recipe, ledger, place).mine(jobs))
        return ledger.total, merge(tables, out, shards.folder, options, workers or _cores())

    if scheduler:
        with places.dask_client(scheduler) as client:
            shared = cluster.striped(jobs, places.of_cluster(client).size())
            try:
                ledger = Ledger(shared, progress)
                table1 = cluster.mine(client, shared, recipe, ledger, options, out)
                tally = ledger.total
            except cluster.UnseenError:
                log.warning("the workers cannot read the corpus, so this machine reads and merges")
                tally, table1 = through_here(places.of_cluster(client))
    else:
        new_bytes = sum(job.size for job in jobs if shards.keys_of(job.name) is None)
        count = workers or (1 if new_bytes < SMALL_CORPUS else _cores())
        with places.local(count if new_bytes else 1) as place:
            tally, table1 = through_here(place)
    report = _report(files, tally, table1, min_count)
    (out / "report.json").write_text(json.dumps(asdict(report), indent=2) + "\n", "utf-8")
    return report


def _cores() -> int:
    from loky import cpu_count  # It heeds a container's quota, which os.cpu_count does not.

    return int(cpu_count())


def _report(files: Sequence[CorpusFile], total: Tally, table1: Table1, min_count: int) -> Report:
    return Report(
        [CorpusFile(shown(file.address), file.size, file.digest) for file in files],
        total.documents,
        total.characters,
        total.measurements,
        total.attributed,
        dict(sorted(total.bad_records.items())),
        dict(sorted(total.skipped_records.items())),
        dict(sorted(total.dropped.items())),
        dict(sorted(total.unattributed.items())),
        table1,
        min_count,
    )
