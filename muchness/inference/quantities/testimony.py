"""One measure's observations as columns, and what they say of many senses at once."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from muchness.config.measures import Measure
from muchness.graphmodel.bins import Floats, Integers
from muchness.inference.quantities import pooling
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.groups import Groups
from muchness.inference.quantities.observations import Observation
from muchness.inference.quantities.pooling import Belief
from muchness.inference.quantities.senses.forest import Forest, Mask


class Testimony:
    """A row for each observation, by sense. Where a user has figures, no others are here."""

    def __init__(self, gathered: Gathered, forest: Forest, measure: Measure):
        self._axis, self._size = measure.axis, len(forest)
        seen, trust = gathered.seen[measure], gathered.trust
        ids, rows = [], []
        beliefs: list[float] = []
        for sense in sorted(seen):
            group = gathered.taxonomy.group(sense)
            for one in pooling.standing(seen[sense]):
                ids.append(sense)
                rows.append(one)
                beliefs += pooling.belief_in(one, measure, group, trust)
        self.senses = forest.numbers(ids)
        columns = [*zip(*rows, strict=True)] or [()] * len(Observation._fields)
        places, sources, kinds, counts, scatters, _, self.histograms = columns
        self.places, self.counts, self.scatters = np.array([places, counts, scatters], float)
        self.kinds = np.array(kinds, object)
        self.is_measured = forest.among(
            sense for sense, own in seen.items() for one in own if one.kind == "measured"
        )
        is_spread = np.array(sources, object) == pooling.SPREAD
        self._direct, self._spread = self.total(~is_spread), self.total(is_spread)
        self._said = np.reshape(beliefs, (-1, 2))[np.lexsort((is_spread, self.senses))].T
        self._starts = self.senses.searchsorted(np.arange(self._size))
        theirs = np.flatnonzero(self.kinds == "user")
        theirs = theirs.repeat(self.counts[theirs].astype(int))
        self._theirs = Groups(self.senses[theirs], self._size).middle(
            self.places[theirs], self._axis
        )

    def total(self, figures: Floats | Mask) -> Integers:
        """Each sense's sum of a column."""
        return np.bincount(self.senses, figures, self._size).astype(np.int64)

    def pooled(self, senses: Integers, priors: Sequence[Belief] = ()) -> Belief:
        """What `pooling.pool` gives for each of some senses. NaN stands for no belief."""
        places, errors = np.full((2, len(senses)), np.nan)
        held = (~np.isnan(prior.place) for prior in priors)
        shapes = np.stack([self._direct[senses], self._spread[senses], *held])
        codes = np.ravel_multi_index(tuple(shapes), shapes.max(axis=1, initial=0) + 1)
        for code in np.unique(codes[codes > 0]):
            alike = np.flatnonzero(codes == code)
            direct, spread, *has_prior = shapes[:, alike[0]]
            starts = self._starts[senses[alike]]
            said = [Belief(*self._said[:, starts + n]) for n in range(direct + spread)]
            kin = [Belief(*(c[alike] for c in prior)) for prior in compress(priors, has_prior)]
            found = pooling.weighed(said[:direct], kin + said[direct:], self._axis)
            is_alone = len(said) == 1 and not kin
            places[alike], errors[alike] = (
                self.places[starts] if is_alone else found.place,
                found.error,
            )
        stands = ~np.isnan(theirs := self._theirs[senses])
        return Belief(np.where(stands, theirs, places), np.where(stands, 0, errors))
