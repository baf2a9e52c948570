"""The paper's three pairwise metrics, each reading its own evidence from the graph."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol, TypeVar

from muchness.inference.intensity.cocos import equations
from muchness.inference.intensity.cocos.equations import AdverbWeights, PatternCounts
from muchness.queries import Reader
from muchness.results import Evidence, SourceInfo

SHOWN_PHRASES = 4


class JJGraphEdge(NamedTuple):
    start: str
    adverb: str
    target: str
    source: str = ""

    @property
    def phrase(self) -> str:
        return f"{self.adverb} {self.start} = {self.target}"


@dataclass(frozen=True)
class FilledPattern:
    first: str
    second: str
    kind: str
    count: int
    pattern: str = ""
    source: str = ""

    @property
    def phrase(self) -> str:
        words = {"X": self.first, "Y": self.second}
        filled = " ".join(words.get(token, token) for token in self.pattern.split())
        return f"{filled} ({self.count:,})"


Sourced = TypeVar("Sourced", JJGraphEdge, FilledPattern)


class MetricScore(NamedTuple):
    score: float
    evidence: list[Evidence]


class Metric(Protocol):
    def knows(self, word: str) -> bool:
        """Whether the word is in the metric's vocabulary."""

    def score(self, u: str, v: str) -> MetricScore | None:
        """The score of a pair, or None where the paper's α is 0."""


class Paraphrases:
    """Equation 1, over the edges that came from PPDB."""

    def __init__(self, reader: Reader):
        self._reader = reader

    @cached_property
    def _weights(self) -> dict[str, AdverbWeights]:
        def weighed(adverb: str, weight: float, reverse_weight: float) -> tuple[str, AdverbWeights]:
            return adverb, AdverbWeights(weight, reverse_weight)

        return dict(self._reader.typed(weighed, "adverb_weights"))

    def knows(self, word: str) -> bool:
        return any(self._reader.rows(name, word=word) for name in ("jjgraph_from", "jjgraph_to"))

    def score(self, u: str, v: str) -> MetricScore | None:
        forward, backward = self._edges(u, v), self._edges(v, u)
        if not (forward or backward):
            return None
        onward, back = ([edge.adverb for edge in edges] for edges in (forward, backward))
        score = equations.equation_1(onward, back, self._weights)
        edges = forward if u == v else forward + backward
        evidence = [
            Evidence(source, "paraphrase", _phrases(rows), score, len(rows))
            for source, rows in _by_source(sorted(edges, key=self._lightness))
        ]
        return MetricScore(score, evidence)

    def _edges(self, u: str, v: str) -> list[JJGraphEdge]:
        edges = self._reader.typed(JJGraphEdge, "jjgraph_from", word=u)
        return [edge for edge in edges if edge.target == v]

    def _lightness(self, edge: JJGraphEdge) -> float:
        return -abs(self._weights.get(edge.adverb, (0.0,))[0])


class Patterns:
    """Equations 2 and 3. The sources' counts are added up, as if they were of one corpus."""

    def __init__(self, reader: Reader):
        self._reader = reader

    @cached_property
    def totals(self) -> PatternCounts:
        """P₁ and P₂."""
        names = (f"pattern_totals:{s.name}" for s in self._reader.typed(SourceInfo, "sources"))
        totals = [found for name in names if (found := self._reader.parameter(name))]
        kinds = ("weak-strong", "strong-weak")
        return PatternCounts(*(sum(total.get(kind, 0) for total in totals) for kind in kinds))

    def knows(self, word: str) -> bool:
        return self._count(word) > 0

    def score(self, u: str, v: str) -> MetricScore | None:
        uv, vu = self._matches(u, v), self._matches(v, u)
        if not ((uv or vu) and self.knows(u) and self.knows(v)):
            return None
        counts = (self._count(u), self._count(v))
        score = equations.equation_2(tally(uv), tally(vu), self.totals, *counts)
        evidence = [
            Evidence(source, "pattern", _phrases(rows), score, sum(tally(rows)))
            for source, rows in _by_source(sorted(uv + vu, key=lambda row: -row.count))
        ]
        return MetricScore(score, evidence)

    def _matches(self, u: str, v: str) -> list[FilledPattern]:
        matches = self._reader.typed(FilledPattern, "patterns_from", word=u)
        return [match for match in matches if match.second == v]

    def _count(self, word: str) -> int:
        return sum(self._reader.typed(lambda source, count: count, "word_counts", word=word))


class RatingGaps:
    """Equation 4, over the one lexicon that the build names."""

    def __init__(self, reader: Reader):
        self._reader = reader
        self.name: str = reader.parameter("lexicon") or ""

    def knows(self, word: str) -> bool:
        return self._value(word) is not None

    def score(self, u: str, v: str) -> MetricScore | None:
        value_u, value_v = self._value(u), self._value(v)
        if value_u is None or value_v is None:
            return None
        if (score := equations.equation_4(value_u, value_v)) is None:
            return None
        detail = f"{u} is rated {value_u:g} and {v} {value_v:g}"
        return MetricScore(score, [Evidence(self.name, "lexicon", detail, score)])

    def _value(self, word: str) -> float | None:
        values = self._reader.typed(
            lambda value: value, "lexicon_value", word=word, lexicon=self.name
        )
        return next(iter(values), None)


def tally(matches: list[FilledPattern]) -> PatternCounts:
    weak_strong = sum(row.count for row in matches if row.kind == "weak-strong")
    return PatternCounts(weak_strong, sum(row.count for row in matches) - weak_strong)


def _by_source(rows: list[Sourced]) -> list[tuple[str, list[Sourced]]]:
    sources = sorted({row.source for row in rows})
    return [(source, [row for row in rows if row.source == source]) for source in sources]


def _phrases(rows: Iterable[Sourced]) -> str:
    distinct = list(dict.fromkeys(row.phrase for row in rows))
    more = len(distinct) - SHOWN_PHRASES
    return "; ".join(distinct[:SHOWN_PHRASES]) + (f"; and {more} more" if more > 0 else "")
