"""Find the intensity patterns of ``config/patterns.yaml`` in running text and in n-grams."""

import itertools
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from muchness import config

Kind = Literal["weak-strong", "strong-weak"]
KINDS: tuple[Kind, ...] = ("weak-strong", "strong-weak")

_SLOTS = ("X", "Y")
_TOKEN = re.compile(r"\w+(?:['’-]\w+)*|\S")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_REACH = 100  # characters either side of a cue: room for the longest form and two long words


class PatternMatch(NamedTuple):
    """One occurrence of a pattern, with its two words in the order of the text."""

    pattern: str
    kind: Kind
    first: str
    second: str


class _Step:
    """A node in the trie of surface forms; a form's last node names its pattern."""

    def __init__(self) -> None:
        self.after: dict[str | None, _Step] = {}
        self.pattern: tuple[str, Kind] | None = None


class _Forms:
    """Every surface form of every pattern, as a trie in which ``None`` stands for any word."""

    def __init__(self) -> None:
        declared = config.packaged("patterns.yaml")
        self.root = _Step()
        self.fixed_words: set[str] = set()
        self.cue = re.compile(rf"(?:{'|'.join(declared['cues'])})\b")
        self.cues = AhoCorasick(declared["cues"], implementation=Implementation.DFA)
        self.lead_in = 0
        for kind in KINDS:
            for name, template in declared[kind].items():
                for form in _surface_forms(template):
                    if len(form) >= declared["fewest_tokens"]:
                        self._add(form, name, kind)

    def _add(self, form: Sequence[str], name: str, kind: Kind) -> None:
        step = self.root
        for token in form:
            step = step.after.setdefault(None if token in _SLOTS else token, _Step())
        step.pattern = (name, kind)
        self.fixed_words.update(token for token in form if token not in _SLOTS)
        cue = next(index for index, token in enumerate(form) if self.cue.match(token))
        self.lead_in = max(self.lead_in, cue)

    def opening(self, tokens: Sequence[str]) -> tuple[PatternMatch, int] | None:
        """The form that these tokens begin with, and its length."""
        step, words = self.root, []
        for length, token in enumerate(tokens, start=1):
            is_slot = token not in self.fixed_words
            following = step.after.get(None if is_slot else token)
            if following is None or (is_slot and not _WORD.fullmatch(token)):
                return None
            step = following
            if is_slot:
                words.append(token)
            if step.pattern:
                return PatternMatch(*step.pattern, words[0], words[1]), length
        return None


_forms = cache(_Forms)


def _surface_forms(template: str) -> Iterator[list[str]]:
    choices = [
        ["", *part.strip("[]").split("|")] if part.startswith("[") else [part]
        for part in template.split()
    ]
    for form in itertools.product(*choices):
        yield [token for token in form if token]


def find_patterns(text: str) -> Iterator[PatternMatch]:
    """Every pattern in a text, in lower case.

    Nothing is parsed, so the two words may be of any part of speech, as in the Web 1T counts.
    """
    forms, text = _forms(), text.lower()
    for _, start, _ in forms.cues.find_matches_as_indexes(text):
        if (start and text[start - 1].isalnum()) or not forms.cue.match(text, start):
            continue
        chunks = text[max(0, start - _REACH) : start].rsplit(None, forms.lead_in)
        before = _TOKEN.findall(" ".join(chunks[-forms.lead_in :]))[-forms.lead_in :]
        tokens = before + _TOKEN.findall(text, start, start + _REACH)
        # A form is counted at its first cue, and once, however many of its openings would fit.
        for begin in range(len(before) + 1):
            found = forms.opening(tokens[begin:])
            lead_in = before[begin:]
            if found and found[1] > len(lead_in) and not any(map(forms.cue.fullmatch, lead_in)):
                yield found[0]
                break


def match_ngram(tokens: Sequence[str]) -> PatternMatch | None:
    """The pattern that a whole n-gram is.

    A longer n-gram that merely holds a pattern repeats the count of the shorter one.
    """
    found = _forms().opening([token.lower() for token in tokens])
    return found[0] if found and found[1] == len(tokens) else None
