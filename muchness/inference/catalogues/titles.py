"""What a product's title says, before the graph is asked which of its words are things."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from muchness.config import packaged
from muchness.extraction.grammar.english import any_of
from muchness.extraction.measurements import default_grammar

MAX_CHARACTERS = 1000
MAX_WORDS = 24  # The thing is named early; what follows is for search engines.
LONGEST_NAME = 3  # Words.
LONGEST_WORD = 40  # Letters.
WORDS = packaged("catalogues.yaml")["titles"]
MATERIALS = {name: kind for kind, names in WORDS["materials"].items() for name in names}
DESCRIBING = frozenset([*WORDS["describing"], *(m.replace(" ", "-") for m in MATERIALS)])
PREPOSITIONS = frozenset(WORDS["prepositions"])

BREAK = re.compile(r"[,;:|()\[\]{}!?–—•\n]|\s[-/+~]+\s|-\s|\s-")
WORD = re.compile(r"[^\W_]+(?:(?:['-]|(?<=\d)[./](?=\d))[^\W_]+)*")
MATERIAL = re.compile(rf"\b{any_of(MATERIALS)}\b")
# "Model train" and "remote control car" are toys, but "model X200" and a remote control are not.
TOY = re.compile(
    rf"""\b(?: {any_of(WORDS["toys"])}
      | 1\ ?:\ ?\d\d+ | 1/\d+(?:th)?\ scale | (?:ho|oo|[nogz])\ (?:scale|gauge)
      | (?:model|(?:remote|radio)[ -]control(?:led)?)\ (?!for\b|with\b|number\b)[a-z]{{3,}}
    )\b""",
    re.VERBOSE,
)
PACK = re.compile(
    r"""\b(?:set|pack|box|case|bag|lot|tube|tin|sleeve|net|bundle|carton)\ of\ (\d{1,4})\b
      | (?<![\d.,])\b(\d{1,4})[ -]?(?:pack|pk|count|ct|pairs|(?P<pieces>pcs?|pieces?))\b
      | (?<!\d)\ x\ ?(\d{1,3})$
      | \b(\d{1,3})\ ?x\ ?(?=[\d.]+\ ?(?:k?g|[mc]?l|oz)\b)
      | \bdozen\b""",
    re.VERBOSE,
)


class Clause(NamedTuple):
    """Words between two marks of punctuation. An `attached` one follows a preposition."""

    words: tuple[str, ...]
    attached: bool

    def names_ending_at(self, end: int) -> list[tuple[int, str]]:
        """Each run of words that may be a noun or a compound, the longest first, and its size."""
        return _endings(self.words[max(0, end - LONGEST_NAME) : end])


@dataclass(frozen=True, slots=True)
class Title:
    """`is_listing` tells a shop's title from a plain phrase, such as "young elephant"."""

    clauses: tuple[Clause, ...]
    is_listing: bool
    is_toy: bool
    material: str  # "usual", "light" or "heavy", if one is named.
    count: int
    in_pieces: bool
    stated: dict[str, float]  # The largest amount of each dimension.

    def names(self) -> Iterator[str]:
        for clause in self.clauses:
            for end in range(1, len(clause.words) + 1):
                yield from (name for _, name in clause.names_ending_at(end))


@lru_cache(100_000)
def _endings(words: tuple[str, ...]) -> list[tuple[int, str]]:
    found = []
    for run in (words[start:] for start in range(len(words))):
        are_words = all(word[0].isalpha() and len(word) <= LONGEST_WORD for word in run)
        if are_words and (len(run) > 1 or may_name(run[0])):
            found.append((len(run), " ".join(run)))
    return found


@lru_cache(100_000)
def may_name(word: str) -> bool:
    """Sizes, model numbers, colours and materials name no product."""
    return word not in DESCRIBING and bool(re.fullmatch(r"\D{3,}|tv", word))


def read_title(written: str) -> Title:
    cased = unicodedata.normalize("NFKC", written[:MAX_CHARACTERS].replace("™", " "))
    text = cased.lower().replace("’", "'").strip()
    clauses = tuple(_clauses(MATERIAL.sub(lambda name: name[0].replace(" ", "-"), text)))
    capitals = sum(word[:1].isupper() for word in cased.split())
    is_listing = len(clauses) > 1 or capitals > 1 or bool(re.search(r"\d", text))
    materials = {MATERIALS[name] for name in MATERIAL.findall(text)}
    material = next((kind for kind in ("heavy", "light", "usual") if kind in materials), "")
    stated: dict[str, float] = {}
    for found in default_grammar().find(cased) if re.search(r"\d", text) else ():
        if found.value > 0 and not found.bound and found.dimension != "currency":
            stated[found.dimension] = max(found.value, stated.get(found.dimension, 0))
    return Title(clauses, is_listing, bool(TOY.search(text)), material, *_pack(text), stated)


def _clauses(text: str) -> Iterator[Clause]:
    left = MAX_WORDS
    for phrase in BREAK.split(text):
        run: list[str] = []
        attached = False
        for word in (words := WORD.findall(phrase)[:left]):
            if word in PREPOSITIONS and run and not (word == "in" and run[-1][-1].isdigit()):
                yield Clause(tuple(run), attached)
                run = []
            if word in PREPOSITIONS and not run:
                attached = True
            else:
                run.append(word)
        if run:
            yield Clause(tuple(run), attached)
        left -= len(words)


def _pack(text: str) -> tuple[int, bool]:
    if not (pack := PACK.search(text)):
        return 1, False
    figures = next(filter(None, pack.groups()), 12)
    return max(int(figures), 1), bool(pack["pieces"])
