"""The derived edges for quantities: an estimate for every sense and noun, and LESS_THAN chains."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from muchness import display
from muchness.config.dimensions import UNITS
from muchness.config.measures import Measure
from muchness.graphmodel.distribution import rounded
from muchness.graphmodel.schema import Estimated, Histogram, LessThan, Parameter, Row
from muchness.graphmodel.tables import Tables
from muchness.inference.quantities import reach, selection
from muchness.inference.quantities.estimating import Estimate, estimators
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.observations import Z95
from muchness.inference.quantities.selection import Selection
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.queries import Reader

CHAINED_FROM = 3.0  # On Zipf's scale.
IDENTITY = ["start", "start_label", "end", "aspect"]
OF_A_SENSE = pc.field("start_label") == "Sense"

_caption = lru_cache(100_000)(display.amount)


def derive(reader: Reader) -> Iterator[Row]:
    """From the evidence in a store."""
    yield from _amounts(Selection(Tables.merge([Tables.of(selection.read(reader))])))
    yield _shares({row["dimension"]: row["mentions"] for row in reader.rows("dimension_mentions")})


def of_graph(graph: Tables, earlier: Tables | None = None) -> Tables:
    """From merged evidence. `earlier` is a graph whose derived edges this code made.

    Its estimates are kept where no change reaches them, so the rows are the same with and without.
    """
    amounts = _amounts(Selection(graph), Selection(earlier) if earlier else None)
    return Tables.chained([amounts, Tables.of([_shares(_mentions_of_adjectives(graph))])])


def estimates(gathered: Gathered) -> dict[Measure, dict[str, Estimate]]:
    every = (pair for dimension in UNITS for pair in estimators(gathered, dimension).items())
    return {measure: estimator.estimates() for measure, estimator in every}


def _amounts(now: Selection, was: Selection | None = None) -> Tables:
    gathered = now.senses()
    if was and now.differs_in_histograms_alone(was):
        own = _updated(was, now, gathered)
    else:
        own = pa.concat_tables(_afresh(now, gathered))
    nouns = now.nouns(gathered) - {*own.filter(~OF_A_SENSE)["start"].to_pylist()}
    senses = {noun: [meaning.id for meaning in gathered.likely(noun)] for noun in nouns}
    of_nouns = _of_nouns(senses, own.filter(OF_A_SENSE))
    chains = Tables.of(_chains(of_nouns, gathered.taxonomy))
    return chains.having({Estimated: pa.concat_tables([own, of_nouns])})


def _afresh(now: Selection, gathered: Gathered) -> Iterator[pa.Table]:
    """The edges of the senses, and of the words that have none."""
    starts = _Starts(now, gathered)
    for dimension in UNITS:
        now.gather(dimension, gathered)
        for measure, estimator in estimators(gathered, dimension).items():
            yield _edges(starts, measure, estimator.estimates())
        gathered.seen.clear()


def _updated(was: Selection, now: Selection, gathered: Gathered) -> pa.Table:
    """What `_afresh` gives, from the edges that there were."""
    old, new = _Starts(was, gathered), _Starts(now, gathered)
    respelt = {word for pair in old.plurals.items() ^ new.plurals.items() for word in pair}
    stale, fresh = [], []
    for measure, found in reach.estimates(was, now, gathered, respelt):
        fresh.append(_edges(new, measure, found))
        stale += [(*at, measure.dimension, measure.aspect) for s in found for at in old.of(s)]
    kept = was.graph[Estimated].filter(pc.field("sense").is_null())
    if stale:
        keys = pa.table([*zip(*stale, strict=True)], names=IDENTITY)
        kept = kept.join(keys, IDENTITY, join_type="left anti")
    return pa.concat_tables([kept, *fresh])


class _Starts:
    """Where a sense's edges start. One that was made for a word has no node but the word's."""

    def __init__(self, evidence: Selection, gathered: Gathered):
        self.plurals, self._made = evidence.plurals(gathered), gathered.spellings
        self._by_singular = defaultdict(list)
        for plural, singular in self.plurals.items():
            self._by_singular[singular].append(plural)

    def of(self, sense: str) -> list[tuple[str, str]]:
        if sense not in self._made:
            return [(sense, "Sense")]
        own = [] if sense in self.plurals else [sense]  # There, a user's figures stand for it.
        return [(word, "Noun") for word in (*own, *self._by_singular.get(sense, ()))]


def _edges(starts: _Starts, measure: Measure, found: Mapping[str, Estimate | None]) -> pa.Table:
    edges = (
        _edge(*start, measure, estimate)
        for sense, estimate in found.items()
        if estimate
        for start in starts.of(sense)
    )
    return Tables.of(edges)[Estimated]


def _of_nouns(nouns: Mapping[str, list[str]], edges: pa.Table) -> pa.Table:
    """In each measure, a noun has the edge of the first of its senses that has one."""
    pairs = [(noun, sense) for noun, senses in nouns.items() for sense in senses]
    names, senses = (pa.array([pair[at] for pair in pairs], "string") for at in (0, 1))
    tries = pa.table({"noun": names, "start": senses, "turn": np.arange(len(pairs))})
    places = edges.select(["start", "end", "aspect"]).append_column("at", [np.arange(len(edges))])
    joined = tries.join(places, "start", join_type="inner").sort_by("turn")
    by_measure = joined.group_by(["noun", "end", "aspect"], use_threads=False)
    firsts = by_measure.aggregate([("at", "first")])
    found = edges.take(firsts["at_first"])
    columns = {name: found[name] for name in found.column_names}
    columns |= {"start": firsts["noun"], "sense": found["start"]}
    return pa.table(columns | {"start_label": pa.repeat("Noun", len(found))})


def _edge(start: str, label: str, measure: Measure, estimate: Estimate) -> Estimated:
    (place, error), reach = estimate.typical, Z95 * estimate.deviation

    def amount(at: float) -> float:
        return rounded(measure.dimension, measure.axis.value(at))

    median = amount(place) if error else float(f"{measure.axis.value(place):.10g}")
    histograms = [seen.histogram for seen in estimate.seen if seen.histogram]
    counted = [seen.histogram for seen in estimate.seen if seen.histogram and seen.kind != "model"]
    is_observed = any(
        seen.kind != "model" and abs(measure.axis.between(place, seen.place)) <= reach
        for seen in estimate.seen
    )
    return Estimated(
        *(start, measure.dimension, _caption(measure.dimension, median), measure.aspect),
        *(median, amount(place - reach), amount(place + reach)),
        basis="observed" if is_observed or not error else "inferred",
        count=sum(histogram.count or 0 for histogram in counted),
        prior=amount(estimate.prior.place) if estimate.prior else None,
        prior_from=estimate.prior_from,
        error=round(error, 3),
        histograms="\n".join(histogram.id for histogram in histograms) or None,
        start_label=label,
    )


def _chains(of_nouns: pa.Table, taxonomy: Taxonomy) -> Iterator[LessThan]:
    """Each well-known, observed noun is joined to the next larger one under its hypernym."""
    observed = of_nouns.filter(pc.field("basis") == "observed")
    columns = (observed[name].to_pylist() for name in ("start", "sense", "end", "aspect", "median"))
    families = defaultdict(list)
    for noun, sense, dimension, aspect, median in zip(*columns, strict=True):
        node = taxonomy.senses[sense]
        if (node.frequency or 0) >= CHAINED_FROM and node.word == noun:
            families[dimension, aspect, node.hypernym].append((median, noun))
    for (dimension, aspect, _), family in families.items():
        for (less, first), (more, second) in pairwise(sorted(family)):
            if less < more:
                yield LessThan(first, second, "Noun", "Noun", dimension, "best", aspect)


def _mentions_of_adjectives(graph: Tables) -> Counter[str]:
    is_bare = (pc.field("pos") == "adjective") & (pc.field("head") == "")
    counted = graph[Histogram].filter(is_bare & (pc.field("context") == "sentence"))
    mentions: Counter[str] = Counter()
    for row in counted.select(["dimension", "count"]).drop_null().to_pylist():
        mentions[row["dimension"]] += row["count"]
    return mentions


def _shares(mentions: Mapping[str, int]) -> Parameter:
    total = sum(mentions.values())
    shares = {name: round(count / total, 6) for name, count in sorted(mentions.items())}
    return Parameter("dimension_shares", json.dumps(shares))
