"""One amount, and the doubt about it, from all the ways in which a model ended a line."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from muchness.config.measures import Measure
from muchness.pretrained.completion import endings
from muchness.training.elicitation import prompts
from muchness.training.elicitation.prompts import Prompt

COPIED = 0.4  # A model that is unsure repeats one of the examples, so such an ending counts less.
LATER_LIST = 0.8  # Each list counts this much of the one before it.
FAR = 2  # In steps of what is close.


class Said(NamedTuple):
    """`amounts` are places on the axis with weights, and `declined` the chance of "none".

    They come from so many `answers`.
    """

    amounts: list[tuple[float, float]]
    declined: float = 0.0
    answers: int = 1

    def middle(self, measure: Measure) -> float:
        """The weighted median, which the likeliest ending often is not."""
        origin, total = self.amounts[0][0], sum(weight for _, weight in self.amounts)
        for place, weight in sorted(self.amounts, key=lambda a: measure.axis.between(origin, a[0])):
            if (total := total - 2 * weight) <= 0:
                return place
        return origin

    def mean(self, measure: Measure) -> float:
        """It tells apart two subjects that have one median, such as a big and a huge rock."""
        total = sum(weight for _, weight in self.amounts)
        return self.middle(measure) + sum(w * gap for gap, w in self._gaps(measure)) / total

    def scatter(self, measure: Measure) -> float | None:
        if len(self.amounts) == 1:
            return None
        total = sum(weight for _, weight in self.amounts)
        return math.sqrt(sum(w * gap**2 for gap, w in self._gaps(measure)) / total)

    def agreement(self, measure: Measure) -> float:
        """The share of the weight that lies anywhere near the median."""
        near = (w for gap, w in self._gaps(measure) if abs(gap) < FAR * measure.axis.close)
        return sum(near) / sum(weight for _, weight in self.amounts)

    def _gaps(self, measure: Measure) -> list[tuple[float, float]]:
        """From the median, with weights. An ending that is far out counts as fairly far."""
        middle, far = self.middle(measure), FAR * measure.axis.close
        gaps = ((measure.axis.between(middle, place), weight) for place, weight in self.amounts)
        return [(max(-far, min(gap, far)), weight) for gap, weight in gaps]


def said(measure: Measure, answers: Sequence[tuple[Prompt, str]]) -> Said:
    """From one subject's answers to each list."""
    amounts, declined = [], 0.0
    for prompt, answer in answers:
        weight = LATER_LIST ** prompts.for_measure(measure.name).index(prompt)
        shown = dict(prompt.examples).values()
        for text, share in endings(answer).items():
            if text == prompts.NONE:
                declined = share
            elif share and (value := _amount(measure.name, text)) is not None:
                amounts.append(
                    (measure.axis.place(value), weight * share * (COPIED if text in shown else 1))
                )
    return Said(amounts, declined, len(answers))


_amount = cache(prompts.amount)
