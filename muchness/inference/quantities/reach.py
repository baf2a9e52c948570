"""Which estimates a change of histograms can reach."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from muchness.config import measures
from muchness.config.dimensions import UNITS
from muchness.config.measures import Measure
from muchness.graphmodel.changes import changed_keys
from muchness.graphmodel.schema import Histogram
from muchness.graphmodel.tables import among, rows_of
from muchness.inference.quantities.estimating import Estimate, estimators
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.observations import Observation
from muchness.inference.quantities.selection import Selection

BySense = dict[str, list[Observation]]
Placed = defaultdict[Measure, BySense]


def estimates(
    was: Selection, now: Selection, gathered: Gathered, also: set[str]
) -> Iterator[tuple[Measure, dict[str, Estimate | None]]]:
    """The new estimates of the senses that the change reaches, and of the senses `also`."""
    ids = set(changed_keys(was.histograms, now.histograms))
    sides = [(*rows_of(Histogram, s.histograms.filter(among("id", ids))),) for s in (was, now)]
    for dimension in UNITS if also else {h.dimension for side in sides for h in side}:
        was.gather(dimension, gathered)
        gone, came = (
            _placed(gathered, (h for h in side if h.dimension == dimension), evidence.kinds)
            for side, evidence in zip(sides, (was, now), strict=True)
        )
        yield from _of_dimension(gathered, dimension, gone, came, also).items()
        gathered.seen.clear()


def _of_dimension(
    gathered: Gathered, dimension: str, gone: Placed, came: Placed, also: set[str]
) -> dict[Measure, dict[str, Estimate | None]]:
    """A change goes up from its sense, and down again wherever it changes what is inherited."""
    taxonomy, before = gathered.taxonomy, estimators(gathered, dimension)
    changed = {measure: gone[measure].keys() | came[measure].keys() for measure in before}
    reached = {m: senses.union(*map(taxonomy.ancestors, senses)) for m, senses in changed.items()}
    inherited = {
        measure: {s: before[measure].inheritance(s) for s in filter(taxonomy.has_kinds, senses)}
        for measure, senses in reached.items()
    }
    for measure in before:
        _replace(gathered.seen[measure], gone[measure], came[measure])
    after = estimators(gathered, dimension)
    for measure, estimator in after.items():
        estimator.take_over(before[measure], changed[measure])
        moved = (s for s, old in inherited[measure].items() if estimator.inheritance(s) != old)
        reached[measure] |= taxonomy.descendants(moved) | (also & taxonomy.senses.keys())
    for measure in after:
        if measure.at_least:
            reached[measure] |= reached[measures.named(measure.at_least)]
    return {m: {s: after[m].estimate(s) for s in sorted(senses)} for m, senses in reached.items()}


def _placed(
    gathered: Gathered, histograms: Iterable[Histogram], kinds: Mapping[str, str]
) -> Placed:
    found: Placed = defaultdict(lambda: defaultdict(list))
    for measure, sense, seen in gathered.placings(histograms, kinds):
        found[measure][sense].append(seen)
    return found


def _replace(seen: BySense, gone: BySense, came: BySense) -> None:
    """The observations end in the order of a full build, on which sums of floats depend."""
    for sense in gone.keys() | came.keys():
        kept = [one for one in seen.pop(sense, ()) if one not in gone.get(sense, ())]
        if found := [*kept, *came.get(sense, ())]:
            seen[sense] = sorted(found, key=lambda one: one.histogram.id if one.histogram else "")
