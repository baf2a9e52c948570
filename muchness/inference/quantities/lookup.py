"""The stored estimate that answers for a noun, with its evidence."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from muchness import display
from muchness.config import measures
from muchness.config.measures import Measure
from muchness.graphmodel.distribution import Distribution, rounded
from muchness.graphmodel.schema import Estimated, Histogram, Observed
from muchness.inference.quantities.elazar import medians
from muchness.inference.quantities.elazar.mentions import histogram_of
from muchness.inference.quantities.observations import (
    Z75,
    Z95,
    Observation,
    Trust,
    kind_of_histograms,
)
from muchness.inference.quantities.pooling import Belief, pool
from muchness.inference.quantities.senses.resolver import Resolver, forms, split
from muchness.queries import Reader
from muchness.results import Evidence, Meaning, Quantity

KINDS = ("user", "measured", "mined", "rated", "model", "prior")  # In the order shown.
# The midpoints of ten equally likely parts of a normal distribution.
DECILES = [sign * z for z in (0.126, 0.385, 0.674, 1.036, 1.645) for sign in (-1, 1)]


@dataclass(frozen=True)
class Found:
    """An estimate on its axis, and the answer that it gives. `sense` is the id, if it has one."""

    measure: Measure
    typical: Belief
    variety: float
    answer: Quantity
    sense: str | None = None

    @classmethod
    def inferred(
        cls, measure: Measure, typical: Belief, variety: float, evidence: list[Evidence]
    ) -> "Found":
        blank = Quantity(
            "", measure.dimension, measure.unit, "inferred", aspect=measure.aspect or None
        )
        return cls(measure, typical, variety, blank).moved(typical, variety, evidence)

    def named(self, word: str) -> "Found":
        return replace(self, answer=replace(self.answer, word=word))

    def moved(self, typical: Belief, variety: float, evidence: list[Evidence]) -> "Found":
        """An estimate that is inferred from this one, such as a phrase's from its last word's."""
        figures = _figures(self.measure, typical, math.hypot(typical.error, variety))
        answer = replace(self.answer, basis="inferred", count=0, histogram=[], evidence=evidence)
        return Found(self.measure, typical, variety, replace(answer, **figures), self.sense)


class Lookup:
    def __init__(self, reader: Reader, resolver: Resolver):
        self._reader, self._resolver, self.trust = reader, resolver, Trust()

    @cached_property
    def _kinds(self) -> dict[str, str]:
        return {row["name"]: row["kind"] for row in self._reader.rows("sources")}

    def exact(self, text: str, measure: Measure) -> Found | None:
        """For the first of the word's likely senses that has the measure, or its stand-in."""
        senses = self._resolver.likely(text)
        for meaning in senses:
            edges = self._reader.typed(_estimated, "sense_estimates", id=meaning.id)
            if edge := _chosen(edges, measure):
                return self._found(edge, meaning, self._others(text, meaning))
        # A word with evidence and no sense has its estimates on the noun.
        for word in () if senses else dict.fromkeys([self._resolver.plain(text), *forms(text)]):
            edges = self._reader.typed(_estimated, "estimates", word=word)
            if edge := _chosen([edge for edge in edges if not edge.sense], measure):
                return self._found(edge, None, [])
        return None

    def by_ending(self, phrase: str, measure: Measure) -> Found | None:
        """A phrase is like its last words, as nearly as a kind is like its hypernym."""
        readings = self._resolver.kinds_named_by(phrase)
        if not (
            found := next(filter(None, (self.exact(text, measure) for text in readings)), None)
        ):
            return None
        typical = Belief(
            found.typical.place, math.hypot(found.typical.error, self.trust.kinship(measure))
        )
        note = Evidence(
            "muchness", "prior", f"taken to be a kind of {found.answer.sense or found.answer.word}"
        )
        return found.moved(typical, found.variety, [note, *found.answer.evidence])

    def guess(self, text: str, measure: Measure) -> Found | None:
        """From evidence that is too vague to give an amount, but may still give an order."""
        for meaning in self._resolver.likely(text):
            rows = self._observations(meaning.id, measure)
            seen = [Observation.of_edge(row, measure) for row in rows]
            if typical := pool(seen, (), measure, meaning.category, self.trust):
                variety = self.trust.variety(measure, {meaning.category})
                found = Found.inferred(measure, typical, variety, [*map(evidence_of, rows)])
                return replace(found, sense=meaning.id).named(self._resolver.plain(text))
        return None

    def _observations(self, sense: str, measure: Measure) -> list[Observed]:
        rows = self._reader.typed(Observed, "sense_observations", id=sense)
        return sorted(
            (row for row in rows if measures.of(row.end, row.aspect) is measure), key=repr
        )

    def _others(self, text: str, chosen: Meaning) -> list[str]:
        senses = self._resolver.likely(split(text)[0])
        others = sorted(senses, key=lambda meaning: meaning.category.startswith("verb"))
        return [meaning.name for meaning in others if meaning.id != chosen.id]

    def _found(self, edge: Estimated, meaning: Meaning | None, others: list[str]) -> Found:
        measure = measures.of(edge.end, edge.aspect)
        axis = measure.axis
        typical = Belief(axis.place(edge.median), edge.error or 0.0)
        deviation = abs(axis.between(typical.place, axis.place(edge.p95))) / Z95
        histograms = [
            histogram_of(row)
            for key in (edge.histograms or "").splitlines()
            for row in self._reader.rows("attributed_histogram", id=key)
        ]

        def fits(amount: float) -> bool:
            return abs(axis.between(typical.place, axis.place(amount))) <= Z95 * deviation

        said = self._evidence(edge, histograms)
        said.sort(key=lambda pair: (not fits(pair[1]), KINDS.index(pair[0].kind)))
        drawn = [histogram for histogram in histograms if fits(histogram.median)]
        answer = Quantity(
            *(edge.start, measure.dimension, measure.unit),
            basis="observed" if edge.basis == "observed" else "inferred",
            count=edge.count,
            aspect=measure.aspect or None,
            histogram=list(medians.pooled(drawn).bins) if drawn else [],
            evidence=[item if fits(amount) else _outweighed(item) for item, amount in said],
            sense=meaning.name if meaning else None,
            other_senses=others,
        )
        stored: dict[str, Any] = {"p5": edge.p5, "median": edge.median, "p95": edge.p95}
        answer = replace(answer, **_figures(measure, typical, deviation) | stored)
        variety = math.sqrt(max(deviation**2 - typical.error**2, 0))
        return Found(measure, typical, variety, answer, meaning.id if meaning else None)

    def _evidence(
        self, edge: Estimated, histograms: list[Histogram]
    ) -> list[tuple[Evidence, float]]:
        """Each piece, with the amount that it gives."""
        said = [(_of_histogram(h, self._kinds.get(h.source)), h.median) for h in histograms]
        if edge.error:  # Otherwise the figures are the user's own, and nothing else was weighed.
            rows = self._observations(edge.start, measures.of(edge.end, edge.aspect))
            said += [(evidence_of(row), row.median) for row in rows]
        if edge.prior is not None:
            detail = f"about {display.amount(edge.end, edge.prior)}, from {edge.prior_from}"
            said.append((Evidence("muchness", "prior", detail), edge.prior))
        return said


def evidence_of(row: Observed) -> Evidence:
    detail = f"{row.detail}: {display.amount(row.end, row.median)}"
    return Evidence(row.source, row.kind, detail, count=row.count)


def _estimated(word: str, dimension: str, **properties: Any) -> Estimated:
    return Estimated(word, dimension, **properties)


def _of_histogram(histogram: Histogram, source_kind: str | None) -> Evidence:
    item, kind = medians.evidence_of(histogram), kind_of_histograms(source_kind)
    if kind == "mined":
        return replace(item, kind=kind)
    whose = "your figures" if kind == "user" else "a model, asked"
    return replace(item, kind=kind, detail=f"{whose} for {histogram.word}: {histogram.caption}")


def _outweighed(item: Evidence) -> Evidence:
    return replace(item, detail=f"{item.detail} (outweighed)")


def _chosen(edges: list[Estimated], measure: Measure) -> Estimated | None:
    found = {measures.of(edge.end, edge.aspect): edge for edge in edges}
    return found.get(measure) or (
        found.get(measures.named(measure.otherwise)) if measure.otherwise else None
    )


def _figures(measure: Measure, typical: Belief, deviation: float) -> dict[str, Any]:
    def at(z: float) -> float:
        return rounded(measure.dimension, measure.axis.value(typical.place + z * deviation))

    whole = Distribution.of(measure.dimension, ((at(z), 1) for z in DECILES))
    return {
        **{"p5": at(-Z95), "p25": at(-Z75), "median": at(0), "p75": at(Z75), "p95": at(Z95)},
        "mean": rounded(measure.dimension, whole.mean),
        "deviation": float(f"{whole.deviation:.3g}"),
        "confidence": round(typical.chance_within(measure.axis.close), 3),
    }
