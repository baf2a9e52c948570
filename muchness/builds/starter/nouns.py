"""The starter's nouns: their senses, and the amounts that their vectors predict."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray
from scipy import sparse

from muchness.builds.starter import senses
from muchness.builds.starter.kriging import Likeness, Observations, Process, View
from muchness.builds.starter.senses import Sense
from muchness.graphmodel.schema import Histogram
from muchness.inference.quantities import beliefs
from muchness.inference.quantities.estimates import own_mentions
from muchness.inference.quantities.medians import pooled
from muchness.inference.quantities.words import applicable
from muchness.loaders import counts
from muchness.loaders.noun_vectors import STEPS
from muchness.pretrained.vectors import embed

Target = tuple[str, str]  # A dimension and an aspect.
LENGTH, HEIGHT, MASS = ("length", ""), ("length", "height"), ("mass", "")
# Each target, and the other whose mentions inform it.
TARGETS: dict[Target, list[Target]] = {
    LENGTH: [MASS],
    MASS: [LENGTH],
    HEIGHT: [MASS],
    ("speed", ""): [],
    ("area", ""): [],
}
HAVE_HEIGHT = ("animal", "artifact", "object", "person", "plant")
CORRELATION = 0.8
MIN_OBSERVED = 20


def make(wordnet: Path, mined: Path, out: Path) -> None:
    stated = senses.stated(wordnet)
    named = [
        {"lemma": s.lemma, "category": s.category, "sense": s.ancestors[0]}
        | {"hypernym": s.hypernym, "plurals": s.plurals}
        for s in stated
    ]
    _write(named, out / "wordnet.parquet")
    things = [sense for sense in stated if applicable(sense.category).predicted]
    said = defaultdict(list)
    for row in counts.load({"folder": mined}, "starter"):
        if isinstance(row, Histogram) and row.pos == "noun":
            said[row.word].append(row)
    _write(list(predictions(things, likeness_of(things), said)), out / "vectors.parquet")


def likeness_of(things: list[Sense]) -> Likeness:
    words = _centred(embed([thing.lemma for thing in things]))
    glosses = _centred(embed([f"{thing.lemma}: {thing.definition}" for thing in things]))
    views = [
        View(words, 0.15),
        View(glosses, 0.3),
        View(glosses, 0.15, 3),
        View(_lineages(things), 0.3),
    ]
    return Likeness(views, own=0.05)


def predictions(
    things: list[Sense], likeness: Likeness, said: dict[str, list[Histogram]]
) -> Iterator[dict[str, object]]:
    for target, informants in TARGETS.items():
        seen = [_observed(things, said, other) for other in (target, *informants)]
        if min(map(len, seen)) < MIN_OBSERVED:
            continue
        centres, scales = [s[:, 1].mean() for s in seen], [s[:, 1].std() for s in seen]
        task = np.repeat(range(len(seen)), [len(s) for s in seen])
        noun, value, error = np.concatenate(seen).T
        centre, scale = np.take(centres, task), np.take(scales, task)
        standard = Observations(
            noun.astype(int), task, (value - centre) / scale, (error / scale) ** 2
        )
        wanted = np.flatnonzero([_applies(thing, target) for thing in things])
        means, errors = Process(likeness, standard, CORRELATION).predict(wanted, 0)
        for at, mean, spread in zip(wanted, means, errors, strict=True):
            yield {
                "lemma": things[at].lemma,
                "dimension": target[0],
                "aspect": target[1],
                "logarithm": round((centres[0] + mean * scales[0]) * STEPS),
                "error": round(spread * scales[0] * STEPS),
            }


def _observed(
    things: list[Sense], said: dict[str, list[Histogram]], target: Target
) -> NDArray[np.float64]:
    """Rows of a noun's index, and the mean and deviation that its mentions give."""
    rows = []
    for at, thing in enumerate(things):
        if (own := own_mentions(said.get(thing.lemma, []), *target)) and _applies(thing, target):
            belief = beliefs.observed(pooled(own))
            rows.append((at, belief.mean, belief.deviation))
    return np.array(rows)


def _applies(thing: Sense, target: Target) -> bool:
    dimension, aspect = target
    fits = not aspect or thing.category in HAVE_HEIGHT
    return fits and dimension in applicable(thing.category).predicted


def _centred(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    centred: NDArray[np.float32] = vectors - vectors.mean(axis=0)
    centred /= np.linalg.norm(centred, axis=1, keepdims=True)
    return centred


def _lineages(things: list[Sense]) -> sparse.csr_array:
    """A column for each synset, so that two nouns' cosine is the share of ancestors in common."""
    column: dict[str, int] = {}
    cells = [
        (len(thing.ancestors) ** -0.5, row, column.setdefault(synset, len(column)))
        for row, thing in enumerate(things)
        for synset in thing.ancestors
    ]
    values, rows, columns = zip(*cells, strict=True)
    return sparse.csr_array((values, (rows, columns)), dtype=np.float32)


def _write(rows: Sequence[Mapping[str, object]], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(pa.Table.from_pylist(rows), path, compression="zstd", compression_level=19)
