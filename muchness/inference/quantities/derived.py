"""The derived edges for quantities: an estimate for every noun, and chains of LESS_THAN."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import log10

from muchness import display
from muchness.config.dimensions import LINEAR
from muchness.graphmodel.schema import Estimated, Histogram, LessThan, Parameter, Row
from muchness.inference.quantities import beliefs
from muchness.inference.quantities.beliefs import Z95, Belief
from muchness.inference.quantities.estimates import Target, estimate, own_mentions
from muchness.inference.quantities.words import applicable, histogram_of, user_sources
from muchness.queries import Reader

# How far a noun typically lies from its hypernym, in multiples of the dimension's `noise`.
KINSHIP = 1.5
# Siblings count as this many more that agree with their vectors.
DOUBT_OF_SIBLINGS = 8
# Only nouns that people know are chained, so that a chain reads well.
CHAINED_FROM_ZIPF = 2.5


@dataclass(frozen=True)
class Taxonomy:
    category: dict[str, str]
    hypernym: dict[str, str]
    top_down: list[str]
    common: set[str]


def derive(reader: Reader) -> Iterator[Row]:
    taxonomy, users = _taxonomy(reader), user_sources(reader)
    said: dict[str, list[Histogram]] = defaultdict(list)
    for histogram in map(histogram_of, reader.rows("all_attributed")):
        said[histogram.word].append(histogram)
    predicted: dict[Target, dict[str, Belief]] = defaultdict(dict)
    for row in reader.rows("all_predictions"):
        doubt = applicable(taxonomy.category.get(row["word"])).doubt
        belief = Belief(log10(row["value"]), row["error"] * doubt)
        predicted[row["dimension"], row["aspect"]][row["word"]] = belief

    targets = {(h.dimension, "") for found in said.values() for h in found} | predicted.keys()
    for target in sorted(t for t in targets if t[0] not in LINEAR):
        edges = list(_estimates(target, taxonomy, said, predicted[target], users))
        yield from edges
        if not target[1]:
            yield from _chains(edges, taxonomy)

    mentions = {row["dimension"]: row["mentions"] for row in reader.rows("dimension_mentions")}
    shares = {name: round(count / sum(mentions.values()), 6) for name, count in mentions.items()}
    yield Parameter("dimension_shares", json.dumps(shares))


def _estimates(
    target: Target,
    taxonomy: Taxonomy,
    said: dict[str, list[Histogram]],
    predicted: dict[str, Belief],
    users: set[str],
) -> Iterator[Estimated]:
    dimension, aspect = target
    own = {word: own_mentions(found, dimension, aspect, users) for word, found in said.items()}
    surprises: dict[str, dict[str, float]] = defaultdict(dict)
    for word in sorted(own.keys() & predicted.keys() & taxonomy.hypernym.keys()):
        if found := estimate(dimension, own[word], predicted[word], 1.0, users):
            shift = found.typical.mean - predicted[word].mean
            surprises[taxonomy.hypernym[word]] |= {word: shift} if found.count else {}

    rules = {name: applicable(name) for name in set(taxonomy.category.values())}
    typical: dict[str, Belief] = {}
    for word in taxonomy.top_down:
        above, rule = taxonomy.hypernym.get(word, ""), rules[taxonomy.category[word]]
        prior, basis = predicted.get(word), "word vectors"
        if prior and (shifts := [s for other, s in surprises[above].items() if other != word]):
            lean = sum(shifts) / (len(shifts) + DOUBT_OF_SIBLINGS)
            prior = Belief(prior.mean + lean, prior.deviation)
            basis = f"word vectors and other kinds of {above}"
        elif not prior and above in typical and dimension in rule.predicted and not aspect:
            prior = typical[above].widened(KINSHIP * beliefs.constants(dimension)["noise"])
            basis = f"its hypernym, {above}"
        mentions = own.get(word, [])
        if dimension not in rule and not any(h.source in users for h in mentions):
            continue
        if found := estimate(dimension, mentions, prior, rule.variety, users):
            typical[word] = found.typical
            median, p5, p95 = (found.spread.at(z) for z in (0, -Z95, Z95))
            yield Estimated(
                *(word, dimension, display.amount(dimension, median), aspect, median, p5, p95),
                basis="observed" if found.count else "inferred",
                count=found.count,
                prior=prior.at(0) if prior else None,
                prior_from=basis if prior else None,
            )


def _chains(edges: list[Estimated], taxonomy: Taxonomy) -> Iterator[LessThan]:
    """Each observed noun is joined to the next larger one under its hypernym."""
    families = defaultdict(list)
    for edge in edges:
        if edge.count and edge.start in taxonomy.common and edge.start in taxonomy.hypernym:
            families[taxonomy.hypernym[edge.start]].append(edge)
    for family in families.values():
        for less, more in pairwise(sorted(family, key=lambda edge: (edge.median, edge.start))):
            if less.median < more.median:
                yield LessThan(less.start, more.start, "Noun", "Noun", less.end, "best")


def _taxonomy(reader: Reader) -> Taxonomy:
    import networkx as nx

    rows = reader.rows("all_nouns")
    category = {row["word"]: row["category"] for row in rows}
    hypernym = {row["word"]: row["hypernym"] for row in rows if row["hypernym"] in category}
    tree = nx.DiGraph((above, word) for word, above in hypernym.items())
    tree.add_nodes_from(category)
    # A user's own IS_A edge may close a cycle, which a depth-first order survives.
    top_down = list(nx.dfs_postorder_nodes(tree))[::-1]
    common = {row["word"] for row in rows if (row["frequency"] or 0) >= CHAINED_FROM_ZIPF}
    return Taxonomy(category, hypernym, top_down, common)
