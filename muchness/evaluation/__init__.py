"""Scoring methods on gold sets, and reproducing the papers' tables."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from muchness.client import Client
    from muchness.evaluation.scoring import Scores


def evaluate(kb: "Client", set_name: str, method: str = "best") -> "Scores":
    """One method on one gold set. `.figures` maps each measure to its value."""
    from muchness.evaluation import scoring, sets, systems

    return scoring.score(systems.Method(kb, method), set_name, sets.named(set_name).read())
