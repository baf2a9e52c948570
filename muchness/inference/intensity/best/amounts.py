"""Measurements as evidence of intensity: if scorching days are hotter than warm days, say so."""

from muchness.config import degrees
from muchness.inference.intensity.best.signals import Signal
from muchness.inference.intensity.best.words import Sense, Word
from muchness.queries import Reader


def is_upper_pole(sense: Sense) -> bool:
    """WordNet lists the pole with more of the attribute first: hot before cold."""
    return sense.opposite is None or sense.cluster < sense.opposite


def measured(reader: Reader, a: Word, b: Word, sense: Sense) -> list[Signal]:
    """The margin of Algorithm 1 (Elazar et al. 2019), where the cluster has a dimension."""
    if not (dimension := degrees.dimension_of(sense.attribute)):
        return []
    from muchness.inference.quantities.adjectives import votes

    cast = votes(reader, a.lemma, b.lemma, dimension)
    less, more = (sum(vote.relation == relation for vote in cast) for relation in "<>")
    if less == more:
        return []
    margin = (less - more) / (len(cast) + 2)
    heads = ", ".join(vote.head for vote in cast[:3])
    detail = (
        f"{a.lemma} has less {dimension} than {b.lemma} with {less} nouns "
        f"and more with {more} ({heads})"
    )
    return [Signal("amounts", cast[0].source, margin if is_upper_pole(sense) else -margin, detail)]
