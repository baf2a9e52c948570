"""WordNet 3.0's own database files, as wndb(5) describes them."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from muchness.textfiles import lines


class Pointer(NamedTuple):
    """`source` and `target` number the lemmas of a lexical link from 1; 0 is the whole synset."""

    symbol: str
    offset: str
    pos: str
    source: int
    target: int


@dataclass(frozen=True)
class Synset:
    """`type` is n, v, r, a (a head adjective) or s (a satellite). Lemmas keep their capitals."""

    offset: str
    lexicographer_file: int
    type: str
    lemmas: list[str]
    pointers: list[Pointer]
    gloss: str

    @property
    def definition(self) -> str:
        """The gloss without its example sentences."""
        return self.gloss.split('"')[0].rstrip("; :")

    def linked(self, *symbols: str) -> list[str]:
        return [pointer.offset for pointer in self.pointers if pointer.symbol in symbols]


def synsets(folder: Path, pos: str) -> dict[str, Synset]:
    """The synsets of noun, verb, adj or adv, by offset."""
    found = {}
    for line in _entries(folder / f"data.{pos}"):
        head, _, gloss = line.partition(" | ")
        offset, file, kind, lemma_count, *rest = head.split()
        end = 2 * int(lemma_count, 16)
        lemmas = [re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in rest[:end:2]]
        links = (rest[at : at + 4] for at in range(end + 1, end + 1 + 4 * int(rest[end]), 4))
        pointers = [Pointer(s, o, p, int(n[:2], 16), int(n[2:], 16)) for s, o, p, n in links]
        found[offset] = Synset(offset, int(file), kind, lemmas, pointers, gloss.strip())
    return found


def senses(folder: Path, pos: str) -> dict[str, list[str]]:
    """Each lower-cased lemma's synset offsets, the commonest sense first."""
    entries = (line.split() for line in _entries(folder / f"index.{pos}"))
    return {fields[0].replace("_", " "): fields[-int(fields[2]) :] for fields in entries}


def exceptions(folder: Path, pos: str) -> dict[str, list[str]]:
    """Irregular forms and their base forms: mice, better."""
    entries = ([w.replace("_", " ") for w in e.split()] for e in _entries(folder / f"{pos}.exc"))
    return {form: bases for form, *bases in entries}


def _entries(path: Path) -> list[str]:
    return [line for _, line in lines(path) if not line.startswith(" ")]  # The licence is indented.
