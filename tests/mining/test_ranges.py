import bz2
import gzip
import json
import random

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from muchness.errors import InputError
from muchness.mining.corpus import shards
from muchness.mining.corpus.files import corpus_files


def content(form, seed):
    """Records of many lengths, some far longer than a range."""
    rng = random.Random(seed)
    texts = ["a", "b", *(f"{n} " * rng.choice([1, 5, 20, 300]) for n in range(60))]
    end = rng.choice(["\n", "\r\n"])
    if form == "jsonl":
        return "".join(json.dumps({"text": text}) + end for text in texts).encode()
    if form == "txt":
        return "".join(text + end + "more" + end * rng.randint(2, 4) for text in texts).encode()
    pages = "".join(f"  <page>{end}<text>{text}</text>{end}  </page>{end}" for text in texts)
    return f"<mediawiki>{end}{pages}</mediawiki>{end}".encode()


def streams(data, size):
    return b"".join(bz2.compress(data[at : at + size], 1) for at in range(0, len(data), size))


def records(path, ranged):
    (file,) = corpus_files([path])
    parts = shards.byte_ranges(file) if ranged else [None]
    assert len(parts) > 3 or not ranged
    found = (shard for part in parts for shard, _ in shards.shards(file, part))
    return [record.content for shard in found for record in shard.records]


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("form", ["jsonl", "txt", "xml"])
def test_the_ranges_of_a_file_hold_each_record_once(tmp_path, monkeypatch, form, packed):
    for seed, size in enumerate([37, 256, 700]):
        monkeypatch.setattr(shards, "RANGE_BYTES", size)
        path = tmp_path / f"{seed}.{form}{'.bz2' * packed}"
        path.write_bytes(streams(content(form, seed), 211) if packed else content(form, seed))
        assert records(path, ranged=True) == records(path, ranged=False)


def test_parquet_is_divided_by_row_group(tmp_path, monkeypatch):
    monkeypatch.setattr(shards, "RANGE_BYTES", 500)
    texts = [f"Text {n}" for n in range(200)]
    pq.write_table(pa.table({"text": texts}), tmp_path / "a.parquet", row_group_size=7)
    assert records(tmp_path / "a.parquet", ranged=True) == [text.encode() for text in texts]


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(content("txt", 0)),
        bz2.compress(content("txt", 0)),
        content("txt", 0).decode().encode("utf-16"),
        streams(content("txt", 0).decode().encode("utf-16"), 500),
        b"A sentence to a line.\n" * 100,
    ],
    ids=["gzip", "one stream", "UTF-16", "UTF-16 in streams", "no blank lines"],
)
def test_a_file_that_cannot_be_read_from_the_middle_has_no_ranges(tmp_path, monkeypatch, data):
    monkeypatch.setattr(shards, "RANGE_BYTES", 50)
    (tmp_path / "a.txt").write_bytes(data)
    assert shards.byte_ranges(corpus_files([tmp_path / "a.txt"])[0]) == []


@pytest.mark.parametrize("packed", [False, True])
def test_a_cut_off_dump_is_an_error_in_its_last_range(tmp_path, monkeypatch, packed):
    monkeypatch.setattr(shards, "RANGE_BYTES", 300)
    data = content("xml", 0)[:-20]
    (tmp_path / "dump.xml").write_bytes(streams(data, 211) if packed else data)
    with pytest.raises(InputError, match=r"cut off.* after byte"):
        records(tmp_path / "dump.xml", ranged=True)
