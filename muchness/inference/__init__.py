"""Scores, ranks and estimates, computed from subgraphs."""

from collections.abc import Iterator

from muchness.graphmodel.schema import Row
from muchness.queries import Reader


def derive(reader: Reader) -> Iterator[Row]:
    """Every derived row, from the evidence in either store."""
    from muchness.inference.intensity import best, paper
    from muchness.inference.quantities import derived

    yield from paper.derive(reader)
    yield from best.derive(reader)
    yield from derived.derive(reader)
