"""A language model's preferences between common adjectives, computed once."""

import csv
import lzma
from collections.abc import Iterator, Mapping
from pathlib import Path

from muchness.graphmodel.schema import Preferred, Row


def load(files: Mapping[str, Path], source: str) -> Iterator[Row]:
    return (Preferred(*pair, odds, source) for pair, odds in read(files["file"]).items())


def read(path: Path) -> dict[tuple[str, str], float]:
    with lzma.open(path, "rt", encoding="utf-8", newline="") as file:
        return {(weaker, stronger): float(odds) for weaker, stronger, odds in csv.reader(file)}


def write(preferences: Mapping[tuple[str, str], float], out: Path) -> None:
    """A pair's value is the log odds that its first word is the weaker."""
    rows = [
        (*pair[:: 1 if odds > 0 else -1], f"{abs(odds):.1f}") for pair, odds in preferences.items()
    ]
    with lzma.open(out, "wt", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(sorted(rows))
