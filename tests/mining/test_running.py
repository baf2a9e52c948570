import gzip
import subprocess
import sys

import pytest

from muchness.errors import MuchnessError
from muchness.mining import feeding
from muchness.mining import miner as mining
from muchness.mining.corpus import shards


@pytest.fixture
def shards_mined(monkeypatch):
    """Grows by one whenever a shard is really mined in this process."""
    seen, real = [], feeding.mine_shard
    monkeypatch.setattr(feeding, "mine_shard", lambda *task: seen.append(1) or real(*task))
    return seen


def test_two_workers_agree_with_one_on_shards_and_on_byte_ranges(mined, corpus, monkeypatch):
    packed = corpus.with_suffix(".jsonl.gz")
    packed.write_bytes(gzip.compress(corpus.read_bytes().replace(b"big", b"large")))
    monkeypatch.setattr(shards, "RANGE_BYTES", 10_000)
    alone = mined(corpus, packed)
    assert len(alone.values("goat", "attributed")) == 200
    assert mined(corpus, packed, workers=2).everything() == alone.everything()


def test_a_record_put_at_the_top_of_a_file_costs_a_few_shards(
    mined, corpus, tmp_path, shards_mined
):
    mined(corpus, cache=tmp_path / "cache")
    needed = len(shards_mined)
    corpus.write_bytes(b'{"text": "%s"}\n' % (b"Hello there. " * 40) + corpus.read_bytes())
    assert mined(corpus, cache=tmp_path / "cache").report.documents == 501
    assert needed > 10 and len(shards_mined) - needed <= 3


def test_a_comment_in_a_unit_file_costs_nothing(mined, jsonl, tmp_path, shards_mined):
    corpus, units = jsonl("Goats weigh 7 zorbs."), tmp_path / "units.yaml"
    for comment in ("", "# Our own.\n"):
        units.write_text(f"{comment}units:\n  zorb: 2 kg\n")
        mined(corpus, cache=tmp_path / "cache", unit_files=[units])
    assert len(shards_mined) == 1


def test_a_script_without_a_main_guard_runs_once(corpus, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from pathlib import Path\n"
        "from muchness.mining.miner import corpus_files, mine\n"
        "print('started')\n"
        f"files = corpus_files([{str(corpus)!r}])\n"
        "print(mine(files, Path('out'), cache=Path('cache'), workers=2).documents)\n"
    )
    ran = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert (ran.stdout.split(), ran.stderr) == (["started", "500"], "")


def test_a_stopped_run_resumes_and_a_new_file_costs_only_itself(
    mined, corpus, jsonl, tmp_path, shards_mined
):
    whole = mined(corpus)
    needed = len(shards_mined)

    def stop(done, total):
        if len(shards_mined) == 5:
            raise KeyboardInterrupt

    shards_mined.clear()
    with pytest.raises(KeyboardInterrupt):
        mined(corpus, cache=tmp_path / "cache", progress=stop)
    assert mined(corpus, cache=tmp_path / "cache").everything() == whole.everything()
    assert len(shards_mined) == needed
    more = mined(corpus, jsonl("Goats weigh 7 kg."), cache=tmp_path / "cache")
    assert (len(shards_mined), more.report.documents) == (needed + 1, 501)


def test_a_damaged_cache_entry_is_mined_again(mined, jsonl, tmp_path):
    corpus = jsonl("Goats weigh 7 kg.")
    mined(corpus, cache=tmp_path / "cache")
    next((tmp_path / "cache").rglob("observations.parquet")).write_bytes(b"")
    assert mined(corpus, cache=tmp_path / "cache").values("goat", "attributed") == [7]


def test_new_units_are_not_answered_from_the_cache(mined, jsonl, tmp_path):
    corpus, units = jsonl("Goats weigh 7 zorbs."), tmp_path / "units.yaml"
    units.write_text("units:\n  zorb: {equals: 2 kg, names: [zorb(s)]}\n")
    assert mined(corpus, cache=tmp_path / "cache").rows() == []
    counts = mined(corpus, cache=tmp_path / "cache", unit_files=[units])
    assert counts.values("goat", "attributed") == [14]


def test_progress_ends_at_the_size_of_the_corpus(mined, corpus):
    seen = []
    mined(corpus, progress=lambda done, total: seen.append((done, total)))
    assert seen == sorted(seen)
    assert seen[-1] == (corpus.stat().st_size,) * 2


def test_an_empty_file_gives_empty_tables(mined, jsonl):
    assert mined(jsonl()).everything()[1] == [[], [], []]


def test_a_scheduler_that_is_down_is_one_clear_error(mined, jsonl, monkeypatch):
    import socket

    monkeypatch.setattr(mining.places, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(MuchnessError, match="No Dask scheduler answers"):
            mined(jsonl("Hello."), scheduler=f"tcp://127.0.0.1:{silent.getsockname()[1]}")
