"""The methods of Cocos et al. (2018): one metric, or a back-off chain of them."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations

from muchness.errors import MuchnessError
from muchness.graphmodel.schema import Adverb, Parameter, Row
from muchness.inference.intensity.cocos import classifier, equations
from muchness.inference.intensity.cocos.equations import Scaling
from muchness.inference.intensity.cocos.metrics import (
    FilledPattern,
    JJGraphEdge,
    Metric,
    MetricScore,
    Paraphrases,
    Patterns,
    RatingGaps,
    tally,
)
from muchness.inference.intensity.ordering import milp
from muchness.inference.intensity.replies.dialogue import Modifier, read_exchange
from muchness.queries import Reader
from muchness.results import Answer, Comparison, Ranking, relation_of

METRICS: dict[str, Callable[[Reader], Metric]] = {
    "paraphrase": Paraphrases,
    "pattern": Patterns,
    "lexicon": RatingGaps,
}


class PaperMethod:
    """Compares, ranks and answers with a method such as ``lexicon+paraphrase``.

    The paper's scores are not probabilities, so no result has a confidence.
    """

    def __init__(self, reader: Reader, method: str):
        names = method.split("+")
        if not set(names) <= METRICS.keys() or len(set(names)) < len(names):
            raise MuchnessError(
                f"{method!r} is not a method for intensity. Use best, {', '.join(METRICS)}, "
                "or a back-off chain such as lexicon+paraphrase."
            )
        self.method = method
        self._reader = reader
        self._metrics = {name: METRICS[name](reader) for name in names}

    def knows(self, word: str) -> bool:
        return any(metric.knows(word) for metric in self._metrics.values())

    def score(self, u: str, v: str) -> MetricScore | None:
        """One metric's own score, or Equation 6 with the evidence of the metric that decided."""
        scored = {name: metric.score(u, v) for name, metric in self._metrics.items()}
        first = next(filter(None, scored.values()), None)
        if first is None or len(scored) == 1:
            return first
        scalings = self._reader.parameter("scaling") or {}
        chain = [
            (found.score if found else None, Scaling(*scalings.get(name, ())))
            for name, found in scored.items()
        ]
        return MetricScore(equations.equation_6(chain) or 0.0, first.evidence)

    def compare(self, a: str, b: str) -> Comparison:
        if a == b and self.knows(a):
            return Comparison(a, b, "=", 0.0, method=self.method)
        if (scored := self.score(a, b)) is None:
            return Comparison(a, b, "unknown", method=self.method, reason=self._why_not(a, b))
        relation = relation_of(scored.score)
        return Comparison(a, b, relation, scored.score, None, scored.evidence, self.method)

    def rank(self, words: Iterable[str]) -> Ranking:
        """Rank the words that have a score with some other word; the rest are unknown."""
        names = milp.distinct(words)
        scored = {pair: found for pair in combinations(names, 2) if (found := self.score(*pair))}
        placed = {word for pair in scored for word in pair}
        if len(names) == 1 and self.knows(names[0]):
            placed = set(names)
        ordering = milp.order(placed, {pair: found.score for pair, found in scored.items()})
        unknown = [word for word in names if word not in placed]
        reason = f"no {self.method} evidence joins {', '.join(unknown)} to the other words"
        return Ranking(
            ordering.groups,
            unknown,
            ordering.proven,
            evidence=[item for found in scored.values() for item in found.evidence],
            method=self.method,
            reason=reason if unknown else None,
        )

    def answer(self, question: str, reply: str) -> Answer:
        exchange = read_exchange(question, reply, self.knows)
        if exchange.question is None or exchange.reply is None:
            side = "question" if exchange.question is None else "reply"
            return Answer("uncertain", method=self.method, reason=f"the {side} has no adjective")
        return self.decide(exchange.question, exchange.reply)

    def decide(self, asked: Modifier, said: Modifier) -> Answer:
        """Figure 4, for two modifiers that have been found already."""
        found = self.compare(asked.adjective, said.adjective)
        in_vocabulary = self.knows(asked.adjective) and self.knows(said.adjective)
        negated = asked.negated or said.negated
        return Answer(
            equations.figure_4(in_vocabulary, found.score, negated),
            asked.adjective,
            said.adjective,
            negated,
            evidence=found.evidence,
            method=self.method,
            reason=found.reason,
        )

    def _why_not(self, a: str, b: str) -> str:
        if missing := [word for word in dict.fromkeys((a, b)) if not self.knows(word)]:
            return f"the {self.method} evidence does not hold {' or '.join(missing)}"
        if self.method == "lexicon":
            return f"{a} and {b} are not of one polarity in the lexicon"
        return f"no {self.method} evidence joins {a} and {b}"


def derive(reader: Reader) -> Iterator[Row]:
    """The adverbs' weights, and each metric's constants for Equation 7."""
    import networkx as nx

    jjgraph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for edge in reader.typed(JJGraphEdge, "jjgraph"):
        jjgraph.add_edge(edge.start, edge.target, adverb=edge.adverb)
    weights = classifier.train(jjgraph)
    for adverb, weight in weights.items():
        yield Adverb(adverb, weight=weight.forward, reverse_weight=weight.backward)

    def paraphrase_score(u: str, v: str) -> float:
        between = classifier.adverbs_between
        return equations.equation_1(between(jjgraph, u, v), between(jjgraph, v, u), weights)

    scores = {
        "paraphrase": ((paraphrase_score(u, v), 1) for u, v in nx.Graph(jjgraph).edges),
        "pattern": ((score, 1) for score in _pattern_scores(reader)),
        "lexicon": _lexicon_scores(reader),
    }
    scalings = {name: equations.estimate_scaling(found) for name, found in scores.items()}
    yield Parameter("scaling", json.dumps(scalings))


def _pattern_scores(reader: Reader) -> Iterator[float]:
    totals = Patterns(reader).totals
    counts = dict(reader.typed(lambda word, count: (word, count), "all_word_counts"))
    matches: dict[tuple[str, str], list[FilledPattern]] = defaultdict(list)
    for row in reader.typed(FilledPattern, "all_patterns"):
        matches[row.first, row.second].append(row)
    for u, v in {(min(pair), max(pair)) for pair in matches}:
        if counts.get(u) and counts.get(v):
            uv, vu = tally(matches[u, v]), tally(matches[v, u])
            yield equations.equation_2(uv, vu, totals, counts[u], counts[v])


def _lexicon_scores(reader: Reader) -> Iterator[tuple[float, int]]:
    """Pairs are counted by their two values, since a lexicon has millions of pairs of words."""
    lexicon = RatingGaps(reader).name
    values = reader.typed(lambda word, value: value, "lexicon_entries", lexicon=lexicon)
    words_by_value = Counter(float(f"{value:.2g}") for value in values)
    for (value_u, words_u), (value_v, words_v) in combinations(words_by_value.items(), 2):
        yield equations.equation_4(value_u, value_v) or 0.0, words_u * words_v
