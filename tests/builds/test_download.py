import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from muchness.config.sources import RemoteFile
from muchness.errors import MuchnessError, UnavailableError
from muchness.loaders.download import fetch

CONTENT = b"hello\n"
SHA256 = hashlib.sha256(CONTENT).hexdigest()
BLOB = "ce013625030ba8dba906f756967f9e9ca394464a"  # `git hash-object` of the content


@pytest.fixture
def served(tmp_path, home, monkeypatch):
    monkeypatch.delenv("MUCHNESS_MIRROR")
    (tmp_path / "f.txt").write_bytes(CONTENT)
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as web:
        threading.Thread(target=web.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{web.server_port}/f.txt"
        web.shutdown()


@pytest.mark.parametrize("pin", [{"sha256": SHA256}, {"blob": BLOB}])
def test_a_download_is_checked_and_then_comes_from_the_cache(served, tmp_path, pin):
    file = RemoteFile("f.txt", served, **pin)
    assert fetch(file).read_bytes() == CONTENT
    (tmp_path / "f.txt").unlink()
    assert fetch(file).read_bytes() == CONTENT


def test_a_wrong_hash_is_fatal_and_nothing_is_kept(served, home):
    with pytest.raises(MuchnessError, match="hash") as caught:
        fetch(RemoteFile("f.txt", served, "0" * 64))
    assert not isinstance(caught.value, UnavailableError)
    assert not list(home.rglob("f.txt"))


def test_a_file_that_the_server_lacks_is_unavailable(served):
    with pytest.raises(UnavailableError):
        fetch(RemoteFile("f.txt", f"{served}.gone", SHA256))


def test_with_a_mirror_nothing_is_downloaded(served, tmp_path, monkeypatch):
    monkeypatch.setenv("MUCHNESS_MIRROR", str(tmp_path / "empty"))
    with pytest.raises(UnavailableError, match="not in the mirror"):
        fetch(RemoteFile("f.txt", served, SHA256))
