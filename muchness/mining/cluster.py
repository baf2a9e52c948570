"""Mining on Dask workers that read the corpus themselves, and merge it by a shuffle among them.

The client sees a summary of each job and then the finished tables, a range of words at a time.
If a worker is lost, Dask works out again whatever it held.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import pairwise
from math import ceil
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple

import fsspec
import pyarrow as pa
import pyarrow.parquet as pq

from muchness.config import paths
from muchness.errors import MuchnessError
from muchness.mining import shuffling
from muchness.mining.corpus.addresses import reaching, storage_options
from muchness.mining.corpus.files import CorpusFile
from muchness.mining.counting import Tally
from muchness.mining.jobs import Job, Ledger, mine_job
from muchness.mining.merging import Options, Table1
from muchness.mining.recipe import Recipe
from muchness.mining.shard_cache import ShardCache
from muchness.mining.shuffling import Block

# Compressed counts in one range of words, which a worker holds ten times over while it splits them.
RANGE_OF_WORDS_BYTES = 32 << 20
# How many ways a block is split at once. More ranges take more rounds, and not more tasks a round.
FAN_OUT = 32
SAMPLED_WORDS = 16
COPIED_ROWS = 4096
# A file without byte ranges is shared by workers that each decompress it all, at 2% of mining it.
STRIPE_BYTES = range(1 << 20, 256 << 20)
MAX_STRIPES = 64


class UnseenError(MuchnessError):
    """A worker cannot reach a file, or finds another under its name."""


class Summary(NamedTuple):
    """`words` are even quantiles of the job's words, and `size` is its block's."""

    tally: Tally
    words: list[str]
    size: int


def striped(jobs: Sequence[Job], cores: int) -> list[Job]:
    """The jobs, with large whole files shared out if cores would be idle or a block too large."""
    shared = []
    for job in jobs:
        wanted = min(ceil(cores / len(jobs)), ceil(job.size / STRIPE_BYTES.start))
        count = min(max(wanted, ceil(job.size / STRIPE_BYTES.stop), 1), MAX_STRIPES)
        shared += [job] if job.part else [replace(job, stripe=n, of=count) for n in range(count)]
    return shared


def mine(
    client: Any, jobs: Sequence[Job], recipe: Recipe, ledger: Ledger, options: Options, out: Path
) -> Table1:
    from distributed import as_completed

    hosts = _hosts_with_jobs(client, recipe)
    summaries, blocks = {}, []
    try:
        for job in jobs:
            held = hosts.get(job.name)
            near = {"workers": held, "allow_other_workers": True} if held else {}
            both = client.submit(_mined, job, _stamp(job.file), recipe, options, pure=False, **near)
            summaries[client.submit(getitem, both, 0)] = job
            blocks.append(client.submit(getitem, both, 1))
            del both
        words, size = [], 0
        for done in as_completed(summaries, loop=client.loop):
            summary, job = done.result(), summaries.pop(done)
            words += summary.words
            size += summary.size
            ledger.close(job, summary.tally)
            ledger.advance(job.size)
    except UnseenError:
        client.cancel([*summaries, *blocks])
        raise
    count = max(sum(client.nthreads().values()), ceil(size / RANGE_OF_WORDS_BYTES))
    ranges = list(_shuffled(client, blocks, sorted(set(_quantiles(words, count)[1:])), options))
    blocks.clear()  # Dask frees a block when no task and no client wants it.
    return _joined(ranges, out)


def _mined(
    job: Job, stamp: float | None, recipe: Recipe, options: Options
) -> tuple[Summary, Block]:
    """On a worker, with its own cache."""
    if not _is_visible(job.file, stamp):
        raise UnseenError("A worker cannot read the corpus. Run the build again.")
    cache = ShardCache(paths.cache() / "shards", recipe)
    keys = mine_job(job, recipe, cache.root)
    block = {name: list(map(Path.read_bytes, files)) for name, files in cache.tables(keys).items()}
    if not options.examples:
        block["sentences"] = []
    sample = [shuffling.read(first, ["word"])["word"] for first in block["observations"][:1]]
    words = _quantiles(sample[0].to_pylist(), SAMPLED_WORDS) if sample else []
    size = sum(len(content) for files in block.values() for content in files)
    return Summary(cache.tally(keys), words, size), block


def _stamp(file: CorpusFile) -> float | None:
    """With its size, this tells a file on a shared disk from a worker's own of the same name."""
    return None if "://" in file.address else Path(file.address).stat().st_mtime


def _is_visible(file: CorpusFile, stamp: float | None) -> bool:
    try:
        with reaching(file.address):
            system, path = fsspec.url_to_fs(file.address, **storage_options(file.address))
            return (system.size(path) or 0, _stamp(file)) == (file.size, stamp)
    except MuchnessError:
        return False


def _hosts_with_jobs(client: Any, recipe: Recipe) -> dict[str, list[str]]:
    """For each job that an earlier build finished, a machine whose cache has it."""
    from distributed.comm.addressing import get_address_host

    one_each = {get_address_host(address): address for address in client.nthreads()}
    found = client.run(_finished, recipe, workers=list(one_each.values()), on_error="ignore")
    hosts: dict[str, list[str]] = {}
    for address, names in found.items():
        for name in names:
            hosts.setdefault(name, []).append(get_address_host(address))
    return hosts


def _finished(recipe: Recipe) -> list[str]:
    return ShardCache(paths.cache() / "shards", recipe).finished()


def _quantiles(words: list[str], count: int) -> list[str]:
    ordered = sorted(words)
    return [ordered[len(ordered) * n // count] for n in range(count)] if ordered else []


def _shuffled(client: Any, blocks: list[Any], edges: list[str], options: Options) -> Iterator[Any]:
    """A future for the merge of each range of words between the edges, in their order."""
    if not edges:
        yield client.submit(shuffling.merged, blocks, options, pure=False)
        return
    ranges = len(edges) + 1
    firsts = range(0, ranges, ceil(ranges / FAN_OUT))
    cuts, group = [edges[first - 1] for first in firsts[1:]], ceil(len(blocks) / ranges)
    splits = [
        client.submit(shuffling.split, blocks[at : at + group], cuts, pure=False)
        for at in range(0, len(blocks), group)
    ]
    for number, (first, stop) in enumerate(pairwise([*firsts, ranges])):
        pieces = [client.submit(getitem, split, number) for split in splits]
        yield from _shuffled(client, pieces, edges[first : stop - 1], options)


def _joined(ranges: list[Any], out: Path) -> Table1:
    """Each range's rows are sorted, so end to end they are what one merge would have written."""
    total: Table1 = {}
    writers: dict[str, pq.ParquetWriter] = {}
    with ExitStack() as open_files:
        while ranges:
            files, table1 = ranges.pop(0).result()
            for name, content in files.items():
                file = pq.ParquetFile(pa.BufferReader(content))
                if name not in writers:
                    writer = pq.ParquetWriter(out / name, file.schema_arrow, compression="zstd")
                    writers[name] = open_files.enter_context(writer)
                for rows in file.iter_batches(COPIED_ROWS, use_threads=False):
                    writers[name].write_batch(rows)
            for name, counts in table1.items():
                total[name] = {
                    pos: n + total.get(name, {}).get(pos, 0) for pos, n in counts.items()
                }
    return total
