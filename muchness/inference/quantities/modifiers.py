"""Adjectives in numbers: how far tall, lukewarm or huge moves the amount of any head."""

import math
from statistics import median
from typing import NamedTuple

from muchness import display
from muchness.config import measures
from muchness.config.measures import Measure
from muchness.graphmodel.schema import Observed
from muchness.inference.quantities import pooling
from muchness.inference.quantities.elazar import medians
from muchness.inference.quantities.elazar.algorithm_1 import Vote
from muchness.inference.quantities.elazar.mentions import histograms
from muchness.inference.quantities.lookup import Found, Lookup, evidence_of
from muchness.inference.quantities.observations import Observation, blended
from muchness.inference.quantities.pooling import Belief
from muchness.queries import Reader
from muchness.results import Evidence

# An adjective picks out a part of its head's range, which is about this much as wide.
NARROWING = 0.6
POWERS = {"area": 2.0, "volume": 3.0}  # Of a length. That of mass is fitted.


class Shift(NamedTuple):
    """In deviations of a head's own variety, so that it carries from rocks to men."""

    deviations: float
    error: float
    heads: list[Observed]
    basis: Measure


class Modifiers:
    def __init__(self, reader: Reader, lookup: Lookup):
        self._reader, self._lookup = reader, lookup

    def stated(self, adjective: str, measure: Measure | None = None) -> list[Observed]:
        """The adjective's amounts with its typical heads, in this measure or in any."""
        rows = sorted(
            self._reader.typed(Observed, "adjective_observations", word=adjective), key=repr
        )
        return [row for row in rows if measure in (None, measures.of(row.end, row.aspect))]

    def apply(self, adjective: str, head: Found) -> Found | None:
        """The head's amount with the adjective, or None if that says nothing of the measure."""
        measure, trust = head.measure, self._lookup.trust
        if not (shift := self._shift(adjective, measure, head.sense)):
            return None
        variety = max(head.variety, self._by_extent(head, shift.basis))
        place = head.typical.place + shift.deviations * variety
        prior = Belief(place, math.hypot(head.typical.error, shift.error * variety))
        own = [row for row in self.stated(adjective, measure) if row.head == head.sense]
        said = [
            h
            for h in histograms(self._reader, adjective, "adjective")
            if (h.context, h.head) == ("attributed", head.answer.word)
            and measures.of(h.dimension, h.aspect) is measure
        ]
        seen = [Observation.of_edge(row, measure) for row in own]
        seen += [Observation.of_histogram(histogram, measure, "mined") for histogram in said]
        typical = pooling.pool(seen, [prior], measure, "", trust) or prior
        examples = ", ".join(
            f"{r.detail} {display.amount(r.end, r.median)}" for r in shift.heads[:3]
        )
        moves = Evidence(shift.heads[0].source, "prior", f"{adjective} moves it as in {examples}")
        evidence = [*map(evidence_of, own), *map(medians.evidence_of, said), moves]
        return head.moved(typical, head.variety * NARROWING, evidence + head.answer.evidence)

    def alone(
        self, adjective: str, measure: Measure, heads: list[str] | None = None
    ) -> Found | None:
        """The middle of what is stated for the adjective with its typical heads, or with these."""
        rows = [
            row for row in self.stated(adjective, measure) if heads is None or row.head in heads
        ]
        if not rows:
            return None
        trust, places = self._lookup.trust, [measure.axis.place(row.median) for row in rows]
        own = pooling.belief_in(Observation.of_edge(rows[0], measure), measure, "", trust)
        scatter = pooling.deviation(places, measure.axis)
        typical = Belief(pooling.middle(places, measure.axis), math.hypot(own.error, scatter))
        return Found.inferred(
            measure, typical, trust.variety(measure, set()), [*map(evidence_of, rows)]
        )

    def votes(self, a: str, b: str, dimension: str | None) -> list[Vote]:
        """For Algorithm 1, the heads that a model has stated with both adjectives."""
        others = {(row.end, row.aspect, row.head): row for row in self.stated(b)}
        pairs = [(row, others.get((row.end, row.aspect, row.head))) for row in self.stated(a)]
        shared = [(one, other) for one, other in pairs if other and dimension in (None, one.end)]
        return [
            Vote(one.detail.removeprefix(f"{a} "), one.end, one.median, other.median, 1, one.source)
            for one, other in shared
            if one.end == shared[0][0].end
        ]

    def _by_extent(self, head: Found, basis: Measure) -> float:
        """The variety that a head's lengths imply: a dog twice as long is five times as heavy."""
        powers = POWERS | {"mass": self._lookup.trust.fitted["mass_by_length"][1]}
        power = powers.get(head.measure.dimension) if basis.dimension == "length" else None
        extent = self._lookup.exact(head.sense, basis) if power and head.sense else None
        usual = self._lookup.trust.variety(basis, set())
        return float(power) * min(extent.variety, usual) if power and extent else 0.0

    def _shift(self, adjective: str, measure: Measure, sense: str | None) -> Shift | None:
        """From the measure itself, or else from one that goes with it: a big dog is heavy too."""
        for basis in (measure, *map(measures.named, measure.goes_with)):
            rows = self.stated(adjective, basis)
            if basis is not measure:  # How long a big dog is tells most of how heavy.
                rows = [row for row in rows if row.head == sense] or rows
            heads = [(row, self._lookup.exact(row.head, basis)) for row in rows]
            gaps = [
                basis.axis.between(head.typical.place, basis.axis.place(row.median)) / head.variety
                for row, head in heads
                if head and head.variety
            ]
            if gaps:
                middle = median(gaps)
                spread = pooling.MAD_TO_DEVIATION * median(abs(gap - middle) for gap in gaps)
                scatter = blended(spread, len(gaps), 1)
                return Shift(middle, scatter, rows, basis)
        return None
