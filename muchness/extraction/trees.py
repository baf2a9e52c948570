"""Dependency trees in which a measurement, or a hyphenated word, is one word."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from muchness.extraction.lemmas import lemma
from muchness.extraction.measurements import Measurement
from muchness.extraction.sentences import Sentence
from muchness.extraction.word_lists import ASPECT_ADJECTIVES, DIMENSIONS
from muchness.pretrained.network import Parse
from muchness.pretrained.parser import network
from muchness.pretrained.tokens import Token

_PARTS_OF_SPEECH = {"NN": "noun", "JJ": "adjective", "VB": "verb"}
_HEADING_DASH = re.compile(r"\.--|(?<=[A-Z]{3}) -- ")
_SPACES = re.compile(r"\s+")
# "A 10-foot pole" and "99 year leases": a unit has a hyphen, or no plural, before a noun.
_MODIFYING = re.compile(
    r"(?:\d|^\S+)[-‐‑][^\W\d]+$"
    r"|(?<![/\d])(?:\d\d+|[2-9]|two|three|four|five|six|ten) "
    r"(?:year|month|week|day|hour|minute|inch|acre|mile)$"
)
_AFTER_ARTICLE = re.compile(r"\b(?:[Aa]n?|[Tt]he|[Ii]ts|[Tt]heir|[Tt]his|[Hh]is|[Hh]er) $")
_ABBREVIATION_STOP = re.compile(r"\.(?=[,;]| [a-z(])")
_CONVERSION = re.compile(r"\s?[(\[][^()\[\]\d]{0,16}\d[^()\[\]]{0,40}[)\]]")
_LATE_CONVERSION = re.compile(
    rf"[-‐‑ ]({'|'.join(sorted(ASPECT_ADJECTIVES))}){_CONVERSION.pattern}"
)


@dataclass(eq=False, slots=True)
class Word:
    """A node of the tree. `first` and `last` count the parser's tokens; `index` counts words."""

    text: str = ""
    lower: str = ""
    lemma: str = ""
    tag: str = ""
    dep: str = ""
    pos: str = ""
    index: int = -1
    first: int = 0
    last: int = 0
    measurement: Measurement | None = None
    words: list["Word"] = field(default_factory=list, repr=False)
    children: list["Word"] = field(default_factory=list, repr=False)
    parent: "Word | None" = field(default=None, repr=False)

    def at(self, offset: int) -> "Word":
        index = self.index + offset
        return self.words[index] if 0 <= index < len(self.words) else NOTHING

    @property
    def previous(self) -> "Word":
        return self.at(-1)

    @property
    def next(self) -> "Word":
        return self.at(1)

    @property
    def head(self) -> "Word":
        return self.parent or NOTHING

    def child(self, *deps: str) -> "Word":
        """The last dependent with one of these labels."""
        return next((child for child in reversed(self.children) if child.dep in deps), NOTHING)


class _Nothing(Word):
    def __bool__(self) -> bool:
        return False


# What lies beyond a sentence's ends and above its root. It is false, and matches no rule.
NOTHING: Word = _Nothing()


def parse(sentences: Sequence[Sentence]) -> Iterator[list[Word]]:
    """The words of each sentence. All are parsed at once."""
    simplified = [_simplified(sentence) for sentence in sentences]
    parses = network()([tokens for tokens, _ in simplified if tokens])
    for tokens, slots in simplified:
        yield _words(tokens, slots, next(parses)) if tokens else []


def release(words: list[Word]) -> None:
    """Undo a tree's cycles, which frees it at once and spares the garbage collector a search."""
    for word in words:
        word.parent = None
    words.clear()


# The measurement that starts at a token, and its last token.
_Slots = dict[int, tuple[Measurement, int]]


def _simplified(sentence: Sentence) -> tuple[list[Token], _Slots]:
    """The sentence with "10 feet" for "1.2–1.5 m (4–5 ft)", which a parser of news gets wrong."""
    tokenized, text = network().tokens, sentence.text
    tokens: list[Token] = []
    slots: _Slots = {}
    done = 0
    for measurement in sentence.measurements:
        start, end = measurement.start - sentence.start, measurement.end - sentence.start
        lead = _tidy(text[done:start])
        tokens += tokenized(lead if lead.endswith((" ", "(")) else f"{lead} ")
        words = DIMENSIONS[measurement.dimension]
        written = text[start:end].split(" (")[0]
        modifies = _MODIFYING.search(written) or _AFTER_ARTICLE.search(lead[-8:])
        stop = _ABBREVIATION_STOP.match(text, end)
        done = max(done, stop.end() if stop else end)
        conversion = _CONVERSION.match(text, done)
        if conversion and not _holds_measurement(sentence, *conversion.span()):
            done = conversion.end()
        space = "" if text[done : done + 1] in ",.;:)" else " "
        late = _LATE_CONVERSION.match(text, done)  # "a 10-foot-tall (3 m) cross"
        if text[done : done + 1] in ("-", "‐", "‑"):
            done += 1
        first = len(tokens)
        tokens += tokenized((words.modifier if modifies else words.placeholder) + space)
        slots[first] = measurement, len(tokens) - 1
        if late and not _holds_measurement(sentence, *late.span()):
            done = late.end()
            tokens += tokenized(late[1] + " " * (text[done : done + 1] == " "))
    return tokens + tokenized(_tidy(text[done:])), slots


def _tidy(text: str) -> str:
    """Single spaces, and a colon for the dash after an old book's heading: "SIZE.--About…"."""
    text = _HEADING_DASH.sub(": ", text) if "--" in text else text
    return text if text.isprintable() else _SPACES.sub(" ", text)


def _holds_measurement(sentence: Sentence, start: int, end: int) -> bool:
    return any(start <= other.start - sentence.start < end for other in sentence.measurements)


def _words(tokens: list[Token], slots: _Slots, parsed: Parse) -> list[Word]:
    tags, deps, heads = parsed
    words: list[Word] = []
    owners: list[Word] = []
    tops: list[int] = []
    first = 0
    while first < len(tokens):
        text, spaced, _ = tokens[first]
        measurement, top, last = None, first, first
        if first in slots:
            measurement, last = slots[first]
        elif not spaced:
            last = _end_of_word(tokens, first, slots)
        if last > first:
            text = "".join(token.text for token in tokens[first : last + 1])
            top = _highest(first, last, heads)
        # "Long-billed" and "full-size" are adjectives, whatever their parts are.
        tag = "JJ" if last > first and deps[top] == "amod" else tags[top]
        lower, plain, tag, pos = ("#", "", "CD", "") if measurement else _forms(text, tag)
        place = len(words)
        word = Word(text, lower, plain, tag, deps[top], pos, place, first, last, measurement, words)
        words.append(word)
        tops.append(top)
        owners += [word] * (last + 1 - first)
        first = last + 1
    for word, top in zip(words, tops, strict=True):
        if (parent := owners[heads[top]]) is not word:
            word.parent = parent
            parent.children.append(word)
    return words


def _end_of_word(tokens: list[Token], first: int, slots: _Slots) -> int:
    """The last of the tokens that hyphens join."""
    last = first
    while not tokens[last].spaced and last + 1 < len(tokens) and last + 1 not in slots:
        hyphen_next = tokens[last + 1].text == "-" and not tokens[last + 1].spaced
        if not (hyphen_next or (last > first and tokens[last].text == "-")):
            break
        last += 1
    return last


def _highest(first: int, last: int, heads: list[int]) -> int:
    """Climbing from the last token to the highest one keeps the merged tree free of cycles."""
    top = climber = last
    while heads[climber] != climber:
        climber = heads[climber]
        top = climber if first <= climber <= last else top
    return top


@lru_cache(maxsize=1 << 17)
def _forms(text: str, tag: str) -> tuple[str, str, str, str]:
    """A word's lower case, lemma, tag and part of speech."""
    lower = text.lower().replace("’", "'")
    pos = _PARTS_OF_SPEECH.get(tag[:2], "") if lower[0].isalpha() else ""
    return lower, lemma(lower, tag), tag, pos
