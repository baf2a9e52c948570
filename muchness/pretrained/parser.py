"""spaCy's small English pipeline, which is not on PyPI and so cannot be a dependency."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from muchness.config import paths
from muchness.errors import UnavailableError

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

    from muchness.pretrained.encoder import Encoder

NAME = "en_core_web_sm"
VERSION = "3.8.0"
DOWNLOAD_SECONDS = 600
PARSER_BATCH = 32


def location(name: str = NAME) -> Path:
    """A model's folder: an installed copy, or else one that is downloaded once."""
    installed = find_spec(name)
    if installed and installed.origin:
        folder = Path(installed.origin).parent / f"{name}-{VERSION}"
        if folder.is_dir():
            return folder
    folder = paths.tools() / f"{name}-{VERSION}"
    if not folder.is_dir():
        _download(name, folder)
    return folder


@cache
def pipeline() -> "Language":
    """The tagger and the parser, with the lemmatizer loaded but switched off.

    The attribute ruler is left out: it takes a third of the time, and the tags say as much.
    """
    import spacy
    from thinc.api import NumpyOps

    unused = ["ner", "senter", "attribute_ruler"]
    nlp = spacy.load(location(), exclude=unused, disable=["lemmatizer"])
    numpy_blas = NumpyOps(use_blis=False)
    for name in ("tagger", "parser"):
        component: Any = nlp.get_pipe(name)
        for layer in component.model.walk():
            layer.ops = numpy_blas
    return nlp


def annotate(docs: list["Doc"]) -> list["Doc"]:
    """Tag and parse documents that `pipeline().make_doc` made."""
    encode, threads = _encoder()
    # One thread, since more would sum in another order and now and then change a parse.
    with threads.limit(limits=1):
        encode(docs)
        for name in ("tagger", "parser"):
            component: Any = pipeline().get_pipe(name)
            docs = list(component.pipe(docs, batch_size=PARSER_BATCH))
    return docs


def forget_words(above: int) -> None:
    """Start afresh if the pipeline, which keeps every string it has met, holds too many."""
    if pipeline.cache_info().currsize and len(pipeline().vocab.strings) > above:
        pipeline.cache_clear()


@cache
def _encoder() -> tuple["Encoder", Any]:
    from threadpoolctl import ThreadpoolController

    from muchness.pretrained.encoder import Encoder

    tok2vec: Any = pipeline().get_pipe("tok2vec")
    return Encoder(tok2vec.model), ThreadpoolController()


def _download(name: str, folder: Path) -> None:
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        if folder.is_dir():
            return
        try:
            # A thread of its own, because a notebook's thread already runs an event loop.
            with ThreadPoolExecutor(1) as thread:
                fetch = asyncio.wait_for(_fetch(name, Path(scratch)), DOWNLOAD_SECONDS)
                thread.submit(asyncio.run, fetch).result()
        except Exception as error:  # rattler's errors share no base class.
            raise UnavailableError(
                f"The spaCy model {name} {VERSION} could not be downloaded from conda-forge "
                f"({str(error) or 'no answer'}). Connect and try again, or install that package."
            ) from error
        Path(scratch, "package", "site-packages", name, folder.name).rename(folder)


async def _fetch(name: str, scratch: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    wanted = [f"spacy-model-{name} =={VERSION}"]
    gateway = Gateway(cache_dir=scratch / "index")
    found = await gateway.query(["conda-forge"], ["noarch"], wanted, recursive=False)
    record = found[0][-1]
    await download_and_extract(Client(), record.url, scratch / "package", record.sha256)
