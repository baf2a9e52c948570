"""One measure's estimates for all senses: up from their kinds, then down from their hypernyms.

An incremental build relies on one rule. A sense's estimate depends on the observations of the
sense and of those below it, and on nothing else but its hypernym's `Inheritance`.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from statistics import median
from typing import NamedTuple

from muchness.config import measures
from muchness.config.dimensions import LINEAR
from muchness.config.measures import Measure
from muchness.graphmodel.schema import Sense
from muchness.inference.quantities import pooling
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.observations import Observation, blended
from muchness.inference.quantities.pooling import Belief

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


@dataclass(frozen=True, slots=True)
class Estimate:
    """`typical` is the belief about the median, and `variety` how much such things differ."""

    typical: Belief
    variety: float
    seen: list[Observation]
    prior: Belief | None = None
    prior_from: str | None = None

    @property
    def deviation(self) -> float:
        return math.hypot(self.typical.error, self.variety)


class Inheritance(NamedTuple):
    """All that a sense's kinds learn from it: its own amount, and how widely they lie round it."""

    typical: Belief
    scatter: float


def is_like_its_kin(sense: Sense, measure: Measure) -> bool:
    """A thing with a name, such as the Sun, is seldom of a usual size. A city has usual weather."""
    return not sense.instance or measure.dimension in LINEAR


def estimators(gathered: Gathered, dimension: str) -> dict[Measure, "Estimator"]:
    """One for each measure of a dimension."""
    own = (measure for measure in measures.declared().values() if measure.dimension == dimension)
    found = {measure: Estimator(gathered, measure) for measure in own}
    for measure, estimator in found.items():
        estimator.least = found[measures.named(measure.at_least)] if measure.at_least else None
    return found


class Estimator:
    """Works out what it is asked for, and what that rests on, once."""

    def __init__(self, gathered: Gathered, measure: Measure):
        self._gathered, self._measure, self._trust = gathered, measure, gathered.trust
        self._senses, self._seen = gathered.taxonomy.senses, gathered.seen[measure]
        self._kinds: dict[str | None, list[str]] = defaultdict(list)  # Direct ones, with evidence.
        self._measured: dict[str, list[str]] = defaultdict(list)  # Measured kinds, at any depth.
        for sense in sorted(self._seen):
            self._kinds[self._senses[sense].hypernym].append(sense)
            if any(one.kind == "measured" for one in self._seen[sense]):
                for hypernym in gathered.taxonomy.ancestors(sense):
                    self._measured[hypernym].append(sense)
        self.least: Estimator | None = None  # Of the measure that this one is no less than.
        self._scatters: dict[str, float] = {}
        self._alone: dict[str, Belief | None] = {}
        self._found: dict[str, Estimate | None] = {}
        self._inheritances: dict[str, Inheritance | None] = {}

    def estimates(self) -> dict[str, Estimate]:
        """For the senses with evidence, and those that the measure is typical of."""
        found = ((sense, self.estimate(sense)) for sense in sorted(self._candidates()))
        return {sense: estimate for sense, estimate in found if estimate}

    def estimate(self, sense: str) -> Estimate | None:
        """A tower's longest side is its height, where that is the greater and the better known."""
        own, side = self._pooled(sense), self.least.estimate(sense) if self.least else None
        if not side:
            return own
        place, error = side.typical
        if own:
            stands = place > own.typical.place and error < own.typical.error
        else:  # A sea's length is too vague to state, but is not the height of its waves.
            seen = self._seen.get(sense)
            stands = not seen or any(one.place < place + self._measure.axis.close for one in seen)
        origin = f"its {self._measure.at_least}"
        return replace(side, prior=side.typical, prior_from=origin) if stands else own

    def take_over(self, earlier: "Estimator", changed: Set[str]) -> None:
        """Keep what another has pooled of the senses whose own observations have not changed."""
        self._alone = {sense: own for sense, own in earlier._alone.items() if sense not in changed}

    def _candidates(self) -> set[str]:
        own = {*self._seen, *self._gathered.known_having(self._measure)}
        return own | self.least._candidates() if self.least else own

    def inheritance(self, sense: str) -> Inheritance | None:
        if sense not in self._inheritances:
            self._inheritances[sense] = None
            if sense in self._senses and (found := self._pooled(sense)):
                scatter = self._scatter_of_kinds(sense, self._trust.kinship(self._measure))
                self._inheritances[sense] = Inheritance(found.typical, scatter)
        return self._inheritances[sense]

    def _pooled(self, sense: str) -> Estimate | None:
        if sense not in self._found:
            self._found[sense] = self._with_relatives(sense)
        return self._found[sense]

    def _with_relatives(self, sense: str) -> Estimate | None:
        """A sense that is too rare to be asked about inherits nothing, unless it has evidence."""
        gathered, node = self._gathered, self._senses[sense]
        is_known = sense in self._seen or gathered.is_known(sense)
        is_typical = is_known and self._measure.is_typical_of(gathered.taxonomy.classes(sense))
        if not (is_typical or self._has_enough(sense)):
            return None
        inherits = is_typical and is_like_its_kin(node, self._measure)
        estimate = self._estimate(
            sense, self.inheritance(node.hypernym or "") if inherits else None
        )
        is_expected = is_typical or sense in gathered.spellings
        least = LEAST_CONFIDENCE if is_expected else LEAST_CONFIDENCE_IF_UNTYPICAL
        if estimate and estimate.typical.chance_within(self._measure.axis.close) >= least:
            return estimate
        return None

    def _told_by(self, kinds: Sequence[str]) -> list[Belief]:
        """Where its own evidence puts each of these senses, if that is an answer."""
        for sense in kinds:
            if sense not in self._alone:
                own = self._pool(sense, self._seen[sense], [])
                self._alone[sense] = own if own and self._is_answer(own) else None
        return [*filter(None, map(self._alone.get, kinds))]

    def _has_enough(self, sense: str) -> bool:
        seen = self._seen.get(sense, ())
        if sense in self._gathered.spellings:  # Nothing says that the measure is not typical of it.
            return bool(seen)
        return (
            sum(one.count if one.kind == "mined" else LEAST_MENTIONS for one in seen)
            >= LEAST_MENTIONS
        )

    def _estimate(self, sense: str, above: Inheritance | None) -> Estimate | None:
        seen, priors = self._seen.get(sense, []), dict(self._priors(sense, above))
        typical = self._pool(sense, seen, [*priors.values()])
        if not typical:
            return None
        seen = [one for one in seen if one.kind == "user"] or seen
        origin = next(iter(priors), None) if typical.error else None
        return Estimate(typical, self._variety(sense, seen), seen, priors.get(origin or ""), origin)

    def _priors(self, sense: str, above: Inheritance | None) -> Iterator[tuple[str, Belief]]:
        axis, kinship = self._measure.axis, self._trust.kinship(self._measure)
        is_above_measured = sense in self._measured and self._senses[sense].category != ALIKE
        if is_above_measured and (measured := self._told_by(self._measured[sense])):
            places = [kind.place for kind in measured]
            # The kind that people think of may be any of them, so more kinds leave much doubt.
            # But many kinds that agree are closer kin than a sense and its hypernym usually are.
            usual = kinship / math.sqrt(len(places))
            scatter = blended(pooling.deviation(places, axis), len(places), usual)
            kinds = f"{len(places):,} measured kind{'s' * (len(places) > 1)} of it"
            yield kinds, Belief(pooling.middle(places, axis), scatter)
        if above:
            hypernym, scatter = self._senses[sense].hypernym or "", above.scatter
            if self._senses[hypernym].category == ALIKE == self._senses[sense].category:
                scatter = self._trust.variety(self._measure, {ALIKE}) / 2
            error = math.hypot(above.typical.error, scatter)
            yield f"its hypernym, {self._senses[hypernym].name}", Belief(above.typical.place, error)

    def _variety(self, sense: str, seen: list[Observation]) -> float:
        usual = self._trust.variety(self._measure, self._gathered.taxonomy.classes(sense))
        if self._senses[sense].instance:
            return usual * VARIETY_OF_A_NAME
        rows = [one for one in seen if one.kind in ("user", "measured") and one.scatter is not None]
        if own := max(rows, key=lambda one: one.count, default=None):
            return blended(own.scatter, own.count, usual)
        if self._senses[sense].category == ALIKE:
            return usual
        return usual + SHARE_OF_KINDS * max(self._scatter_of_kinds(sense, usual) - usual, 0)

    def _scatter_of_kinds(self, sense: str, usual: float) -> float:
        kinds = self._kinds.get(sense, ())
        if len(kinds) < FEW_KINDS or len(told := self._told_by(kinds)) < FEW_KINDS:
            return usual
        if sense not in self._scatters:
            seen = pooling.deviation([kind.place for kind in told], self._measure.axis)
            doubt = median(kind.error for kind in told)  # That much of it is our own error.
            self._scatters[sense] = math.sqrt(max(seen**2 - doubt**2, 0))
        return blended(max(self._scatters[sense], usual / 2), len(told), usual)

    def _pool(self, sense: str, seen: list[Observation], priors: list[Belief]) -> Belief | None:
        category = self._gathered.taxonomy.group(sense)
        return pooling.pool(seen, priors, self._measure, category, self._trust)

    def _is_answer(self, belief: Belief) -> bool:
        return belief.chance_within(self._measure.axis.close) >= LEAST_CONFIDENCE
