"""Pooling observations into one belief: a location estimate with Student-t errors."""

import math
from collections.abc import Sequence
from functools import reduce
from operator import mul
from statistics import median
from sys import float_info
from typing import NamedTuple

from muchness.config.axes import Axis
from muchness.config.measures import Measure
from muchness.inference.quantities.elementwise import Numbers, greatest, least, library, where
from muchness.inference.quantities.observations import Observation, Trust

# Errors have heavy tails: a model slips by a unit, and text speaks of a toy, a herd or a record.
DEGREES_OF_FREEDOM = 3
REWEIGHTINGS = 6
MAD_TO_DEVIATION = 1.4826  # For a normal distribution.
# An answer is no more wrong for a rival that lies beyond this many times what is close.
RIVAL_REACH = 2
SPREAD = "like-senses"  # The source that infers a sense's amounts from those of others.
# A thing that has evidence of its own is often known for being unlike its kin, as a giraffe is.
UNLIKE_ITS_KIN = 1.5
NO_ERROR = 1e-30  # Where zero would be divided by.


class Belief(NamedTuple):
    """An amount lies at `place` on its axis, with a Student-t error of scale `error`."""

    place: Numbers
    error: Numbers

    def chance_within(self, reach: float) -> Numbers:
        return 2 * t_cdf(reach / greatest(self.error, NO_ERROR)) - 1


def pool(
    seen: Sequence[Observation],
    priors: Sequence[Belief],
    measure: Measure,
    category: str,
    trust: Trust,
) -> Belief | None:
    """What all the evidence says of a subject's typical amount. A user's own figures stand."""
    seen = standing(seen)
    if seen and seen[0].kind == "user":
        return Belief(
            middle([one.place for one in seen for _ in range(one.count)], measure.axis), 0
        )
    if len(seen) == 1 and not priors:  # An answer does not differ from its only evidence.
        return Belief(seen[0].place, belief_in(seen[0], measure, category, trust).error)
    direct: list[Belief] = []
    kin = [*priors]
    for one in seen:
        (kin if one.source == SPREAD else direct).append(belief_in(one, measure, category, trust))
    return weighed(direct, kin, measure.axis) if direct or kin else None


def standing(seen: Sequence[Observation]) -> Sequence[Observation]:
    """A user's own observations, or else all."""
    return [one for one in seen if one.kind == "user"] or seen


def belief_in(seen: Observation, measure: Measure, category: str, trust: Trust) -> Belief:
    if seen.kind == "user":
        return Belief(seen.place, NO_ERROR)
    reliability = trust.reliability(seen.source, seen.kind, measure, category)
    return Belief(*reliability.corrected(seen))


def weighed(direct: Sequence[Belief], kin: Sequence[Belief], axis: Axis) -> Belief:
    """From beliefs about the subject itself, and those that rest on its relatives."""
    if not kin:
        return combined(direct, axis)
    # The relatives are the same for all of these, so together they are no surer than the surest.
    joint = combined(kin, axis)
    error = greatest(joint.error, reduce(least, (belief.error for belief in kin)))
    if not direct:
        return Belief(joint.place, error)
    return combined([*direct, Belief(joint.place, UNLIKE_ITS_KIN * error)], axis)


def combined(beliefs: Sequence[Belief], axis: Axis) -> Belief:
    """The likeliest place, by iteratively reweighted least squares from the likeliest belief.

    Beliefs that agree outvote a stray one. The error grows by the distance to each belief, times
    the chance that it is the right one, so two that clash leave real doubt.
    """
    if len(beliefs) == 1:
        return beliefs[0]
    origin = beliefs[0].place
    gaps = [axis.between(origin, place) for place, _ in beliefs]
    points = [(x, DEGREES_OF_FREEDOM * e * e) for x, (_, e) in zip(gaps, beliefs, strict=True)]
    chances = [math.prod(_kernel(at - x, width) for x, width in points) for at in gaps]
    at, best = gaps[0], chances[0]
    for x, chance in zip(gaps[1:], chances[1:], strict=True):
        at, best = where(chance > best, x, at), greatest(best, chance)
    for _ in range(REWEIGHTINGS):
        weights = [1 / (width + (at - x) ** 2) for x, width in points]
        at = sum(map(mul, weights, gaps)) / (weight := sum(weights))
    far = RIVAL_REACH * axis.close
    rivals = sum(c * least(abs(x - at), far) ** 2 for c, x in zip(chances, gaps, strict=True))
    variance = 1 / (DEGREES_OF_FREEDOM * weight) + rivals / greatest(sum(chances), float_info.min)
    return Belief(origin + at, variance**0.5)


def middle(places: Sequence[float], axis: Axis) -> float:
    return places[0] + median(axis.between(places[0], place) for place in places)


def deviation(places: Sequence[float], axis: Axis) -> float:
    """From the median absolute deviation, which strays do not move."""
    centre = middle(places, axis)
    return MAD_TO_DEVIATION * median(abs(axis.between(centre, place)) for place in places)


def density(gap: float, error: float) -> float:
    """Student's t, up to a constant."""
    return float(_kernel(gap, DEGREES_OF_FREEDOM * error * error) / error)


def _kernel(gap: Numbers, width: Numbers) -> Numbers:
    return (width / (width + gap * gap)) ** ((DEGREES_OF_FREEDOM + 1) / 2)


def t_cdf(z: Numbers) -> Numbers:
    """For three degrees of freedom, which has a closed form."""
    x = z / math.sqrt(3)
    return 0.5 + (x / (1 + x * x) + library(x).atan(x)) / math.pi
