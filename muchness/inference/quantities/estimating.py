"""One measure's estimates for all senses: up from their kinds, then down from their hypernyms.

Every array has an entry for each sense of the forest, and NaN stands for no figure.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from muchness.config import measures
from muchness.config.dimensions import LINEAR
from muchness.config.measures import Measure
from muchness.graphmodel.bins import Floats, Integers
from muchness.inference.quantities.elementwise import Numbers
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.groups import Groups
from muchness.inference.quantities.observations import Z95, blended
from muchness.inference.quantities.pooling import Belief
from muchness.inference.quantities.senses.forest import Forest, Mask
from muchness.inference.quantities.testimony import Testimony

# An estimate that is less likely than this to be close is no answer.
LEAST_CONFIDENCE, LEAST_CONFIDENCE_IF_UNTYPICAL = 0.35, 0.45
# Where a measure is not typical of a sense, a mention or two are more often misread than true.
LEAST_MENTIONS = 3
FEW_KINDS = 3
# Most cars are not bumper cars or limousines, so this much of its kinds' scatter widens a range.
SHARE_OF_KINDS = 0.3
# A kind of person is a role, and differs from its hypernym no more than two people do.
ALIKE = "person"
# One named place or body differs only between accounts of it.
VARIETY_OF_A_NAME = 0.25

Texts = NDArray[np.object_]


class Estimates(NamedTuple):
    """`place` and `error` are the belief about the median, and `deviation` that of one such thing.

    `mentions` and `histograms` are the count and the ids of the histograms behind it.
    """

    place: Floats
    error: Floats
    deviation: Floats
    prior: Floats
    prior_from: Texts
    is_observed: Mask
    mentions: Integers
    histograms: Texts


def is_like_its_kin(is_instance: Numbers, measure: Measure) -> Numbers:
    """A thing with a name, such as the Sun, is seldom of a usual size. A city has usual weather."""
    return np.logical_not(is_instance) | (measure.dimension in LINEAR)


def of_dimension(gathered: Gathered, forest: Forest, dimension: str) -> dict[Measure, Estimates]:
    own = (measure for measure in measures.declared().values() if measure.dimension == dimension)
    estimators = {measure: Estimator(gathered, forest, measure) for measure in own}
    found = {measure: estimator.estimates() for measure, estimator in estimators.items()}
    for measure, estimator in estimators.items():
        if measure.at_least:
            side = found[measures.named(measure.at_least)]
            found[measure] = estimator.no_less_than(side, found[measure])
    return found


class Estimator:
    def __init__(self, gathered: Gathered, forest: Forest, measure: Measure):
        self._gathered, self._forest, self._measure = gathered, forest, measure
        self._axis, self._trust = measure.axis, gathered.trust
        self._said = Testimony(gathered, forest, measure)
        self._is_seen = self._said.total(self._said.counts) > 0
        self._is_alike = forest.of_category(ALIKE)
        # Where its own evidence puts each sense, if that is an answer.
        self._alone = self._said.pooled(np.arange(len(forest)))
        self._told = np.flatnonzero(self._alone.chance_within(self._axis.close) >= LEAST_CONFIDENCE)
        self._kinds = Groups(forest.hypernyms[self._told], len(forest))
        seen = self._kinds.deviation(self._alone.place[self._told], self._axis)
        doubt = self._kinds.median(self._alone.error[self._told])  # That much is our own error.
        self._scatters = np.sqrt(np.maximum(seen**2 - doubt**2, 0))

    def estimates(self) -> Estimates:
        """For the senses with evidence, and the known ones that the measure is typical of."""
        said, size = self._said, len(self._forest)
        from_below, measured = self._by_measured_kinds()
        typical, from_above = self._descend(from_below)
        deviation = np.hypot(typical.error, self._variety())
        prior = np.where(measured > 0, from_below.place, from_above)
        prior[~(typical.error > 0)] = np.nan
        prior_from, has_prior = np.full(size, None), np.flatnonzero(~np.isnan(prior))
        prior_from[has_prior] = [*self._origins(has_prior, measured)]
        gaps = abs(self._axis.between(typical.place[said.senses], said.places))
        is_borne_out = (said.kinds != "model") & (gaps <= Z95 * deviation[said.senses])
        is_observed = (said.total(is_borne_out) > 0) | (typical.error == 0)
        return Estimates(*typical, deviation, prior, prior_from, is_observed, *self._histograms())

    def no_less_than(self, side: Estimates, own: Estimates) -> Estimates:
        """A tower's longest side is its height, where that is the greater and the better known."""
        said = self._said
        is_near = said.places < side.place[said.senses] + self._axis.close
        stands = np.where(
            np.isnan(own.place),
            # A sea's length is too vague to state, but is not the height of its waves.
            2 * said.total(is_near * said.counts) >= said.total(said.counts),
            (side.place > own.place) & (side.error < own.error),
        )
        origins = np.full(len(stands), f"its {self._measure.at_least}", object)
        side = side._replace(prior=side.place, prior_from=origins)
        return Estimates(*(np.where(stands, *pair) for pair in zip(side, own, strict=True)))

    def _descend(self, from_below: Belief) -> tuple[Belief, Floats]:
        """Each sense's belief, and the place that it inherits.

        A sense that is too rare to be asked about inherits nothing, unless it has evidence.
        """
        forest, said, measure = self._forest, self._said, self._measure
        is_known = self._is_seen | forest.has_frequency | forest.among(self._gathered.placed)
        is_typical = is_known & forest.having(measure)
        # Nothing says that the measure is not typical of a sense that was made for a word.
        is_expected = is_typical | (self._is_seen & forest.among(self._gathered.spellings))
        mentions = said.total(np.where(said.kinds == "mined", said.counts, LEAST_MENTIONS))
        least = np.where(is_expected, LEAST_CONFIDENCE, LEAST_CONFIDENCE_IF_UNTYPICAL)
        parents = forest.hypernyms * (is_typical & is_like_its_kin(forest.is_instance, measure))
        distances = self._scatter_of_kinds(self._trust.kinship(measure))[parents]
        is_a_role = self._is_alike & self._is_alike[parents]
        distances[is_a_role] = self._trust.variety(measure, {ALIKE}) / 2
        places, errors = np.full((2, len(forest)), np.nan)
        wanted = np.flatnonzero(is_expected | (mentions >= LEAST_MENTIONS))
        for senses in forest.generations(wanted):
            above = parents[senses]
            from_above = Belief(places[above], np.hypot(errors[above], distances[senses]))
            found = said.pooled(senses, [Belief(*(c[senses] for c in from_below)), from_above])
            is_answer = found.chance_within(self._axis.close) >= least[senses]
            places[senses], errors[senses] = (np.where(is_answer, c, np.nan) for c in found)
        return Belief(places, errors), places[parents]

    def _by_measured_kinds(self) -> tuple[Belief, Integers]:
        """What the measured senses below each one suggest, and how many they are."""
        kinds, above = self._forest.ancestors(self._told[self._said.is_measured[self._told]])
        order = np.argsort(kinds, kind="stable")
        order = order[~self._is_alike[above[order]]]
        below, places = Groups(above[order], len(self._forest)), self._alone.place[kinds[order]]
        # The kind that people think of may be any of them, so more kinds leave much doubt.
        # But many kinds that agree are closer kin than a sense and its hypernym usually are.
        counts = np.maximum(below.sizes, 1)
        usual = self._trust.kinship(self._measure) / np.sqrt(counts)
        scatter = blended(below.deviation(places, self._axis), counts, usual)
        return Belief(below.middle(places, self._axis), scatter), below.sizes

    def _origins(self, senses: Integers, measured: Integers) -> Iterator[str]:
        names = self._forest.names.take(self._forest.hypernyms[senses]).to_pylist()
        for count, name in zip(measured[senses].tolist(), names, strict=True):
            kinds = "kinds" if count > 1 else "kind"
            yield f"{count:,} measured {kinds} of it" if count else f"its hypernym, {name}"

    def _variety(self) -> Floats:
        """How much things of one sense differ: as its largest table has it, or as is usual."""
        forest, said = self._forest, self._said
        usual = np.full(len(forest), self._trust.variety(self._measure, set()))
        for name, figure in reversed([*self._trust.varieties(self._measure).items()]):
            usual[forest.within({name})] = figure
        wider = SHARE_OF_KINDS * np.maximum(self._scatter_of_kinds(usual) - usual, 0)
        found = np.where(self._is_alike, usual, usual + wider)
        rows = np.flatnonzero(np.isin(said.kinds, ("user", "measured")) & ~np.isnan(said.scatters))
        rows = rows[np.argsort(-said.counts[rows], kind="stable")]
        tables = Groups(said.senses[rows], len(forest))
        own = blended(tables.first(said.scatters[rows]), tables.first(said.counts[rows]), usual)
        found = np.where(tables.sizes > 0, own, found)
        return np.where(forest.is_instance, usual * VARIETY_OF_A_NAME, found)

    def _scatter_of_kinds(self, usual: Numbers) -> Floats:
        counts = np.maximum(self._kinds.sizes, 1)
        found: Floats = blended(np.maximum(self._scatters, usual / 2), counts, usual)
        return np.where(counts < FEW_KINDS, usual, found)

    def _histograms(self) -> tuple[Integers, Texts]:
        mentions, ids = np.zeros(len(self._forest), np.int64), np.full(len(self._forest), None)
        for sense, seen in zip(self._said.senses.tolist(), self._said.rows, strict=True):
            if found := seen.histogram:
                ids[sense] = f"{ids[sense]}\n{found.id}" if ids[sense] else found.id
                mentions[sense] += (found.count or 0) * (seen.kind != "model")
        return mentions, ids
