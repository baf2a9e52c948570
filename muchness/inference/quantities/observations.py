"""Every kind of evidence as one type, and how far each source is to be trusted."""

import math
from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cache
from statistics import NormalDist
from typing import Any, NamedTuple, Self

from muchness.config import packaged, paths
from muchness.config.measures import Measure
from muchness.graphmodel.schema import Histogram, Observed
from muchness.inference.quantities.elementwise import Numbers

Z75, Z95 = NormalDist().inv_cdf(0.75), NormalDist().inv_cdf(0.95)
# A source's usual noise counts as this many rows beside the scatter of a subject's own.
USUAL_ROWS = 3


class Observation(NamedTuple):
    """What one source says of one subject's measure, on the measure's axis.

    `kind` is user, measured, rated, mined or model. `scatter` is the deviation of its `count`
    rows, and `error` the standard error that it claims for itself.
    """

    place: float
    source: str
    kind: str
    count: int = 1  # type: ignore[assignment]  # It hides that of tuples.
    scatter: float | None = None
    error: float | None = None
    histogram: Histogram | None = None

    @classmethod
    def of_edge(cls, edge: Observed, measure: Measure) -> Self:
        scatter = _scatter(measure, edge.p5, edge.p95, Z95) if edge.p5 and edge.p95 else None
        place = measure.axis.place(edge.median)
        return cls(place, edge.source, edge.kind, edge.count, scatter, edge.error)

    @classmethod
    def of_histogram(cls, found: Histogram, measure: Measure, kind: str) -> Self:
        scatter = _scatter(measure, found.p25, found.p75, Z75)
        place = measure.axis.place(found.median)
        return cls(place, found.source, kind, found.count or USUAL_ROWS, scatter, None, found)


@dataclass(frozen=True, slots=True)
class Reliability:
    """How far a source errs, given how much its rows differ, which is usually by `noise`.

    It is too high by `bias` times that scatter, since text picks the remarkable where there is a
    choice. However many the rows, an error of `floor` remains, and `scale` times their scatter.
    """

    bias: float
    noise: float
    floor: float
    scale: float

    def corrected(self, seen: Observation) -> tuple[float, float]:
        """The place without the bias, and its error. A claimed error stands for the scatter."""
        scatter, sampling = seen.error, 0.0
        if scatter is None:
            unknown = seen.scatter is None
            scatter = self.noise if unknown else blended(seen.scatter, seen.count, self.noise)
            sampling = scatter / math.sqrt(seen.count)
        error = math.hypot(self.floor, self.scale * scatter, sampling)
        return seen.place - self.bias * scatter, error


def shipped() -> Any:
    return packaged(paths.STARTER / "amounts" / "trust.yaml")


class Trust:
    """The figures of the starter's trust.yaml, which `muchness starter` fits."""

    def __init__(self, fitted: Mapping[str, Any] | None = None):
        self.fitted = fitted or shipped()
        self.reliability = cache(self._reliability)

    def variety(self, measure: Measure, classes: Set[str]) -> float:
        """How much things of one sense usually differ: a deviation on the measure's axis."""
        by_class = self.varieties(measure)
        return next((v for name, v in by_class.items() if name in classes), by_class["any"])

    def varieties(self, measure: Measure) -> Mapping[str, float]:
        """By class. The first that a sense has counts, and otherwise "any"."""
        by_class: Mapping[str, float] = self.fitted["variety"][measure.dimension]
        return by_class

    def kinship(self, measure: Measure) -> float:
        """How far a sense usually lies from its hypernym."""
        return float(self.fitted["kinship"][measure.dimension])

    def _reliability(self, source: str, kind: str, measure: Measure, category: str) -> Reliability:
        """The most particular entry. A source with none is trusted as others of its kind are."""
        dimension, entries = measure.dimension, self.fitted["sources"]
        cases = (f"{measure.name} {category}", measure.name, dimension, "any")
        found = (entries.get(name, {}).get(case) for name in (source, kind) for case in cases)
        return Reliability(*next(filter(None, found)))


def kind_of_histograms(source_kind: str | None) -> str:
    """A user's table and a model's keep their kind. Any other histogram is mined."""
    return source_kind if source_kind in ("user", "model") else "mined"


def blended(scatter: Numbers, count: Numbers, usual: Numbers) -> Numbers:
    """The scatter of some rows, drawn toward the usual one where they are few."""
    own = count - 1
    return ((own * scatter**2 + USUAL_ROWS * usual**2) / (own + USUAL_ROWS)) ** 0.5


def _scatter(measure: Measure, low: float, high: float, z: float) -> float:
    return abs(measure.axis.between(measure.axis.place(low), measure.axis.place(high))) / (2 * z)
