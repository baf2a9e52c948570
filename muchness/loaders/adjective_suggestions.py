"""What a language model gives as stronger and milder words, for pairs that entailment confirms."""

import csv
import lzma
from collections.abc import Iterator, Mapping
from pathlib import Path

from muchness.graphmodel.schema import Row, Suggested
from muchness.loaders import word_scores


def load(files: Mapping[str, Path], source: str) -> Iterator[Row]:
    yield from word_scores.load(files, source)
    with lzma.open(files["pairs"], "rt", encoding="utf-8", newline="") as file:
        for weak, strong, odds, stronger, milder in csv.reader(file):
            yield Suggested(weak, strong, float(odds), float(stronger), float(milder), source)
