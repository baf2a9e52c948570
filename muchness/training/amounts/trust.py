"""Fitting trust.yaml: how well each source predicts the others, and how much things vary."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

import numpy as np
from scipy import optimize, stats

from muchness.config import measures
from muchness.config.dimensions import UNITS
from muchness.config.measures import Measure
from muchness.evaluation.items import Magnitude
from muchness.inference.quantities import pooling
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.observations import USUAL_ROWS, Observation, Trust, blended
from muchness.inference.quantities.pooling import DEGREES_OF_FREEDOM, Belief
from muchness.training.amounts import neighbours, stated

# The `Reliability` of a source that has nothing to be checked against. The fit starts here.
START = {
    "measured": [0.0, 0.1, 0.1, 0.1],
    "rated": [0.0, 0.2, 0.2, 0.1],
    "model": [0.0, 0.12, 0.12, 1.0],
    "mined": [0.0, 0.4, 0.12, 0.4],
}
# No other source is good enough to test these.
UNTESTED = {
    # A cup of flour that was weighed is the very thing asked about.
    "usda-sr28": {"mass quantity": [0.0, 0.03, 0.02, 0.3]},
    # An element melts and boils at a constant, which is known to about three figures.
    "periodic-table": {"any": [0.0, 0.002, 0.002, 0.0]},
}
# These repeat one model's mistakes, so none is evidence of how good another is.
ONE_MODEL = {stated.SOURCE, neighbours.SOURCE}
KIN = (ONE_MODEL, {"amniote", "animaltraits"})  # Those two compile many of the same studies.
ROUNDS = 3
LEAST_CASES, LEAST_CASES_OF_A_CATEGORY, LEAST_SENSES = 25, 40, 10
# Sources agree more closely with one another than any does with the world.
LEAST_ERROR = 0.05
# Most mentions of a species are exact, but the rest are strays more often than a t allows for.
LEAST_NOISE_OF_A_MENTION = 0.3

Truths = dict[tuple[Measure, str], Belief]


class Case(NamedTuple):
    """An observation, how far it lies above what the other evidence gives, and that one's error."""

    seen: Observation
    gap: float
    doubt: float


def start() -> dict[str, Any]:
    by_kind = {kind: {"any": figures} for kind, figures in START.items()}
    return {
        "sources": by_kind | deepcopy(UNTESTED),
        "kinship": dict.fromkeys(UNITS, 0.5),
    }


def fit(
    gathered: Gathered, development: Sequence[Magnitude], usual: Sequence[Magnitude]
) -> dict[str, Any]:
    """`development` are labelled ranges, which stand in where no table measures a dimension.

    `usual` are ranges of what is usual, which show how much things vary.
    """
    truths, fitted = dict(_truths(gathered, development)), start()
    for _ in range(ROUNDS):
        sources = start()["sources"]
        for (source, case), cases in sorted(_cases(gathered, truths, Trust(fitted)).items()):
            if len(cases) >= (
                LEAST_CASES if case in measures.declared() else LEAST_CASES_OF_A_CATEGORY
            ):
                sources.setdefault(source, {})[case] = _reliability(
                    cases, case not in measures.declared()
                )
        fitted["sources"] = sources
    places = _places(gathered, Trust(fitted))
    fitted["kinship"] = {name: _kinship(gathered, name, places[name]) for name in UNITS}
    fitted["variety"] = {name: _variety(gathered, name, usual) for name in UNITS}
    both = sorted(places["length"].keys() & places["mass"].keys())[::10]
    line = stats.theilslopes(
        *([places[name][sense] for sense in both] for name in ("mass", "length"))
    )
    return fitted | {
        "mass_by_length": [round(float(line.intercept), 2), round(float(line.slope), 2)]
    }


def _truths(
    gathered: Gathered, development: Iterable[Magnitude]
) -> Iterator[tuple[tuple[Measure, str], Belief]]:
    for item in development:
        measure = measures.named(item.dimension)
        senses = (
            m.id for m in gathered.resolver.likely(item.word) if m.id in gathered.seen[measure]
        )
        if not item.head and (sense := next(senses, None)):
            low, half = measure.axis.place(item.low), _half_range(item)
            yield (measure, sense), Belief(low + half, max(half / 2, LEAST_ERROR))


def _half_range(item: Magnitude) -> float:
    axis = measures.named(item.dimension).axis
    return axis.between(axis.place(item.low), axis.place(item.high)) / 2


def _cases(gathered: Gathered, truths: Truths, trust: Trust) -> dict[tuple[str, str], list[Case]]:
    """By source and by each case of trust.yaml."""
    cases = defaultdict(list)
    for measure, senses in gathered.seen.items():
        for sense, seen in senses.items():
            category = gathered.taxonomy.group(sense)
            truth = list(filter(None, [truths.get((measure, sense))]))
            for one in seen if len(seen) + len(truth) > 1 else ():
                kin = next((group for group in KIN if one.source in group), {one.source})
                if one.kind != "mined":  # The spread repeats the leanings of what it was made from.
                    kin = kin | {neighbours.SOURCE}
                others = [other for other in seen if other.source not in kin]
                if one.kind != "mined":
                    others = [
                        other for other in others if _is_test(other, measure, category, trust)
                    ]
                if rest := pooling.pool(others, truth, measure, category, trust):
                    case = Case(one, measure.axis.between(rest.place, one.place), rest.error)
                    for name in {measure.name, f"{measure.name} {category}".strip()}:
                        cases[one.source, name].append(case)
    return cases


def _is_test(seen: Observation, measure: Measure, category: str, trust: Trust) -> bool:
    """Stray mentions are far more often wrong than what they would test."""
    error = pooling.belief_in(seen, measure, category, trust).error
    return seen.kind != "mined" or (seen.count >= USUAL_ROWS and error <= measure.axis.close / 2)


def _reliability(cases: list[Case], of_a_category: bool) -> list[float]:
    """The Student-t likelihood's maximum, with a weak prior round the start.

    Only text has a bias, by category: it reports the remarkable, and the others the typical.
    """
    first = cases[0].seen
    _, *usual = START[first.kind]
    may_lean = first.kind == "mined" and of_a_category
    gaps, doubts = np.array([(case.gap, case.doubt) for case in cases]).T
    counts = np.array([case.seen.count for case in cases])
    rows = np.array([1 if case.seen.scatter is None else case.seen.count for case in cases])
    scatters = np.array([case.seen.scatter or 0 for case in cases])
    claims = np.array([case.seen.error is not None for case in cases])
    claimed = np.array([case.seen.error or 0 for case in cases])

    def loss(figures: Any) -> float:
        bias, (noise, floor, scale) = figures[0], np.exp(figures[1:])
        blend = blended(scatters, rows, noise)
        scatter = np.where(claims, claimed, blend)
        variance = floor**2 + scatter**2 * (scale**2 + ~claims / counts) + doubts**2
        tails = (
            (DEGREES_OF_FREEDOM + 1)
            / 2
            * np.log1p((gaps - bias * scatter) ** 2 / variance / DEGREES_OF_FREEDOM)
        )
        prior = 5 * bias**2 + np.sum((figures[1:] - np.log(usual)) ** 2)
        return float(np.sum(tails + np.log(variance) / 2) + prior)

    least = math.log(LEAST_ERROR)
    least_noise = math.log(LEAST_NOISE_OF_A_MENTION) if first.kind == "mined" else least
    bounds = [(-3, 3) if may_lean else (0, 0), (least_noise, 1), (least, 1), (-3, 1.5)]
    bias, *scales = optimize.minimize(loss, [0, *np.log(usual)], bounds=bounds).x
    return [round(float(figure), 2) + 0.0 for figure in (bias, *np.exp(scales))]


def _places(gathered: Gathered, trust: Trust) -> dict[str, dict[str, float]]:
    """By dimension, where the senses lie that have direct evidence."""
    places: dict[str, dict[str, float]] = defaultdict(dict)
    for name in UNITS:
        measure = measures.named(name)
        for sense, seen in gathered.seen[measure].items():
            direct = [
                one for one in seen if one.source != neighbours.SOURCE and one.kind != "mined"
            ]
            if belief := pooling.pool(direct, (), measure, gathered.taxonomy.group(sense), trust):
                places[name][sense] = belief.place
    return places


def _kinship(gathered: Gathered, dimension: str, places: dict[str, float]) -> float:
    senses, axis = gathered.taxonomy.senses, measures.named(dimension).axis
    pairs = ((place, places.get(senses[sense].hypernym or "")) for sense, place in places.items())
    gaps = [abs(axis.between(above, place)) for place, above in pairs if above is not None]
    if len(gaps) < LEAST_SENSES:
        return float(start()["kinship"][dimension])
    return round(
        max(float(np.median(gaps) / stats.t.ppf(0.75, DEGREES_OF_FREEDOM)), LEAST_ERROR), 2
    )


def _variety(
    gathered: Gathered, dimension: str, development: Iterable[Magnitude]
) -> dict[str, float]:
    """By category, the scatter of measured rows of one sense. Otherwise, half a labelled range."""
    scatters: dict[str | None, list[float]] = defaultdict(list)
    for measure, senses in gathered.seen.items():
        for sense, seen in senses.items() if measure.dimension == dimension else ():
            category = gathered.taxonomy.senses[sense].category
            scatters[category] += [
                one.scatter for one in seen if one.kind == "measured" and one.scatter
            ]
    ranges = [
        _half_range(item)
        for item in development
        if measures.named(item.dimension).dimension == dimension
    ]
    found = {
        name: values for name, values in scatters.items() if name and len(values) >= LEAST_SENSES
    }
    varieties = {name: round(float(np.median(values)), 2) for name, values in found.items()}
    return varieties | {"any": round(float(np.mean(ranges)), 2)}
