"""The axis on which each dimension's amounts are averaged and their errors are alike."""

import math
from typing import TYPE_CHECKING, Protocol, TypeVar

from muchness.config.dimensions import DAY, UNITS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Places = TypeVar("Places", float, "NDArray[np.float64]")
HOUR = 3600
ROOM_TEMPERATURE = 293.15


class Axis(Protocol):
    @property
    def close(self) -> float:
        """How far off an amount may be and still be close: 3 times, 10 degrees or 2 hours."""

    def place(self, value: float) -> float:
        """Where an amount in stored units lies."""

    def value(self, place: float) -> float:
        """The amount at a place."""

    def between(self, start: Places, end: Places) -> Places:
        """How far one place lies beyond another."""


class Logarithmic:
    """Places are powers of ten."""

    close = math.log10(3)

    def place(self, value: float) -> float:
        return math.log10(max(value, 1e-300))

    def value(self, place: float) -> float:
        return math.pow(10, min(place, 300))

    def between(self, start: Places, end: Places) -> Places:
        return end - start


class Thermal:
    """Linear round room temperature, and logarithmic far from it, where ovens and stars are."""

    DEGREES = 50
    close = 10 / DEGREES  # Far from room temperature, this is a fifth of the distance from it.

    def place(self, value: float) -> float:
        return math.asinh((value - ROOM_TEMPERATURE) / self.DEGREES)

    def value(self, place: float) -> float:
        return max(ROOM_TEMPERATURE + math.sinh(place) * self.DEGREES, 0.0)

    def between(self, start: Places, end: Places) -> Places:
        return end - start


class Circular:
    """The time of day, in quarters of a day. 23:00 lies two hours before 01:00."""

    TURN = 4
    close = 2 * HOUR / DAY * TURN

    def place(self, value: float) -> float:
        return value / DAY * self.TURN

    def value(self, place: float) -> float:
        return place % self.TURN / self.TURN * DAY

    def between(self, start: Places, end: Places) -> Places:
        return (end - start + self.TURN / 2) % self.TURN - self.TURN / 2


AXES: dict[str, Axis] = dict.fromkeys(UNITS, Logarithmic())
AXES |= {"temperature": Thermal(), "time": Circular()}
