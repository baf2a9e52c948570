"""The Web 1T pattern counts of de Melo and Bansal (2013), as Cocos et al. (2018) published them."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from muchness.errors import InputError
from muchness.extraction.patterns import KINDS, match_ngram
from muchness.graphmodel.schema import Row
from muchness.loaders.pattern_counts import PatternTally
from muchness.textfiles import lines

SLOT = "<*>"


def load(files: Mapping[str, Path], source: str) -> Iterator[Row]:
    tally = PatternTally()
    for kind in KINDS:
        key = kind.replace("-", "_")
        tally.totals[kind] = sum(count for _, count in _counts(files[f"{key}_totals"], 1))
        for (form, *words), count in _counts(files[key], 3) if key in files else ():
            filled = [words.pop(0) if token == SLOT else token for token in form.split()]
            if match := match_ngram(filled):
                tally.add_match(match, count)
    for (word,), count in _counts(files["words"], 1):
        tally.add_word(word, count)
    return tally.rows(source)


def _counts(path: Path, names: int) -> Iterator[tuple[list[str], int]]:
    # Web text is not all UTF-8. Any bytes are Latin-1, and the adjectives are ASCII in both.
    for number, line in lines(path, "latin-1"):
        *fields, count = line.replace(" --> ", "\t").split("\t")
        try:
            if len(fields) == names:
                yield fields, round(float(count))
            elif line.strip():
                raise ValueError
        except (ValueError, OverflowError):
            mend = f"A line has {names + 1} fields with tabs between them, the last a count."
            raise InputError(path, number, "this is not a count", mend) from None
