"""An NLI model's log odds that one adjective entails another, computed once."""

import csv
import lzma
from collections.abc import Iterator, Mapping
from pathlib import Path

from muchness.graphmodel.schema import Entails, Row


def load(files: Mapping[str, Path], source: str) -> Iterator[Row]:
    with lzma.open(files["file"], "rt", encoding="utf-8", newline="") as file:
        for premise, hypothesis, odds in csv.reader(file):
            yield Entails(premise, hypothesis, float(odds), source)
