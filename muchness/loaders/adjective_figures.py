"""A model's figures for adjectives, computed once so that no build or question needs the model."""

import csv
import lzma
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple, dataclass
from pathlib import Path

from muchness.graphmodel.schema import Adjective, InCluster, Rated, Row

# Ratings are standard scores moved up to here, since a rating's sign would mean polarity.
MEAN_RATING = 5.0
# A guessed sense counts for less than the commonest ones that WordNet lists.
FIRST_GUESSED_SENSE = 3


@dataclass(frozen=True)
class Figures:
    """`strength` is a standard score. `clusters` are the ids of those that it is guessed to fit."""

    lemma: str
    strength: float | None = None
    gradable: float | None = None
    base: str | None = None
    degree: int | None = None
    vector: str | None = None
    clusters: str | None = None


def load(files: Mapping[str, Path], source: str) -> Iterator[Row]:
    with lzma.open(files["file"], "rt", encoding="utf-8", newline="") as file:
        for lemma, strength, gradable, base, degree, vector, clusters in csv.reader(file):
            chance = float(gradable) if gradable else None
            yield Adjective(
                lemma, None, chance, base or None, int(degree or 0) or None, vector or None
            )
            if strength:
                yield Rated(lemma, source, round(max(0.1, MEAN_RATING + float(strength)), 2))
            for number, cluster in enumerate(clusters.split(), FIRST_GUESSED_SENSE):
                yield InCluster(lemma, cluster, "", number, source)


def write(figures: Iterable[Figures], out: Path) -> None:
    with lzma.open(out, "wt", encoding="utf-8", newline="") as file:
        for row in sorted(figures, key=lambda row: row.lemma):
            cells = (round(v, 2) if isinstance(v, float) else v for v in astuple(row))
            csv.writer(file, lineterminator="\n").writerow(cells)
