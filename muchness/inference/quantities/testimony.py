"""One measure's observations as columns, and what they say of many senses at once."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain, compress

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
        seen = gathered.seen[measure]
        standing = [(sense, one) for sense in sorted(seen) for one in pooling.standing(seen[sense])]
        self.senses = forest.numbers(sense for sense, _ in standing)
        self.rows = [one for _, one in standing]
        columns = [*zip(*self.rows, strict=True)] or [()] * len(Observation._fields)
        places, sources, kinds, counts, scatters, *_ = columns
        self.places, self.counts, self.scatters = np.array([places, counts, scatters], float)
        self.kinds = np.array(kinds, object)
        self.is_measured = forest.among(
            sense for sense, own in seen.items() for one in own if one.kind == "measured"
        )
        # Each sense's beliefs lie together, the direct ones first.
        group, trust = gathered.taxonomy.group, gathered.trust
        beliefs = (pooling.belief_in(one, measure, group(sense), trust) for sense, one in standing)
        is_spread = np.array(sources, object) == pooling.SPREAD
        order = np.lexsort((is_spread, self.senses))
        self._beliefs = np.fromiter(chain.from_iterable(beliefs), float).reshape(-1, 2)[order].T
        self._starts = self.senses.searchsorted(np.arange(self._size))
        self._direct, self._spread = self.total(~is_spread), self.total(is_spread)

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
            said = [Belief(*self._beliefs[:, starts + n]) for n in range(direct + spread)]
            kin = [Belief(*(c[alike] for c in prior)) for prior in compress(priors, has_prior)]
            found = pooling.weighed(said[:direct], kin + said[direct:], self._axis)
            is_alone = len(said) == 1 and not kin
            places[alike] = self.places[starts] if is_alone else found.place
            errors[alike] = found.error
        stands = ~np.isnan(theirs := self._users[senses])
        return Belief(np.where(stands, theirs, places), np.where(stands, 0, errors))

    @cached_property
    def _users(self) -> Floats:
        """The middle of each sense's figures from users."""
        rows = np.flatnonzero(self.kinds == "user")
        rows = rows.repeat(self.counts[rows].astype(int))
        return Groups(self.senses[rows], self._size).middle(self.places[rows], self._axis)
