"""Hashes of inputs and code, from which stage keys and build ids are made."""

from functools import cache
from importlib import metadata
from pathlib import Path

from muchness import hashes
from muchness.config import paths
from muchness.errors import InputError

PACKAGE = Path(__file__).parent.parent
SHAPES_THE_GRAPH = (
    *("config", "english", "extraction", "graphmodel"),
    *("inference", "loaders", "mining", "pretrained", "textfiles"),
)
ALSO = (
    "display.py",
    "builds/assembly.py",
    "builds/deriving.py",
    "builds/inputs.py",
    "builds/stages.py",
    "starter/amounts/trust.yaml",
    "starter/senses/plurals.tsv",
)
LIBRARIES = ("numpy", "scikit-learn", "highspy", "pint", "textblob")


def of_input(path: Path) -> str:
    """The hash of a file or folder that a build reads."""
    try:
        return hashes.of_path(path)
    except (FileNotFoundError, NotADirectoryError, PermissionError) as error:
        mend = "Correct the path, or take the source out with --drop-source."
        raise InputError(path, None, str(error.strerror), mend) from error


@cache
def of_code() -> str:
    """The code, packaged data and libraries that decide what a graph holds."""
    files = [PACKAGE / name for name in ALSO]
    for folder in (*SHAPES_THE_GRAPH, "queries"):
        files += (PACKAGE / folder).rglob("*.*")
    kept = (file for file in files if file.suffix in (".py", ".yaml", ".json", ".cypher"))
    digests = {file.relative_to(PACKAGE).as_posix(): hashes.sha256(file) for file in kept}
    # Loaders of text with no parts of speech ask this file, and TextBlob, what is an adjective.
    digests["adjectives"] = hashes.sha256(paths.STARTER / "adjectives" / "wordnet.json.xz")
    return hashes.of_value(digests, [metadata.version(library) for library in LIBRARIES])
