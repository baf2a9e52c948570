"""Which estimates a change of the evidence can reach."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from muchness.config import measures
from muchness.config.dimensions import UNITS
from muchness.config.measures import Measure
from muchness.inference.quantities.selection import Selection


def reached(was: Selection, now: Selection) -> dict[Measure, set[str]]:
    """The senses whose estimates may differ between two selections that have the same senses."""
    now.share_senses_with(was)
    renamed, dimensions = _renamed(was, now), {*_changed_dimensions(was, now)}
    found = {
        measure: renamed | _reached(was, now, measure, renamed)
        for measure in measures.declared().values()
        if renamed or measure.dimension in dimensions
    }
    for measure in found:
        if measure.at_least:
            found[measure] |= found[measures.named(measure.at_least)]
    return found


def _reached(was: Selection, now: Selection, measure: Measure, renamed: set[str]) -> set[str]:
    """Up from each changed sense, and down again from where that changes what is inherited."""
    old, new = was.estimator(measure), now.estimator(measure)
    before, after = was.gathered.seen[measure], now.gathered.seen[measure]
    changed = {s for s in before.keys() | after.keys() if before.get(s) != after.get(s)} | renamed
    above = changed.copy()
    for taxonomy in (was.gathered.taxonomy, now.gathered.taxonomy):
        above.update(*map(taxonomy.ancestors, changed & taxonomy.senses.keys()))
    taxonomy = now.gathered.taxonomy
    parents = filter(taxonomy.has_kinds, above)
    return above | taxonomy.descendants(
        sense for sense in parents if old.inheritance(sense) != new.inheritance(sense)
    )


def _renamed(was: Selection, now: Selection) -> set[str]:
    """The senses made for words that both have, but under other words or another hypernym."""
    both = was.gathered.spellings.keys() & now.gathered.spellings.keys()
    before, after = was.gathered.taxonomy.senses, now.gathered.taxonomy.senses
    respelt = {own for _, own in was.own_words.items() ^ now.own_words.items()}
    return {own for own in both if own in respelt or before[own] != after[own]}


def _changed_dimensions(was: Selection, now: Selection) -> Iterator[str]:
    def differ(old: pa.Table, new: pa.Table, test: pc.Expression) -> bool:
        return not (old.equals(new) or old.filter(test).equals(new.filter(test)))

    for dimension in UNITS:
        if differ(was.observed, now.observed, pc.field("end") == dimension) or differ(
            was.histograms, now.histograms, pc.field("dimension") == dimension
        ):
            yield dimension
