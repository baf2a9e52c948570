"""Estimates as ESTIMATED edges, of senses and of nouns, and the LESS_THAN chains among those."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from muchness import display
from muchness.config.measures import Measure
from muchness.graphmodel.distribution import rounded
from muchness.graphmodel.schema import Estimated, LessThan
from muchness.graphmodel.tables import among, conformed
from muchness.inference.quantities.estimating import Estimates
from muchness.inference.quantities.observations import Z95
from muchness.inference.quantities.senses.taxonomy import Taxonomy

CHAINED_FROM = 3.0  # On Zipf's scale.

_caption = lru_cache(100_000)(display.amount)


def of_senses(ids: pa.Array, measure: Measure, every: Estimates) -> pa.Table:
    """An edge for each of these senses that has an estimate."""
    held = np.flatnonzero(~np.isnan(every.place))
    found, value = Estimates._make(column[held] for column in every), measure.axis.value

    def amounts(places: Any) -> pa.Array:
        return _each(lambda place: rounded(measure.dimension, value(place)), places, "double")

    is_exact, reach = found.error == 0, Z95 * found.deviation
    exact = _each(lambda place: float(f"{value(place):.10g}"), found.place[is_exact], "double")
    medians = pc.replace_with_mask(amounts(found.place), is_exact, exact)
    same = {"end": measure.dimension, "aspect": measure.aspect, "start_label": "Sense"}
    columns = {name: pa.repeat(text, len(held)) for name, text in same.items()} | {
        "start": ids.take(held),
        "caption": _each(partial(_caption, measure.dimension), medians, "string"),
        "median": medians,
        "p5": amounts(found.place - reach),
        "p95": amounts(found.place + reach),
        "basis": pc.if_else(found.is_observed, "observed", "inferred"),
        "count": found.mentions,
        "prior": amounts(found.prior),
        "prior_from": pa.array(found.prior_from, "string"),
        "error": found.error.round(3),
        "histograms": pa.array(found.histograms, "string"),
    }
    return conformed(Estimated, pa.table(columns))


def respelt(edges: pa.Table, words: list[str], plurals: Mapping[str, str]) -> pa.Table:
    """The senses `words` were made for words, and have no nodes but those and their `plurals`."""
    is_made = among("start", words)
    # Where a word is a plural too, the user's figures for its singular stand for it.
    pairs = [*((word, word) for word in words if word not in plurals), *plurals.items()]
    own = of_nouns(tries(pairs), edges.filter(is_made)).drop_columns("sense")
    return pa.concat_tables([edges.filter(~is_made), conformed(Estimated, own)])


def tries(pairs: list[tuple[str, str]]) -> pa.Table:
    """Pairs of a noun and a sense, as `of_nouns` takes them."""
    nouns, senses = (pa.array([pair[at] for pair in pairs], "string") for at in (0, 1))
    return pa.table({"noun": nouns, "start": senses})


def of_nouns(senses: pa.Table, edges: pa.Table) -> pa.Table:
    """In each measure, a noun has the edge of the first of its senses that has one."""
    turns = senses.append_column("turn", [np.arange(len(senses))])
    places = edges.select(["start", "end", "aspect"]).append_column("at", [np.arange(len(edges))])
    joined = turns.join(places, "start", join_type="inner").sort_by("turn")
    by_measure = joined.group_by(["noun", "end", "aspect"], use_threads=False)
    firsts = by_measure.aggregate([("at", "first")])
    found = edges.take(firsts["at_first"])
    columns = {name: found[name] for name in found.column_names}
    columns |= {"start": firsts["noun"], "sense": found["start"]}
    return pa.table(columns | {"start_label": pa.repeat("Noun", len(found))})


def chains(edges: pa.Table, taxonomy: Taxonomy) -> Iterator[LessThan]:
    """Each well-known, observed noun is joined to the next larger one under its hypernym."""
    observed = edges.filter(pc.field("basis") == "observed")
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


def _each(function: Callable[[float], Any], figures: Any, kind: str) -> pa.Array:
    """Called once for each distinct figure. NaN gives null."""
    coded = pa.array(figures, "double", from_pandas=True).dictionary_encode()
    return pa.array([*map(function, coded.dictionary.to_pylist())], kind).take(coded.indices)
