"""Things in order of an amount."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from muchness.errors import MuchnessError
from muchness.inference.quantities.answers import Quantities
from muchness.results import Ranking


def by_amount(quantities: Quantities, words: Sequence[str], name: str, method: str) -> Ranking:
    """By medians, the least first. The confidence is that of all the steps together."""
    if not words:
        raise MuchnessError("There are no words to put in order.")
    quantities.prefetch(words, name)
    found = {word: quantities.quantity(word, name, "", method) for word in words}
    medians = {word: q.median for word, q in found.items() if q.median is not None}
    known = sorted(medians, key=medians.__getitem__)
    steps = [quantities.compare(a, b, name, method).confidence for a, b in pairwise(known)]
    first = found[words[0]]
    return Ranking(
        [[found[word].word for word in tied] for _, tied in groupby(known, medians.__getitem__)],
        unknown=[q.word for q in found.values() if q.median is None],
        confidence=round(math.prod(step or 0.5 for step in steps), 3) if steps else None,
        evidence=[
            replace(item, detail=f"for {word}, {item.detail}")
            for word in known
            for item in found[word].evidence[:1]
        ],
        method=method,
        dimension=first.dimension,
        aspect=first.aspect,
    )
