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


class Candidate(NamedTuple):
    """A word or phrase with its head, and the tokens that it covers."""

    key: tuple[str, str, str, str]
    first: int
    last: int


def candidates(words: list[Word]) -> list[Candidate]:
    """Every noun, adjective, verb and phrase of a sentence, alone and with its head."""
    found = []
    for word in filter(_is_object, words):
        head = word.head
        for text, first, last in _phrases(word):
            found.append(Candidate((text, word.pos, "", ""), first, last))
            if _is_object(head):
                found.append(Candidate((text, word.pos, head.lemma, head.pos), first, last))
    return found


def nearby(measured: Word, objects: list[Candidate]) -> list[Nearby]:
    """Each object once, at its least distance from the measurement. A neighbour is 1 away."""
    distances: dict[tuple[str, str, str, str], int] = {}
    for key, first, last in objects:
        distance = max(first - measured.last, measured.first - last, 1)
        if distance < distances.get(key, distance + 1):
            distances[key] = distance
    return [Nearby(*key, distance) for key, distance in distances.items()]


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
