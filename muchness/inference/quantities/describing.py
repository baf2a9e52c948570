"""Which adjectives fit a thing of an amount: a log-linear choice among those of its measure."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from statistics import mean
from typing import Any, NamedTuple

from muchness.config import measures, packaged
from muchness.config.measures import Measure
from muchness.graphmodel.store import Record
from muchness.inference.quantities.answers import Quantities
from muchness.inference.quantities.comparing import SIZE
from muchness.inference.quantities.likeness import ABOUT, FAMILIAR_FROM, MOST, placed
from muchness.inference.quantities.lookup import Found
from muchness.queries import Reader
from muchness.results import Description

LEAST_CHANCE = 0.01


class Choice(NamedTuple):
    """An adjective, or "" for the bare noun, with its amount and the features that weigh it."""

    word: str
    found: Found
    features: Mapping[str, float]


def describe(quantities: Quantities, amount: Any, head: str) -> list[Description]:
    """The head with no adjective competes too, so no word is sure for an ordinary amount."""
    weights, offered = packaged("questions.yaml")["describing"], choices(quantities, amount, head)
    odds = [math.exp(sum(weights[k] * v for k, v in c.features.items())) for c in offered]
    described = [
        Description(word, round(chance, 3), found.answer.median, found.measure.unit)
        for (word, found, _), own in zip(offered, odds, strict=True)
        if word and (chance := own / sum(odds)) >= LEAST_CHANCE
    ]
    return sorted(described, key=lambda one: (-one.confidence, one.word))[:MOST]


def choices(quantities: Quantities, amount: Any, head: str) -> list[Choice]:
    """A word is hardly true of an amount that falls short of it, and only weak for one beyond."""
    measure, place = placed(amount)
    plain = quantities.find(head, measure) if head else None
    measure = plain.measure if plain else measure
    rows = _adjectives(quantities.reader, measure)
    quantities.resolver.prefetch(f"{word} {head}".strip() for word in rows)
    for query in ("adjective_frequency", "adjective_observations", "adjective_histograms"):
        quantities.reader.prefetch(query, rows)
    applied = {word: one for word in rows if (one := quantities.find(word, measure, head))}
    if not applied:
        return []
    axis, plainest = measure.axis, _plainest(measure)
    pair = [applied[word].typical.place for word in plainest if word in applied][:2]
    first, *others = pair or [one.typical.place for one in applied.values()]
    middle = first + mean([0, *(axis.between(first, other) for other in others)])
    # One width for all, or the vaguest word would win wherever the amount is unusual.
    width = (plain.variety if plain else 0) or ABOUT * axis.close
    given = axis.between(middle, place) / width
    places = {w: axis.between(middle, one.typical.place) / width for w, one in applied.items()}
    span = max(abs(places[word]) for word in places if word in plainest or not pair) or 1
    found = []
    for word, way, reach in _along_ladders(places, rows, plainest):
        beyond = way * given - reach
        features = {
            "short of it" if beyond < 0 else "beyond it": _distance(beyond),
            "overstates": min(max(-beyond, 0) / span, 2),
            "of size": measure.dimension != "length" and word in _spoken_of(SIZE),
            "frequency": min(rows[word]["frequency"] or 0, 5) - FAMILIAR_FROM,
            "plain word": word in plainest,
        }
        found.append(Choice(word, applied[word], features))
    if plain:
        off = _distance(axis.between(plain.typical.place, place) / width)
        found.append(Choice("", plain, {"no word": 1, "unusual": off}))
    return found


def _distance(widths: float) -> float:
    """As in the logarithm of a Student-t density."""
    return math.log1p(min(abs(widths), 1e6) ** 2)


def _along_ladders(
    places: Mapping[str, float], rows: Mapping[str, Record], basic: list[str]
) -> Iterator[tuple[str, int, float]]:
    """Each word, the way in which its scale leads from the middle, and how far it lies that way.

    A rare word's amount is noisy, so it is put no nearer than a basic term on a lower rung.
    """
    scales = defaultdict(list)
    for word in places:
        scales[rows[word]["scale"]].append(word)
    for words in scales.values():
        anchors = [word for word in words if word in basic]
        way = 1 if sum(places[word] for word in anchors or words) > 0 else -1
        for word in words:
            below = (w for w in anchors if rows[w]["rung"] < rows[word]["rung"])
            yield word, way, max(way * places[w] for w in (word, *below))


def _adjectives(reader: Reader, measure: Measure) -> dict[str, Record]:
    """The familiar ones whose everyday scale is the measure's: hot, and not baking."""
    rows = reader.rows("adjectives_of_measure", dimension=measure.dimension, aspect=measure.aspect)
    stated, plainest = {row["word"] for row in rows}, _plainest(measure)
    rows = [row for row in rows if row["head"] in stated or row["word"] in plainest]
    if _has_size(measure):  # A heavy dog is big.
        lengths = reader.rows("adjectives_of_measure", dimension="length", aspect="")
        rows += [row for row in lengths if row["word"] in _spoken_of(SIZE)]
    # Heated and shortened say what was done to a thing, and not how much it has.
    return {
        row["word"]: row | {"scale": row["head"] or row["word"], "rung": row["rung"] or 1}
        for row in rows
        if (row["frequency"] or 0) >= FAMILIAR_FROM and not row["word"].endswith("ed")
    }


def _has_size(measure: Measure) -> bool:
    others = map(measures.named, measure.goes_with)
    return measure.dimension != "length" and any(m.dimension == "length" for m in others)


def _plainest(measure: Measure) -> list[str]:
    """A measure's basic terms, the pair that it is asked with first, and then big and small."""
    basic = packaged("questions.yaml")["measures"].get(measure.name, {}).get("basic", 2)
    is_extent = _has_size(measure) or measure.name == "length"
    return _spoken_of(measure.name)[:basic] + _spoken_of(SIZE)[: 2 * is_extent]


def _spoken_of(name: str) -> list[str]:
    return list(packaged("questions.yaml")["measures"].get(name, {}).get("adjectives", ()))
