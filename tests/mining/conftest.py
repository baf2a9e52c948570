import gzip
import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from muchness.mining.corpus import shards
from muchness.mining.miner import Report, corpus_files, mine

CORPUS = gzip.compress(b'{"text": "The goat weighs 40 kg."}\n')
TABLES = ("histograms", "patterns", "words")


@dataclass
class Mined:
    report: Report
    folder: Path

    def rows(self, table="histograms"):
        return pq.read_table(self.folder / f"{table}.parquet").to_pylist()

    def everything(self):
        return self.report, [self.rows(table) for table in TABLES]

    def values(self, word, context, dimension="mass", head=""):
        wanted = (word, context, dimension, head)
        return sorted(
            value
            for row in self.rows()
            if (row["word"], row["context"], row["dimension"], row["head"]) == wanted
            for value, times in zip(row["values"], row["counts"], strict=True)
            for _ in range(times)
        )


@pytest.fixture
def mined(tmp_path):
    """Mines some addresses, with a new cache unless one is given."""
    runs = count()

    def run(*addresses, **options):
        folder = tmp_path / f"run{next(runs)}"
        options = {"cache": folder / "cache", "min_count": 1, "workers": 1} | options
        return Mined(mine(corpus_files(addresses), folder, **options), folder)

    return run


@pytest.fixture
def jsonl(tmp_path):
    """Writes texts, or whole records, as a JSON Lines file."""
    files = count()

    def write(*texts):
        path = tmp_path / f"corpus{next(files)}.jsonl"
        records = [text if isinstance(text, dict) else {"text": text} for text in texts]
        path.write_text("".join(json.dumps(record) + "\n" for record in records), "utf-8")
        return path

    return write


@pytest.fixture
def corpus(jsonl, monkeypatch):
    """One file of about twenty shards."""
    animals = ["goat", "horse", "badger", "heron", "otter"]
    monkeypatch.setattr(shards, "SHARD_CHARACTERS", 3000)
    return jsonl(
        *(
            f"The {animals[n % 5]} weighs {n + 1} kg. It is big but not huge. "
            f"An old {animals[n % 3]} ran at {n % 40 + 1} km/h."
            for n in range(500)
        )
    )


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append((self.path, self.headers["User-Agent"]))
        self.send_response(self.server.status)
        self.send_header("Content-Length", str(len(CORPUS)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(CORPUS[: self.server.sent])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    """A web server on loopback, with a corpus at a signed address."""
    for name in ("http_proxy", "HTTP_PROXY", "no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.status, server.sent = [], 200, None
        server.root = f"http://127.0.0.1:{server.server_port}"
        server.token = "s3cr3t"
        server.address = f"{server.root}/farm.jsonl.gz?X-Signature={server.token}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()
