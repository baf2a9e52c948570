"""A model's state at the end of a line, cut to its principal components and kept as an answer.

The axes are fitted on a sample and kept too, so that later subjects join the same space.
"""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from muchness import atomic
from muchness.pretrained.completion import LocalModel
from muchness.training.elicitation.answers import LINES_A_BATCH, Answers
from muchness.training.elicitation.prompts import Prompt

Floats = NDArray[np.float32]
States = dict[str, Floats]

SIZE = 128
SAMPLE = 6000
STEPS = 127  # From 0 to 1, which no coordinate of a unit vector passes.


class Axes(NamedTuple):
    mean: Floats
    scale: Floats
    components: Floats

    @classmethod
    def fitted(cls, states: Floats) -> Self:
        """Each activation is standardised first, since a few are hundreds of times the rest."""
        mean, scale = states.mean(axis=0), states.std(axis=0) + 1e-6
        found = randomized_svd(normalize((states - mean) / scale), SIZE, random_state=0)[2]
        return cls(mean, scale, np.pad(found, ((0, SIZE - len(found)), (0, 0))).astype(np.float16))

    def text(self, states: Floats) -> list[str]:
        places = normalize((states - self.mean) / self.scale) @ self.components.T
        return [b64encode(row).decode() for row in (STEPS * places).round().astype(np.int8)]


class _Reading:
    def __init__(self, model: LocalModel, axes: Axes):
        self.name, self._model, self._axes = model.name, model, axes

    def complete(self, preamble: str, openings: Sequence[str], whole: re.Pattern[str]) -> list[str]:
        return self._axes.text(self._model.states(preamble, openings))


def ask(
    answers: Answers,
    model: Callable[[], LocalModel],
    prompt: Prompt,
    subjects: Sequence[str],
    most: int | None = None,
) -> int:
    """Keep the state after each new subject, and say how many subjects those were."""
    path = answers.folder / f"{prompt.name}.axes.npz"

    @cache
    def reading() -> _Reading:
        loaded = model()
        if not path.exists():
            _fit(loaded, prompt, subjects[:most], path)
        with np.load(path) as held:
            return _Reading(loaded, Axes(**held))

    return answers.ask(reading, prompt, subjects, most)


def read(answers: Answers, prompt: Prompt) -> States:
    """Vectors of a length just under 1."""
    return {
        subject: (np.frombuffer(b64decode(answer), np.int8) / STEPS).astype(np.float32)
        for subject, answer in answers.to(prompt).items()
    }


def _fit(model: LocalModel, prompt: Prompt, subjects: Sequence[str], path: Path) -> None:
    openings = map(prompt.opening, subjects[:: 1 + len(subjects) // SAMPLE])
    batches = iter(lambda: [*islice(openings, LINES_A_BATCH)], [])
    axes = Axes.fitted(np.vstack([model.states(prompt.preamble, batch) for batch in batches]))
    with atomic.replacing(path) as draft, draft.open("wb") as file:
        np.savez_compressed(file, mean=axes.mean, scale=axes.scale, components=axes.components)
