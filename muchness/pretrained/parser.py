"""spaCy's small English pipeline, which is not on PyPI and so cannot be a dependency."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from muchness import condaforge
from muchness.config import paths

if TYPE_CHECKING:
    from spacy.language import Language

    from muchness.pretrained.network import Network

NAME = "en_core_web_sm"
VERSION = "3.8.0"


def location(name: str = NAME) -> Path:
    """A model's folder: an installed copy, or else one that is downloaded once."""
    installed = find_spec(name)
    if installed and installed.origin:
        folder = Path(installed.origin).parent / f"{name}-{VERSION}"
        if folder.is_dir():
            return folder
    folder = paths.tools() / f"{name}-{VERSION}"
    spec, inside = f"spacy-model-{name} =={VERSION}", f"site-packages/{name}/{folder.name}"
    condaforge.unpack(spec, inside, folder, f"install the spaCy model {name} {VERSION}")
    return folder


@cache
def pipeline() -> "Language":
    """The tokeniser, the weights of the tagger and the parser, and the lemmatizer's tables."""
    import spacy

    unused = ["ner", "senter", "attribute_ruler"]
    return spacy.load(location(), exclude=unused, disable=["lemmatizer"])


@cache
def network() -> "Network":
    from muchness.pretrained.network import Network

    return Network(pipeline())


def forget_words(above: int) -> None:
    """Start afresh if the tokeniser, which keeps every string it has met, holds too many."""
    if network.cache_info().currsize and len(network().tokens) > above:
        network.cache_clear()
        pipeline.cache_clear()
