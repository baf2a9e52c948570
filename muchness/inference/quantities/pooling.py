"""Pooling observations into one belief: a location estimate with Student-t errors."""

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from muchness.config.axes import Axis
from muchness.config.measures import Measure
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


class Belief(NamedTuple):
    """An amount lies at `place` on its axis, with a Student-t error of scale `error`."""

    place: float
    error: float

    def chance_within(self, reach: float) -> float:
        return 2 * t_cdf(reach / self.error) - 1 if self.error else 1.0


def pool(
    seen: Sequence[Observation],
    priors: Sequence[Belief],
    measure: Measure,
    category: str,
    trust: Trust,
) -> Belief | None:
    """What all the evidence says of a subject's typical amount. A user's own figures stand."""
    if own := [one for one in seen if one.kind == "user"]:
        return Belief(middle([one.place for one in own for _ in range(one.count)], measure.axis), 0)
    if len(seen) == 1 and not priors:  # An answer does not differ from its only evidence.
        return Belief(seen[0].place, belief_in(seen[0], measure, category, trust).error)
    direct: list[Belief] = []
    kin = [*priors]
    for one in seen:
        (kin if one.source == SPREAD else direct).append(belief_in(one, measure, category, trust))
    if kin:
        # These all rest on the sense's relatives, so together they are no surer than the surest.
        joint = combined(kin, measure.axis)
        error = max(joint.error, min(belief.error for belief in kin))
        if not direct:
            return Belief(joint.place, error)
        direct.append(Belief(joint.place, UNLIKE_ITS_KIN * error))
    return combined(direct, measure.axis) if direct else None


def belief_in(seen: Observation, measure: Measure, category: str, trust: Trust) -> Belief:
    reliability = trust.reliability(seen.source, seen.kind, measure, category)
    return Belief(
        seen.place - reliability.bias * reliability.scatter(seen), reliability.error(seen)
    )


def combined(beliefs: Sequence[Belief], axis: Axis) -> Belief:
    """The likeliest place, by iteratively reweighted least squares from the likeliest belief.

    Beliefs that agree outvote a stray one. The error grows by the distance to each belief, times
    the chance that it is the right one, so two that clash leave real doubt.
    """
    if len(beliefs) == 1:
        return beliefs[0]
    origin = beliefs[0].place
    points = [(axis.between(origin, place), error) for place, error in beliefs]
    chances = [math.prod(density(at - x, error) for x, error in points) for at, _ in points]
    at = points[chances.index(max(chances))][0]
    for _ in range(REWEIGHTINGS):
        weight = moment = 0.0
        for x, error in points:
            own = 1 / (error * error * DEGREES_OF_FREEDOM + (at - x) * (at - x))
            weight, moment = weight + own, moment + own * x
        at = moment / weight
    far = RIVAL_REACH * axis.close
    rivals = sum(c * min(abs(x - at), far) ** 2 for c, (x, _) in zip(chances, points, strict=True))
    variance = 1 / (DEGREES_OF_FREEDOM * weight) + rivals / (sum(chances) or 1)
    return Belief(origin + at, math.sqrt(variance))


def middle(places: Sequence[float], axis: Axis) -> float:
    return places[0] + median(axis.between(places[0], place) for place in places)


def deviation(places: Sequence[float], axis: Axis) -> float:
    """From the median absolute deviation, which strays do not move."""
    centre = middle(places, axis)
    return MAD_TO_DEVIATION * median(abs(axis.between(centre, place)) for place in places)


def density(gap: float, error: float) -> float:
    """Student's t, up to a constant."""
    return (
        math.pow(1 + (gap / error) ** 2 / DEGREES_OF_FREEDOM, -(DEGREES_OF_FREEDOM + 1) / 2) / error
    )


def t_cdf(z: float) -> float:
    """For three degrees of freedom, which has a closed form."""
    x = z / math.sqrt(3)
    return 0.5 + (x / (1 + x * x) + math.atan(x)) / math.pi
