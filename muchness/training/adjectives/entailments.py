"""An NLI model's answers on pairs of adjectives, kept as sorted text so that a run resumes."""

from collections.abc import Callable, Iterable
from functools import cached_property
from math import exp, log1p
from pathlib import Path

from muchness import atomic
from muchness.pretrained.entailment import EntailmentModel
from muchness.textfiles import lines
from muchness.training.adjectives.suggestions import Pair
from muchness.training.elicitation.answers import Answers

PAIRS_A_BATCH = 2000


class Entailments:
    """A line has a premise, a hypothesis, and the log odds of entailment and of contradiction,
    each against neither.
    """

    def __init__(self, folder: Path, model: str, revision: str | None = None):
        self._path = folder / Answers(folder, model, revision).name / "entailment.tsv"

    @cached_property
    def _known(self) -> dict[Pair, tuple[float, float]]:
        rows = (line.split("\t") for _, line in lines(self._path)) if self._path.exists() else ()
        return {(a, b): (float(yes), float(no)) for a, b, yes, no in rows}

    def odds(self) -> dict[Pair, float]:
        """The log odds that each premise entails its hypothesis."""
        return {pair: yes - log1p(exp(no)) for pair, (yes, no) in self._known.items()}

    def ask(self, model: Callable[[], EntailmentModel], pairs: Iterable[Pair], most: int) -> int:
        """Ask about the first pairs that have no answer yet, and say how many those were."""
        new = [pair for pair in dict.fromkeys(pairs) if pair not in self._known][:most]
        for start in range(0, len(new), PAIRS_A_BATCH):
            batch = new[start : start + PAIRS_A_BATCH]
            for pair, (yes, no) in zip(batch, model().log_odds(batch), strict=True):
                self._known[pair] = round(yes, 1), round(no, 1)
            rows = (f"{a}\t{b}\t{yes}\t{no}\n" for (a, b), (yes, no) in sorted(self._known.items()))
            with atomic.replacing(self._path) as draft:
                draft.write_text("".join(rows), "utf-8")
        return len(new)
