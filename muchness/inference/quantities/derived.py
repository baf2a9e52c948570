"""The derived rows for quantities: all of them, or those of the dimensions that have changed."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Mapping

import pyarrow as pa
import pyarrow.compute as pc

from muchness.config.dimensions import UNITS
from muchness.graphmodel.schema import Estimated, Histogram, Parameter, Row
from muchness.graphmodel.tables import Tables, among
from muchness.inference.quantities import edges, estimating, selection
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.selection import Selection
from muchness.inference.quantities.senses.forest import Forest
from muchness.queries import Reader

OF_A_SENSE = pc.field("start_label") == "Sense"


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


def estimates(gathered: Gathered, dimensions: Collection[str] = UNITS) -> pa.Table:
    """The edges of the senses, those that were made for words included."""
    forest, found = Forest(gathered.taxonomy), []
    for dimension in dimensions:
        for measure, own in estimating.of_dimension(gathered, forest, dimension).items():
            found.append(edges.of_senses(forest.ids, measure, own))
    return pa.concat_tables(found)


def _amounts(now: Selection, was: Selection | None = None) -> Tables:
    gathered = now.senses()
    changed = now.changed_since(was, gathered) if was else UNITS
    is_kept = pc.field("sense").is_null() & ~among("end", changed)
    own = [was.graph[Estimated].filter(is_kept)] if was else []
    if changed:
        now.gather(changed, gathered)
        fresh = estimates(gathered, changed)
        own.append(edges.respelt(fresh, [*gathered.spellings], gathered.plurals(now.spelt)))
    found = pa.concat_tables(own)
    has_own = among("noun", found.filter(~OF_A_SENSE)["start"])
    of_nouns = edges.of_nouns(now.nouns(gathered).filter(~has_own), found.filter(OF_A_SENSE))
    chains = Tables.of(edges.chains(of_nouns, gathered.taxonomy))
    return chains.having({Estimated: pa.concat_tables([found, of_nouns])})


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
