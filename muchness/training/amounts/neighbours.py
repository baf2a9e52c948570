"""Spreading tables and a model's answers to the other senses, by its states and by hypernyms."""

from collections.abc import Iterable, Iterator

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from muchness.config import measures
from muchness.config.measures import Measure
from muchness.graphmodel.distribution import rounded
from muchness.graphmodel.schema import Observed
from muchness.inference.quantities import pooling
from muchness.inference.quantities.estimating import is_like_its_kin
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.observations import Trust
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.training.amounts.kriging import Process, View
from muchness.training.elicitation.applicability import Applicability
from muchness.training.elicitation.states import States

SOURCE = pooling.SPREAD
DETAIL = "the amounts of like things"
LEAST_ANSWERS = 30
# The kernel's weights, and its noise, are those that best predict held-out answers.
BY_STATE, BY_LINEAGE, BY_SIZE, NOISE = (0.4, 0.6), (0.05, 0.1), (0.5, 0.15), 0.25
# Planets and atoms would bend the fit for all else, so this share at each end is drawn in.
EXTREME = 0.01
# A thing that is stated to be longer than its like is heavier too, and both tell of all else.
SIZES = (measures.named("length"), measures.named("mass"))
RADIANS_A_DECADE = dict(zip(SIZES, (0.5, 0.2), strict=True))
LEAST_ERROR = 0.05
# The least chance that a measure applies, if it is typical of the sense's class and if it is not.
LEAST_CHANCE = {True: 0.3, False: 0.85}
LEAST_ZIPF_IF_UNTYPICAL = 2.5

Guesses = dict[str, pooling.Belief]


def observations(
    taxonomy: Taxonomy,
    direct: Iterable[Observed],
    states: States,
    applies: Applicability,
    trust: Trust,
) -> Iterator[Observed]:
    """For each sense that has a state and a measure, what the *other* senses suggest."""
    gathered = Gathered(taxonomy, trust)
    gathered.add_edges(edge for edge in direct if edge.start in states)
    said = {
        measure: {
            sense: belief
            for sense, seen in senses.items()
            if (belief := pooling.pool(seen, (), measure, taxonomy.group(sense), trust))
        }
        for measure, senses in gathered.seen.items()
        if len(senses) >= LEAST_ANSWERS and measure.of
    }
    senses, index = list(states), {sense: at for at, sense in enumerate(states)}

    def spread(measure: Measure, views: list[View]) -> Guesses:
        own = said[measure]
        wanted = [s for s in senses if _is_wanted(taxonomy, applies, s, measure, s in own)]
        return _guesses(views, index, _unwrapped(own, measure), wanted)

    views = [
        View(normalize([*states.values()]).astype(np.float32), *BY_STATE),
        View(_lineages(taxonomy, senses), *BY_LINEAGE),
    ]
    guesses = {measure: spread(measure, views) for measure in SIZES if measure in said}
    if len(guesses) == len(SIZES):
        guesses = {
            own: _with_partner(guesses[own], said[own], guesses[other], said[other])
            for own, other in (SIZES, SIZES[::-1])
        }
    sized = [*views, *(_of_amounts(senses, found, said[m], m) for m, found in guesses.items())]
    guesses |= {measure: spread(measure, sized) for measure in said if measure not in SIZES}
    for measure, found in guesses.items():
        for sense, (place, error) in found.items():
            median = rounded(measure.dimension, measure.axis.value(place))
            figures = (measure.dimension, measure.aspect, median, SOURCE, "model", DETAIL)
            yield Observed(sense, *figures, error=round(max(error, LEAST_ERROR), 2))


def _is_wanted(
    taxonomy: Taxonomy, applies: Applicability, sense: str, measure: Measure, is_said: bool
) -> bool:
    node, is_typical = taxonomy.senses[sense], measure.is_typical_of(taxonomy.classes(sense))
    if not is_like_its_kin(node.instance, measure):
        return False
    is_learned = applies.is_learned(measure) and (node.frequency or 0) >= LEAST_ZIPF_IF_UNTYPICAL
    has_it = (is_typical or is_learned) and applies.chance(sense, measure) >= LEAST_CHANCE[
        is_typical
    ]
    return is_said or has_it


def _unwrapped(said: Guesses, measure: Measure) -> Guesses:
    """Times of day on a line, which is cut opposite their middle."""
    axis, middle = measure.axis, float(np.median([place for place, _ in said.values()]))
    return {
        s: own._replace(place=middle + axis.between(middle, own.place)) for s, own in said.items()
    }


def _guesses(views: list[View], index: dict[str, int], said: Guesses, wanted: list[str]) -> Guesses:
    values, errors = np.array([*said.values()]).T
    values = values.clip(*np.quantile(values, (EXTREME, 1 - EXTREME)))
    noises = NOISE * (1 + (errors / np.median(errors)) ** 2) / 2
    process = Process(views, np.array([index[sense] for sense in said]), values, noises)
    means, errors = process.predict(np.array([index[sense] for sense in wanted], np.intp))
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


def _of_amounts(senses: list[str], guessed: Guesses, said: Guesses, measure: Measure) -> View:
    """An amount as an angle, so that the cosine of two senses falls as their amounts part."""
    known = said | guessed
    known |= {
        s: pooling.combined([said[s], guessed[s]], measure.axis) for s in said.keys() & guessed
    }
    places = np.array([known[sense].place if sense in known else np.nan for sense in senses])
    angles = (places * RADIANS_A_DECADE[measure]).clip(-2, 2)
    return View(np.nan_to_num(np.c_[np.cos(angles), np.sin(angles)]).astype(np.float32), *BY_SIZE)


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
