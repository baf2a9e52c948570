import fsspec
import psutil
import pytest

from muchness.errors import InputError
from muchness.mining import cluster, feeding
from muchness.mining.corpus import shards
from muchness.mining.corpus.files import corpus_files
from muchness.mining.jobs import Job


@pytest.fixture(scope="module")
def dask():
    """Two worker processes on loopback. One that is killed is started again."""
    import distributed

    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, processes=True, **options) as running:
        yield running


def kill_a_worker(dask):
    dask.wait_for_workers(2)
    psutil.Process(dask.workers[0].pid).kill()


def test_workers_read_and_merge_and_the_loss_of_one_changes_no_count(
    mined, corpus, dask, monkeypatch
):
    monkeypatch.setattr(shards, "RANGE_BYTES", 4000)
    alone = mined(corpus).everything()
    # Several rounds of the shuffle, and nothing by way of the client.
    monkeypatch.setattr(cluster, "RANGE_OF_WORDS_BYTES", 15_000)
    monkeypatch.setattr(cluster, "FAN_OUT", 2)
    monkeypatch.delattr(feeding.Feeder, "mine")
    calls = []

    def in_the_map(done, total):
        calls.append(done)
        if len(calls) == 4:
            kill_a_worker(dask)

    spread = mined(corpus, scheduler=dask.scheduler_address, progress=in_the_map)
    assert len(calls) > 8 and calls[-1] == corpus.stat().st_size
    assert spread.everything() == alone

    def in_the_merge(ranges, out, joined=cluster._joined):
        assert len(ranges) > 2
        kill_a_worker(dask)
        return joined(ranges, out)

    monkeypatch.setattr(cluster, "_joined", in_the_merge)
    assert mined(corpus, scheduler=dask.scheduler_address).everything() == alone


def test_a_corpus_that_only_the_client_can_see_is_sent_to_the_workers(mined, corpus, dask):
    fsspec.filesystem("memory").pipe("/unseen/farm.jsonl", corpus.read_bytes()[:-1])
    spread = mined("memory://unseen", scheduler=dask.scheduler_address)
    assert spread.report.documents == 500
    assert spread.everything() == mined("memory://unseen").everything()


def test_workers_fetch_a_web_address_themselves(mined, dask, server, monkeypatch):
    monkeypatch.delattr(feeding.Feeder, "mine")
    spread = mined(server.address, scheduler=dask.scheduler_address)
    assert spread.values("goat", "attributed") == [40]


def test_a_workers_complaint_about_a_file_reaches_the_user(mined, dask, tmp_path):
    (tmp_path / "dump.xml").write_text("<mediawiki>\n<page>\n")
    with pytest.raises(InputError, match=r"dump\.xml.*cut off"):
        mined(tmp_path / "dump.xml", scheduler=dask.scheduler_address)


def test_a_corpus_without_a_measurement_gives_empty_histograms(mined, dask, jsonl):
    corpus = jsonl("Hello there.")
    spread = mined(corpus, scheduler=dask.scheduler_address)
    assert spread.everything() == mined(corpus).everything()


def test_a_file_of_the_same_name_and_size_is_not_taken_for_the_clients(corpus):
    (file,) = corpus_files([corpus])
    assert cluster._is_visible(file, cluster._stamp(file))
    assert not cluster._is_visible(file, cluster._stamp(file) - 60)


def test_stripes_share_out_a_whole_files_shards(corpus, monkeypatch):
    monkeypatch.setattr(cluster, "STRIPE_BYTES", range(1000, 10**9))
    whole = Job(corpus_files([corpus])[0])
    stripes = cluster.striped([whole], cores=3)
    found = [shard.records[0].line for job in stripes for shard, _ in job.shards()]
    assert len(stripes) == 3 and sum(job.size for job in stripes) == whole.size
    assert sorted(found) == [shard.records[0].line for shard, _ in whole.shards()]
