"""The version of the miner, for cache keys and build ids. It imports nothing heavy."""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path

from muchness import config
from muchness.pretrained import parser

PACKAGE = Path(__file__).parents[1]
# Each step is done by a module and by what it imports.
READING, COUNTING, MERGING = "mining.corpus.shards", "mining.counting", "mining.merging"
# These find, open and name files. No change in them can change a count.
PLUMBING = (
    *("atomic", "condaforge", "errors", "hashes", "textfiles", "config.paths", "config.settings"),
    *("mining.corpus.addresses", "mining.corpus.files", "mining.version"),
)
DATA = ("config/*.yaml", "config/*.json", "starter/*/*.tsv")
LIBRARIES = ("ftfy", "spacy")


def code_version() -> str:
    """A digest of the code, word lists and model that decide the merged counts."""
    return _digest(reading_version(), counting_version(), _version(MERGING))


def reading_version() -> str:
    """Of those that decide which shards a file has."""
    return _version(READING)


@cache
def counting_version() -> str:
    """Of those that decide what one shard gives."""
    return _digest(_version(COUNTING), *map(version, LIBRARIES), parser.VERSION)


def meaning(path: Path) -> str:
    """A digest of a module or a data file, without its comments, docstrings and layout."""
    if path.suffix == ".py":
        return _digest(*_parts(_tree(path)))
    return _digest(config.packaged(path) if path.suffix == ".yaml" else path.read_text("utf-8"))


@cache
def _version(root: str) -> str:
    return _digest(*map(meaning, deciding_files(root)))


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@cache
def _tree(path: Path) -> ast.AST:
    return ast.parse(path.read_bytes())


def _parts(tree: ast.AST) -> Iterator[object]:
    """Unlike `ast.dump`, this is the same in each version of Python, whose new fields are empty."""
    waiting: list[object] = [tree]
    while waiting:
        node = waiting.pop()
        if not isinstance(node, ast.AST):
            yield node
            continue
        yield type(node).__name__
        for name, value in ast.iter_fields(node):
            values = [one for one in value if not _is_doc(one)] if type(value) is list else [value]
            if values and value is not None:
                yield name, len(values)
                waiting += values


def _is_doc(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def deciding_files(root: str) -> list[Path]:
    """The modules that a root imports, and the packaged data files that those name."""
    data = {path.name: path for pattern in DATA for path in PACKAGE.glob(pattern)}
    found: set[Path] = set()
    waiting = [root]
    while waiting:
        path = _source(waiting.pop())
        if path and path not in found:
            nodes = list(ast.walk(_tree(path)))
            waiting += _imported(nodes)
            constants = (str(node.value) for node in nodes if isinstance(node, ast.Constant))
            found |= {path, *(data[name] for name in constants if name in data)}
    return sorted(found, key=Path.as_posix)


def _source(module: str) -> Path | None:
    if not module or f"{module}.".startswith(tuple(f"{name}." for name in PLUMBING)):
        return None
    stem = PACKAGE.joinpath(*module.split("."))
    return next(filter(Path.is_file, (stem.with_suffix(".py"), stem / "__init__.py")), None)


def _imported(nodes: list[ast.AST]) -> Iterator[str]:
    """What `from muchness.a import b` may name: the modules a and a.b."""
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("muchness"):
            for name in (node.module, *(f"{node.module}.{alias.name}" for alias in node.names)):
                yield str(name).partition(".")[2]
