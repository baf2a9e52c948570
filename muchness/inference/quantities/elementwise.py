"""Arithmetic that reads the same for one number and for a NumPy array of them.

A question pools one belief, and must not wait for NumPy to load. A build pools thousands at once.
"""

import math
from typing import Any, TypeAlias

Numbers: TypeAlias = Any  # A float or a bool, or an array that has one for each case.


def library(numbers: Numbers) -> Any:
    """The module whose functions take these: `math`, or NumPy."""
    return numbers.__array_namespace__() if getattr(numbers, "ndim", 0) else math


def where(test: Numbers, yes: Numbers, no: Numbers) -> Numbers:
    if (module := library(test)) is math:
        return yes if test else no
    return module.where(test, yes, no)


def least(a: Numbers, b: Numbers) -> Numbers:
    return where(b < a, b, a)


def greatest(a: Numbers, b: Numbers) -> Numbers:
    return where(b > a, b, a)
