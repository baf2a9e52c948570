"""A model's raw answers, kept as sorted text so that a run resumes where it stopped."""

from collections.abc import Callable, Iterable
from pathlib import Path

from muchness import atomic
from muchness.pretrained.completion import Completer
from muchness.textfiles import lines
from muchness.training.elicitation.prompts import Prompt

LINES_A_BATCH = 128


class Answers:
    """One model's folder. It has a file for each prompt, of lines `subject TAB answer`."""

    def __init__(self, folder: Path, model: str, revision: str | None = None):
        name = "--".join(Path(model).parts[-2:]) + (f"@{revision[:12]}" if revision else "")
        self.name, self.folder = name, folder / name

    def to(self, prompt: Prompt) -> dict[str, str]:
        path = self._path(prompt)
        rows = (line.partition("\t") for _, line in lines(path)) if path.exists() else ()
        return {subject: answer for subject, _, answer in rows}

    def ask(
        self,
        model: Callable[[], Completer],
        prompt: Prompt,
        subjects: Iterable[str],
        most: int | None = None,
    ) -> int:
        """Ask about each subject that has no answer yet, and say how many those were."""
        known, examples = self.to(prompt), dict(prompt.examples)
        new = [s for s in dict.fromkeys(subjects) if s not in known and s not in examples][:most]
        for start in range(0, len(new), LINES_A_BATCH):
            batch = new[start : start + LINES_A_BATCH]
            written = model().complete(prompt.preamble, [*map(prompt.opening, batch)], prompt.whole)
            known |= zip(batch, written, strict=True)
            with atomic.replacing(self._path(prompt)) as draft:
                draft.write_text("".join(f"{s}\t{known[s]}\n" for s in sorted(known)), "utf-8")
        return len(new)

    def _path(self, prompt: Prompt) -> Path:
        return self.folder / f"{prompt.key}.tsv"
