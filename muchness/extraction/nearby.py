"""Object collection: Elazar et al. 2019, section 3.2."""

from collections.abc import Iterator
from typing import NamedTuple

from muchness.extraction.trees import Word

WINDOWS = (3, 10)
MAX_PHRASE_WORDS = 4
MAX_LETTERS = 40


class Nearby(NamedTuple):
    """A word or phrase, its syntactic head ("" for any), and its distance in tokens."""

    word: str
    pos: str
    head: str
    head_pos: str
    distance: int


# A word or phrase with its part of speech, and the same of its head.
Key = tuple[str, str, str, str]
# One of those, and the first and last tokens that it covers.
Candidate = tuple[Key, int, int]


def candidates(words: list[Word]) -> list[Candidate]:
    """Every noun, adjective, verb and phrase of a sentence, alone and with its head."""
    found = []
    objects = dict.fromkeys(word for word in words if word.pos and _is_object(word))
    for word in objects:
        head = word.parent if word.parent in objects else None
        for text, first, last in _phrases(word):
            found.append(((text, word.pos, "", ""), first, last))
            if head:
                found.append(((text, word.pos, head.lemma, head.pos), first, last))
    return found


def distances(measured: Word, objects: list[Candidate]) -> dict[Key, int]:
    """Each object once, at its least distance from the measurement. A neighbour is 1 away."""
    least: dict[Key, int] = {}
    start, end = measured.first, measured.last
    for key, first, last in objects:
        distance = first - end if first > end else start - last if last < start else 1
        if least.setdefault(key, distance) > distance:
            least[key] = distance
    return least


def _is_object(word: Word) -> bool:
    if word.pos == "verb" and (word.lemma == "be" or word.dep in ("aux", "auxpass")):
        return False
    return bool(word.pos) and 1 < len(word.lemma) <= MAX_LETTERS


def _phrases(word: Word) -> Iterator[tuple[str, int, int]]:
    """The word, then the least phrases that it heads: "race car", "electric car", "take off"."""
    yield word.lemma, word.first, word.last
    if word.pos == "verb" and (particle := word.child("prt")):
        yield f"{word.lemma} {particle.lower}", word.first, particle.last
    elif word.pos == "adjective" and word.previous.dep == "advmod" and word.previous.head is word:
        if word.previous.lower.isalpha():
            yield f"{word.previous.lower} {word.lemma}", word.previous.first, word.last
    elif word.pos == "noun" and (word.dep != "compound" or _ends_name(word)):
        text, left = word.lemma, word.previous
        while word.index - left.index < MAX_PHRASE_WORDS and _modifies(left, word):
            text = f"{left.lower} {text}"
            # "York City" is no phrase of "New York City".
            if not (left.tag == left.previous.tag == "NNP" and left.previous.head is left):
                yield text, left.first, word.last
            if left.dep == "amod":
                break
            left = left.previous


def _ends_name(word: Word) -> bool:
    return word.tag.startswith("NNP") and not word.next.tag.startswith("NNP")


def _modifies(left: Word, noun: Word) -> bool:
    inside = left.index < left.head.index <= noun.index
    return inside and left.dep in ("compound", "amod") and _is_object(left)
