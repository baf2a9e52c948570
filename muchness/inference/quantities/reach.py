"""Which estimates a change of histograms can reach."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from muchness.config import measures
from muchness.config.dimensions import UNITS
from muchness.config.measures import Measure
from muchness.graphmodel.changes import changed_keys
from muchness.graphmodel.schema import Histogram
from muchness.graphmodel.tables import among, rows_of
from muchness.inference.quantities.estimating import Estimate, Estimator
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.observations import Observation
from muchness.inference.quantities.selection import Selection

BySense = dict[str, list[Observation]]


def estimates(
    was: Selection, now: Selection, gathered: Gathered, also: set[str]
) -> Iterator[tuple[Measure, dict[str, Estimate | None]]]:
    """The new estimates of the senses that the change reaches, and of the senses `also`."""
    ids = set(changed_keys(was.histograms, now.histograms))
    changed = [(*rows_of(Histogram, s.histograms.filter(among("id", ids))),) for s in (was, now)]
    for dimension in UNITS if also else {h.dimension for side in changed for h in side}:
        was.gather(dimension, gathered)
        gone, came = (
            _placed(gathered, (h for h in side if h.dimension == dimension), evidence.kinds)
            for side, evidence in zip(changed, (was, now), strict=True)
        )
        own = [m for m in measures.declared().values() if m.dimension == dimension]
        reached = {m: _replaced(gathered, m, {*gone[m]}, ids, came[m]) for m in own}
        for measure, senses in reached.items():
            if measure.at_least:
                senses |= reached[measures.named(measure.at_least)]
            if senses or also:
                estimate, known = Estimator(gathered, measure).estimate, gathered.taxonomy.senses
                yield measure, {sense: estimate(sense) for sense in senses | also if sense in known}


def _placed(
    gathered: Gathered, histograms: Iterable[Histogram], kinds: Mapping[str, str]
) -> dict[Measure, BySense]:
    found: dict[Measure, BySense] = defaultdict(lambda: defaultdict(list))
    for measure, sense, seen in gathered.placings(histograms, kinds):
        found[measure][sense].append(seen)
    return found


def _replaced(
    gathered: Gathered, measure: Measure, losers: set[str], ids: set[str], came: BySense
) -> set[str]:
    """Put new observations in place of those of some histograms, and say what that reaches.

    It goes up from each changed sense, and down again wherever it changes what is inherited.
    """
    taxonomy, seen, changed = gathered.taxonomy, gathered.seen[measure], losers | came.keys()
    if not changed:
        return set()
    above = changed.union(*map(taxonomy.ancestors, changed))
    estimator = Estimator(gathered, measure)
    before = {sense: estimator.inheritance(sense) for sense in above if taxonomy.has_kinds(sense)}
    for sense in changed:
        kept = [one for one in seen.pop(sense, ()) if _id_of(one) not in ids]
        if found := sorted([*kept, *came.get(sense, ())], key=_id_of):  # As a full build has them.
            seen[sense] = found
    estimator = Estimator(gathered, measure)
    return above | taxonomy.descendants(
        sense for sense, inherited in before.items() if estimator.inheritance(sense) != inherited
    )


def _id_of(seen: Observation) -> str:
    return seen.histogram.id if seen.histogram else ""
