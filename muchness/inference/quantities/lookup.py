"""The stored estimate that answers for a noun, with its evidence."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any

from muchness import display
from muchness.config import measures
from muchness.config.measures import Measure
from muchness.graphmodel.distribution import Distribution, rounded
from muchness.graphmodel.schema import Estimated, Histogram, Observed
from muchness.graphmodel.store import Record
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
from muchness.inference.quantities.senses.resolver import SENSE_ID, Resolver, forms, split
from muchness.queries import Reader
from muchness.results import Evidence, Meaning, Quantity

KINDS = ("user", "measured", "mined", "rated", "model", "prior")  # In the order shown.
REMEMBERED_HEADS = 500
# The midpoints of ten equally likely parts of a normal distribution.
DECILES = [sign * z for z in (0.126, 0.385, 0.674, 1.036, 1.645) for sign in (-1, 1)]
PERCENTILES = (("p5", -Z95), ("p25", -Z75), ("median", 0), ("p75", Z75), ("p95", Z95))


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
        if word == self.answer.word:
            return self
        return replace(self, answer=replace(self.answer, word=word))

    def moved(self, typical: Belief, variety: float, evidence: list[Evidence]) -> "Found":
        """An estimate that is inferred from this one, such as a phrase's from its last word's."""
        figures = _figures(self.measure, typical, math.hypot(typical.error, variety))
        answer = replace(self.answer, basis="inferred", count=0, histogram=[], evidence=evidence)
        return Found(self.measure, typical, variety, replace(answer, **figures), self.sense)

    def borrowed(self, doubt: float, why: str) -> "Found":
        """This estimate for something like its subject, with so much more error."""
        typical = Belief(self.typical.place, math.hypot(self.typical.error, doubt))
        note = Evidence("muchness", "prior", why)
        return self.moved(typical, self.variety, [note, *self.answer.evidence])


class Lookup:
    def __init__(self, reader: Reader, resolver: Resolver):
        self._reader, self._resolver, self.trust = reader, resolver, Trust()
        # An adjective is applied by way of its few typical heads, which all adjectives share.
        self.exact = lru_cache(REMEMBERED_HEADS if reader.store.immutable else 0)(self._exact)

    @cached_property
    def _kinds(self) -> dict[str, str]:
        return {row["name"]: row["kind"] for row in self._reader.rows("sources")}

    def _exact(self, text: str, measure: Measure) -> Found | None:
        """For the first of the word's likely senses that has the measure, or its stand-in."""
        senses, plain = self._resolver.likely(text), self._resolver.plain(text)
        for meaning in senses:
            if edge := _chosen(self._reader.rows("sense_estimates", id=meaning.id), measure):
                word, hint = split(text)
                others = _others(self._resolver.likely(word) if hint else senses, meaning)
                return self._found(plain, edge, meaning, others)
        for word in () if senses else dict.fromkeys([plain, *forms(text)]):
            if edge := _chosen(self._reader.rows("senseless_estimates", word=word), measure):
                return self._found(plain, edge, None, [])
        return None

    def prefetch(self, texts: Collection[str], measure: Measure) -> None:
        """Read in a few queries all that `exact` needs for many words or ids of senses."""
        reader = self._reader
        reader.prefetch("sense", filter(SENSE_ID.fullmatch, texts))
        senses = {text: self._resolver.likely(text) for text in texts}
        ids = {meaning.id for found in senses.values() for meaning in found}
        bare = (text for text, found in senses.items() if not found)
        reader.prefetch("senseless_estimates", (form for text in bare for form in forms(text)))
        reader.prefetch("sense_estimates", ids)
        reader.prefetch("sense_observations", ids)
        edges = (_chosen(reader.rows("sense_estimates", id=key), measure) for key in ids)
        reader.prefetch("attributed_histogram", (k for e in edges if e for k in _histograms(e)))

    def by_ending(self, phrase: str, measure: Measure) -> Found | None:
        """A phrase is like its last words, as nearly as a kind is like its hypernym."""
        readings = self._resolver.kinds_named_by(phrase)
        if not (
            found := next(filter(None, (self.exact(text, measure) for text in readings)), None)
        ):
            return None
        why = f"taken to be a kind of {found.answer.sense or found.answer.word}"
        return found.borrowed(self.trust.kinship(measure), why)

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
        rows = self._reader.rows("sense_observations", id=sense)
        own = [Observed(**r) for r in rows if measures.of(r["end"], r["aspect"]) is measure]
        return sorted(own, key=attrgetter("aspect", "source", "detail", "median"))

    def _found(
        self, word: str, edge: Estimated, meaning: Meaning | None, others: list[str]
    ) -> Found:
        measure = measures.of(edge.end, edge.aspect)
        axis = measure.axis
        typical = Belief(axis.place(edge.median), edge.error or 0.0)
        deviation = abs(axis.between(typical.place, axis.place(edge.p95))) / Z95
        histograms = [
            histogram_of(row)
            for key in _histograms(edge)
            for row in self._reader.rows("attributed_histogram", id=key)
        ]

        def fits(amount: float) -> bool:
            return abs(axis.between(typical.place, axis.place(amount))) <= Z95 * deviation

        said = [(item, fits(amount)) for item, amount in self._evidence(edge, histograms)]
        said.sort(key=lambda pair: (not pair[1], KINDS.index(pair[0].kind)))
        drawn = [histogram for histogram in histograms if fits(histogram.median)]
        stored: dict[str, Any] = {"p5": edge.p5, "median": edge.median, "p95": edge.p95}
        answer = Quantity(
            *(word, measure.dimension, measure.unit),
            basis="observed" if edge.basis == "observed" else "inferred",
            count=edge.count,
            aspect=measure.aspect or None,
            histogram=list(medians.pooled(drawn).bins) if drawn else [],
            evidence=[item if is_near else _outweighed(item) for item, is_near in said],
            sense=meaning.name if meaning else None,
            other_senses=others,
            **_figures(measure, typical, deviation) | stored,
        )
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


def _histograms(edge: Estimated) -> list[str]:
    return (edge.histograms or "").splitlines()


def _others(senses: list[Meaning], chosen: Meaning) -> list[str]:
    others = sorted(senses, key=lambda meaning: meaning.category.startswith("verb"))
    return [meaning.name for meaning in others if meaning.id != chosen.id]


def _of_histogram(histogram: Histogram, source_kind: str | None) -> Evidence:
    item, kind = medians.evidence_of(histogram), kind_of_histograms(source_kind)
    if kind == "mined":
        return replace(item, kind=kind)
    whose = "your figures" if kind == "user" else "a model, asked"
    return replace(item, kind=kind, detail=f"{whose} for {histogram.word}: {histogram.caption}")


def _outweighed(item: Evidence) -> Evidence:
    return replace(item, detail=f"{item.detail} (outweighed)")


def _chosen(rows: list[Record], measure: Measure) -> Estimated | None:
    found = {measures.of(row["dimension"], row["aspect"]): row for row in rows}
    row = found.get(measure) or (measure.otherwise and found.get(measures.named(measure.otherwise)))
    return _estimated(**row) if row else None


def _figures(measure: Measure, typical: Belief, deviation: float) -> dict[str, Any]:
    dimension, value = measure.dimension, measure.axis.value
    deciles = [value(typical.place + z * deviation) for z in DECILES]
    if dimension == "time":
        whole = Distribution.of(dimension, ((amount, 1) for amount in deciles))
        mean, spread = whole.mean, whole.deviation
    else:
        mean = math.fsum(deciles) / len(deciles)
        spread = math.dist(deciles, [mean] * len(deciles)) / math.sqrt(len(deciles))
    return {
        **{
            name: rounded(dimension, value(typical.place + z * deviation))
            for name, z in PERCENTILES
        },
        "mean": rounded(dimension, mean),
        "deviation": float(f"{spread:.3g}"),
        "confidence": round(typical.chance_within(measure.axis.close), 3),
    }
