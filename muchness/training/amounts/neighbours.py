"""Spreading tables and a model's answers to the other senses, by vectors and hypernyms."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from muchness.config import measures
from muchness.config.measures import Measure
from muchness.graphmodel.distribution import rounded
from muchness.graphmodel.schema import Observed
from muchness.inference.quantities import pooling
from muchness.inference.quantities.estimating import ALIKE, is_like_its_kin
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.observations import Trust
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.pretrained.vectors import embed
from muchness.training.amounts.kriging import Process, View

SOURCE = pooling.SPREAD
LEAST_ANSWERS = 30
# Against a kernel whose weights add up to 1: a fifth of a sense's amount is its own.
NOISE = 0.25
# Planets and atoms would bend the fit for all else, so this share at each end is drawn in.
EXTREME = 0.01
# A thing that is stated to be longer than its like is heavier too, and both tell of all else.
SIZES = (measures.named("length"), measures.named("mass"))
RADIANS_A_DECADE = dict(zip(SIZES, (0.5, 0.2), strict=True))
LEAST_ERROR = 0.05

Guesses = dict[str, pooling.Belief]


def observations(
    taxonomy: Taxonomy, direct: Iterable[Observed], trust: Trust
) -> Iterator[Observed]:
    """For each sense that a measure is typical of, what the *other* senses suggest."""
    gathered = Gathered(taxonomy, trust)
    gathered.add_edges(edge for edge in direct if taxonomy.senses[edge.start].frequency)
    said = {
        measure: {
            sense: belief
            for sense, seen in senses.items()
            if (belief := pooling.pool(seen, (), measure, taxonomy.group(sense), trust))
        }
        for measure, senses in gathered.seen.items()
        if len(senses) >= LEAST_ANSWERS and measure.of
    }
    wanted = {
        measure: [
            s
            for s, node in taxonomy.senses.items()
            if node.frequency
            and node.category != ALIKE
            and is_like_its_kin(node, measure)
            and measure.is_typical_of(taxonomy.classes(s))
        ]
        for measure in said
    }
    senses = sorted({sense for measure in said for sense in (*wanted[measure], *said[measure])})
    views, index = _views(taxonomy, senses), {sense: at for at, sense in enumerate(senses)}
    guesses = {m: _guesses(views, index, said[m], wanted[m]) for m in SIZES if m in said}
    if len(guesses) == len(SIZES):
        guesses = {
            own: _with_partner(guesses[own], said[own], guesses[other], said[other])
            for own, other in (SIZES, SIZES[::-1])
        }
    sized = [*views, *(_of_amounts(senses, found | said[m], m) for m, found in guesses.items())]
    for measure in (m for m in said if m not in SIZES):
        guesses[measure] = _guesses(sized, index, said[measure], wanted[measure])
    for measure, found in guesses.items():
        for sense, (place, error) in found.items():
            median = rounded(measure.dimension, measure.axis.value(place))
            figures = (
                measure.dimension,
                measure.aspect,
                median,
                SOURCE,
                "model",
                "the amounts of like things",
            )
            yield Observed(sense, *figures, error=round(max(error, LEAST_ERROR), 2))


def _guesses(views: list[View], index: dict[str, int], said: Guesses, wanted: list[str]) -> Guesses:
    values, errors = np.array([*said.values()]).T
    values = values.clip(*np.quantile(values, (EXTREME, 1 - EXTREME)))
    noises = NOISE * (1 + (errors / np.median(errors)) ** 2) / 2
    process = Process(views, np.array([index[sense] for sense in said]), values, noises)
    means, errors = process.predict(np.array([index[sense] for sense in wanted]))
    return dict(zip(wanted, map(pooling.Belief, means.tolist(), errors.tolist()), strict=True))


def _with_partner(own: Guesses, said: Guesses, other: Guesses, other_said: Guesses) -> Guesses:
    """Regress how far an answer lies from its guess on how far the partner's answer does."""
    surprise = {
        s: np.clip(place - other[s].place, -2, 2)
        for s, (place, _) in other_said.items()
        if s in other
    }
    both = [sense for sense in said if sense in surprise and sense in own]
    if len(both) < LEAST_ANSWERS:
        return own
    x, y = np.array([(surprise[s], np.clip(said[s].place - own[s].place, -3, 3)) for s in both]).T
    slope, left = x @ y / (x @ x), np.sqrt(1 - np.corrcoef(x, y)[0, 1] ** 2)
    moved = {s: own[s] for s in surprise if s in own}
    return own | {
        s: pooling.Belief(float(p + slope * surprise[s]), float(e * left))
        for s, (p, e) in moved.items()
    }


def _views(taxonomy: Taxonomy, senses: list[str]) -> list[View]:
    nodes = [taxonomy.senses[sense] for sense in senses]
    return [
        View(_centred(embed([str(node.name) for node in nodes])), 0.1, 0.2),
        View(_centred(embed([str(node.gloss) for node in nodes])), 0.1, 0.1),
        View(_lineages(taxonomy, senses), 0.3, 0.2),
    ]


def _of_amounts(senses: list[str], known: Guesses, measure: Measure) -> View:
    """An amount as an angle, so that the cosine of two senses falls as their amounts part."""
    places = np.array([known[sense].place if sense in known else np.nan for sense in senses])
    angles = (places * RADIANS_A_DECADE[measure]).clip(-2, 2)
    return View(np.nan_to_num(np.c_[np.cos(angles), np.sin(angles)]).astype(np.float32), 1.0, 0.3)


def _centred(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    centred: NDArray[np.float32] = vectors - vectors.mean(axis=0)
    centred /= np.linalg.norm(centred, axis=1, keepdims=True)
    return centred


def _lineages(taxonomy: Taxonomy, senses: list[str]) -> sparse.csr_array:
    """A column for each hypernym, so that two senses' cosine is the share that they share."""
    column: dict[str, int] = {}
    cells = [
        (len(lineage) ** -0.5, row, column.setdefault(above, len(column)))
        for row, lineage in enumerate(map(taxonomy.lineage, senses))
        for above in sorted(lineage)
    ]
    values, rows, columns = zip(*cells, strict=True)
    return sparse.csr_array((values, (rows, columns)), dtype=np.float32)
