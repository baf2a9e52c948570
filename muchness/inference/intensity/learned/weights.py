"""The learned numbers of the best method, and how they turn evidence into chances."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, tanh
from typing import NamedTuple

from muchness.errors import MuchnessError
from muchness.results import Relation

PARAMETER = "intensity_weights"
# Against an order's. The model-labelled scales tie synonyms more readily than people do: with this,
# de Melo and Bansal's development scales are ranked best.
WORTH_OF_A_TIE = 0.7


class Chances(NamedTuple):
    """That the first word is the weaker, as strong, and the stronger."""

    weaker: float
    tied: float
    stronger: float

    def of(self, relation: Relation) -> float:
        return self["<=>".index(relation)]

    @property
    def verdict(self) -> Relation:
        if (
            WORTH_OF_A_TIE * self.tied >= max(self.weaker, self.stronger)
            or self.weaker == self.stronger
        ):
            return "="
        return "<" if self.weaker > self.stronger else ">"


@dataclass(frozen=True)
class Weights:
    """`order` weighs the signals of intensity and `opposition` those of polarity, in log odds.

    `tie` weighs the signs that two words are interchangeable, and `kinship` those that one
    would be offered for the other. `one_pole` is above 0 for words at one end of one scale. Words
    that are less related than `least_relatedness` surely share none. `step` is what "very" adds.
    """

    order: Mapping[str, float]
    tie: Mapping[str, float]
    opposition: Mapping[str, float]
    kinship: Mapping[str, float]
    one_pole: Mapping[str, float]
    step: float
    least_relatedness: float

    def of(self, signal: str) -> float:
        if signal not in self.order:
            raise MuchnessError(
                f"The signal {signal!r} has no fitted weight. Fit the weights again with "
                "`muchness starter`, and then run `muchness build`."
            )
        return self.order[signal]

    def chances(self, score: float, sameness: Mapping[str, float]) -> Chances:
        return ordered_logit(score, exp(dot(self.tie, sameness)))


def ordered_logit(score: float, band: float) -> Chances:
    """A tie is a difference, after logistic noise, of less than `band` either way."""
    weaker, stronger = sigmoid(score - band), sigmoid(-score - band)
    return Chances(weaker, 1 - (weaker + stronger), stronger)


def sigmoid(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def dot(weights: Mapping[str, float], features: Mapping[str, float]) -> float:
    return sum([weights.get(name, 0.0) * value for name, value in features.items()])
