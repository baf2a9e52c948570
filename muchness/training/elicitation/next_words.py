"""The words that a model expects next, with their chances, kept as its other answers are."""

import re
from collections.abc import Callable, Iterable, Sequence

from muchness.pretrained.completion import LocalModel
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.prompts import Prompt

WORD = re.compile(" [A-Za-z]+")


class _Expecting:
    """Answers a line with its likeliest next words, each with its surprisal in tenths of a nat."""

    def __init__(self, model: LocalModel, most: int, word: re.Pattern[str]):
        self.name, self._model, self._most, self._word = model.name, model, most, word

    def complete(self, preamble: str, openings: Sequence[str], whole: re.Pattern[str]) -> list[str]:
        is_word = self._word.fullmatch
        return [
            " ".join(f"{t.strip()} {-10 * value:.0f}" for t, value in row.items() if is_word(t))
            for row in self._model.next_tokens(preamble, openings, self._most)
        ]


def ask(
    answers: Answers,
    model: Callable[[], LocalModel],
    prompt: Prompt,
    subjects: Iterable[str],
    kept: int,
    word: re.Pattern[str] = WORD,
) -> int:
    """Keep the likeliest tokens after each new subject, and say how many subjects those were."""
    return answers.ask(lambda: _Expecting(model(), kept, word), prompt, subjects)


def read(answers: Answers, prompt: Prompt) -> dict[str, dict[str, float]]:
    """For each subject, the log probability of each word, the likeliest first."""
    split = {subject: answer.split() for subject, answer in answers.to(prompt).items()}
    return {
        subject: {w: -int(n) / 10 for w, n in zip(cells[::2], cells[1::2], strict=True)}
        for subject, cells in split.items()
    }
