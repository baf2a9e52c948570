"""The groups of adjectives that a build orders into ladders, as one JSON object a line."""

import json
import lzma
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from muchness.graphmodel.schema import Expresses, Quality, Row


class NamedGroup(NamedTuple):
    """`members` gives each word 1 if this is its everyday sense, 2 if its next, and so on.

    `main` are those that a ladder shows unasked.
    """

    id: str
    head: str
    gloss: str
    attribute: str | None
    opposite: str | None
    members: dict[str, int]
    main: list[str]


def load(files: Mapping[str, Path], source: str) -> Iterator[Row]:
    with lzma.open(files["file"], "rt", encoding="utf-8") as file:
        for group in (NamedGroup(**json.loads(line)) for line in file):
            yield Quality(group.id, group.head, group.gloss, group.attribute, group.opposite)
            for word, sense in group.members.items():
                yield Expresses(word, group.id, sense, source, word not in group.main or None)


def write(groups: Iterable[NamedGroup], out: Path) -> None:
    with lzma.open(out, "wt", encoding="utf-8", newline="\n") as file:
        for group in sorted(groups, key=lambda group: group.id):
            print(json.dumps(group._asdict(), sort_keys=True), file=file)
