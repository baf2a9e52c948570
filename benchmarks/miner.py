"""The miner: speed beside quantulum3 and spaCy, two workers, scaling and memory, and a cluster.

MUCHNESS_MIRROR=... python benchmarks/miner.py [--only speed|workers|scaling|cluster|dump]
"""

import argparse
import bz2
import json
import os
import random
import re
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from muchness.mining.corpus.shards import shards
from muchness.mining.miner import corpus_files, mine
from muchness.pretrained import parser

MEGABYTE = 1_000_000
ROUNDS = 3


def records(folder: Path) -> Iterator[str]:
    for file in corpus_files([folder]):
        for shard, _ in shards(file):
            yield from (record.content.decode() for record in shard.records)


def write(path: Path, lines: Iterator[str], megabytes: float) -> tuple[Path, float]:
    """A corpus of the next articles, and the megabytes of text in it."""
    size = 0
    with path.open("w", encoding="utf-8") as file:
        while size < megabytes * MEGABYTE:
            file.write(line := next(lines))
            size += len(json.loads(line)["text"].encode())
    return path, size / MEGABYTE


def mined(corpus: Path, workers: int = 1, scheduler: str | None = None) -> tuple[float, float]:
    """The CPU and wall seconds of everything from hashing to merging, with an empty cache."""
    with tempfile.TemporaryDirectory() as out:
        cpu, wall = time.process_time(), time.perf_counter()
        mine(
            corpus_files([corpus]), Path(out), cache=Path(out), workers=workers, scheduler=scheduler
        )
        return time.process_time() - cpu, time.perf_counter() - wall


def speed(articles: list[str], scratch: Path) -> None:
    """The baseline parses only sentences with a hit that has a unit, which favours it."""
    import spacy

    from muchness.evaluation.newsquant import quantulum

    stock = spacy.load(parser.location(), exclude=["ner"])

    def baseline(paragraphs: list[str]) -> float:
        start = time.process_time()
        hits = []
        for text in paragraphs:
            spans = [q.span for q in quantulum(text) if q.unit.name != "dimensionless"]
            for sentence in re.finditer(r".+?(?:[.!?] (?=[A-Z])|$)", text):
                if any(sentence.start() <= at < sentence.end() for at, _ in spans):
                    hits.append(sentence.group())
        list(stock.pipe(hits))
        return time.process_time() - start

    lines = iter(articles)
    mined(write(scratch / "warm.jsonl", lines, 0.3)[0])
    baseline(["It weighs 5 kg."])
    ours = theirs = our_size = their_size = 0.0
    for _ in range(ROUNDS):  # In turns, so that a busy machine slows both alike.
        corpus, size = write(scratch / "speed.jsonl", lines, 4)
        texts = [json.loads(line)["text"] for line in corpus.open(encoding="utf-8")]
        paragraphs = [line for text in texts for line in text.split("\n") if line][::25]
        ours, our_size = ours + mined(corpus)[0], our_size + size
        theirs += baseline(paragraphs)
        their_size += sum(len(text.encode()) + 1 for text in paragraphs) / MEGABYTE
    print(f"quantulum3 and spaCy  {their_size / theirs:.3f} MB/s")
    print(f"muchness              {our_size / ours:.3f} MB/s")
    print(f"ratio                 {our_size / ours / (their_size / theirs):.1f}")


def _measured(corpus: Path, workers: int, scheduler: str | None) -> tuple[float, float, float]:
    _, wall = mined(corpus, workers, scheduler)
    # Not ru_maxrss, which a new process inherits from its parent.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return time.process_time(), wall, int(peak) / 1024


def cold(corpus: Path, workers: int, scheduler: str | None = None) -> tuple[float, float, float]:
    """CPU seconds, wall seconds and peak MB (on Linux) of a new process, its imports included."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_measured, corpus, workers, scheduler).result()


def growth(articles: list[str], scratch: Path, megabytes: float, parts: set[str]) -> None:
    large, large_size = write(scratch / "large.jsonl", iter(articles), megabytes)
    cpu, wall, memory = cold(large, 1)
    print(
        f"{large_size:5.1f} MB, one worker    {cpu:.1f} s CPU, {wall:.1f} s, peak {memory:.0f} MB"
    )
    if "scaling" in parts:
        small, small_size = write(scratch / "small.jsonl", iter(articles), megabytes / 10)
        small_cpu, _, memory = cold(small, 1)
        print(f"{small_size:5.1f} MB, one worker    {small_cpu:.1f} s CPU, peak {memory:.0f} MB")
        print(f"ten times the text      {cpu / small_cpu:.1f} times as long")
    if "workers" in parts:
        # In turns, since a shared machine's speed drifts by a fifth from one run to the next.
        turns = [(cold(large, 1)[1], cold(large, 2)[1]) for _ in range(ROUNDS)]
        one, two = map(sum, zip(*turns, strict=True))
        each = ", ".join(f"{a / b:.2f}" for a, b in turns)
        print(f"two workers             {one / two:.2f} times as fast ({each})")


def cluster(articles: list[str], scratch: Path, megabytes: float) -> None:
    """The client is a process of its own. The scheduler runs in this one."""
    import distributed
    import psutil

    os.environ["MUCHNESS_HOME"] = str(scratch / "home")  # The workers' cache starts empty.
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    lines = iter(articles)
    with distributed.LocalCluster(n_workers=2, processes=True, **options) as dask:
        processes = [psutil.Process(), *(psutil.Process(one.pid) for one in dask.workers.values())]
        for wanted in (megabytes / 10, megabytes):
            corpus, size = write(scratch / f"{wanted}.jsonl", lines, wanted)
            before = sum(sum(one.cpu_times()[:2]) for one in processes)
            client, _, memory = cold(corpus, 1, dask.scheduler_address)
            others = sum(sum(one.cpu_times()[:2]) for one in processes) - before
            share = f"{client:.1f} s of {client + others:.1f} ({client / (client + others):.1%})"
            print(f"{size:5.1f} MB, the client    {share}, peak {memory:.0f} MB")


def dump(path: Path) -> None:
    """The rate on MediaWiki's XML, from bzip2, for the cost of a whole Wikipedia."""
    size = len(bz2.decompress(path.read_bytes())) / MEGABYTE
    mined(path)
    print(f"a dump                {size / mined(path)[0]:.1f} MB of XML a second")


if __name__ == "__main__":
    parts = {"speed", "workers", "scaling", "cluster", "dump"}
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--only", choices=sorted(parts), action="append")
    arguments.add_argument("--megabytes", type=float, default=100)
    options = arguments.parse_args()
    mirror, chosen = Path(os.environ["MUCHNESS_MIRROR"]), set(options.only or parts)
    wikipedia = list(records(mirror / "corpus" / "wikipedia-2023"))
    random.Random(0).shuffle(wikipedia)
    with tempfile.TemporaryDirectory() as temporary:
        if "speed" in chosen:
            speed(wikipedia, Path(temporary))
        if "dump" in chosen:
            dump(mirror / "formats" / "enwiki-pages-articles-sample.xml.bz2")
        if chosen & {"workers", "scaling"}:
            growth(wikipedia, Path(temporary), options.megabytes, chosen)
        if "cluster" in chosen:
            cluster(wikipedia, Path(temporary), options.megabytes)
