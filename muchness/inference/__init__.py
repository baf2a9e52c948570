"""Scores, ranks and estimates, computed from subgraphs."""

from collections.abc import Iterator

from muchness.graphmodel.schema import Row
from muchness.queries import Reader


def derive(reader: Reader) -> Iterator[Row]:
    """Every derived row, from the evidence in either store."""
    from muchness.inference.quantities import derived

    yield from intensities(reader)
    yield from derived.derive(reader)


def intensities(reader: Reader) -> Iterator[Row]:
    """The derived rows for adjectives and adverbs."""
    from muchness.inference.intensity import best
    from muchness.inference.intensity.cocos import method as cocos

    yield from cocos.derive(reader)
    yield from best.derive(reader)
