"""A noun's estimate: its own mentions, shrunk toward what its like suggest."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import log10

from muchness.graphmodel.schema import Histogram
from muchness.inference.quantities import beliefs
from muchness.inference.quantities.beliefs import Z95, Belief
from muchness.inference.quantities.medians import pooled

Target = tuple[str, str]  # A dimension and an aspect.

MAIN_EXTENTS = ("", "length", "diameter", "height")
ENOUGH_LENGTHS = 3


@dataclass(frozen=True)
class Estimate:
    """`typical` is the belief about the noun's median, and `spread` about any one such thing."""

    typical: Belief
    spread: Belief
    count: int


def own_mentions(
    found: Iterable[Histogram], dimension: str, aspect: str, users: Collection[str] = ()
) -> list[Histogram]:
    """The histograms that speak of one aspect. If the user has any, theirs alone.

    With no aspect, a length is a thing's main extent: its length where text speaks of that, and
    otherwise its height too, as for a tower or a person.
    """
    said = [h for h in found if (h.context, h.head, h.dimension) == ("attributed", "", dimension)]
    chosen = [h for h in said if h.aspect in ((aspect,) if aspect else MAIN_EXTENTS)]
    long = [h for h in chosen if h.aspect != "height"]
    if any(h.source in users for h in chosen if h.aspect != "height" or aspect):
        return [h for h in (chosen if aspect else long) if h.source in users]
    if not aspect and sum(h.count or 0 for h in long if h.aspect) >= ENOUGH_LENGTHS:
        return long
    return [h for h in chosen if h.source in users] or chosen


def estimate(
    dimension: str,
    own: list[Histogram],
    prior: Belief | None,
    variety: float,
    users: Collection[str] = (),
) -> Estimate | None:
    within = beliefs.constants(dimension)["within"] * variety
    if not own:
        return Estimate(prior, prior.widened(within), 0) if prior else None
    mentions = pooled(own)
    if own[0].source in users:  # The user's figures stand as they are.
        low, middle, high = (log10(mentions.percentile(percent)) for percent in (5, 50, 95))
        reach = max(high - middle, middle - low) / Z95
        spread = Belief(middle, reach).widened(within / variety / mentions.count**0.5)
        return Estimate(
            Belief(middle, spread.deviation / mentions.count**0.5), spread, mentions.count
        )
    seen = beliefs.observed(mentions)
    typical = beliefs.shrunk(seen, prior) if prior else seen
    return Estimate(
        typical, typical.widened(min(beliefs.scatter(mentions, within), within)), mentions.count
    )
