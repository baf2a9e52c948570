"""spaCy's small English pipeline, which is not on PyPI and so cannot be a dependency."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from muchness.config import paths
from muchness.errors import UnavailableError

if TYPE_CHECKING:
    from spacy.language import Language

NAME = "en_core_web_sm"
VERSION = "3.8.0"
DOWNLOAD_SECONDS = 180


def location() -> Path:
    """The model's folder: an installed copy, or else one that is downloaded once."""
    installed = find_spec(NAME)
    if installed and installed.origin:
        folder = Path(installed.origin).parent / f"{NAME}-{VERSION}"
        if folder.is_dir():
            return folder
    folder = paths.tools() / f"{NAME}-{VERSION}"
    if not folder.is_dir():
        _download(folder)
    return folder


@cache
def pipeline() -> "Language":
    """The tagger and the parser, with the lemmatizer loaded but switched off.

    The attribute ruler is left out: it takes a third of the time, and the tags say as much.
    """
    import spacy

    unused = ["ner", "senter", "attribute_ruler"]
    return spacy.load(location(), exclude=unused, disable=["lemmatizer"])


def _download(folder: Path) -> None:
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        if folder.is_dir():
            return
        try:
            # A thread of its own, because a notebook's thread already runs an event loop.
            with ThreadPoolExecutor(1) as thread:
                fetch = asyncio.wait_for(_fetch(Path(scratch)), DOWNLOAD_SECONDS)
                thread.submit(asyncio.run, fetch).result()
        except Exception as error:  # rattler's errors share no base class.
            raise UnavailableError(
                f"The parser {NAME} {VERSION} could not be downloaded from conda-forge "
                f"({error or 'no answer'}). Connect and try again, or install that package."
            ) from error
        Path(scratch, "package", "site-packages", NAME, folder.name).rename(folder)


async def _fetch(scratch: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    wanted = [f"spacy-model-{NAME} =={VERSION}"]
    gateway = Gateway(cache_dir=scratch / "index")
    found = await gateway.query(["conda-forge"], ["noarch"], wanted, recursive=False)
    record = found[0][-1]
    await download_and_extract(Client(), record.url, scratch / "package", record.sha256)
