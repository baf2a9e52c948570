"""Measurements that are truly of a thing, but would mislead about its kind."""

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.cues import Mention, Role
from muchness.extraction.attribution.links import Link
from muchness.extraction.attribution.phrases import Thing
from muchness.extraction.attribution.topic import Topic
from muchness.extraction.trees import Word
from muchness.extraction.word_lists import WORDS

_BODILY = ("length", "mass", "speed", "area", "volume")
_CONTRASTS = (";", "although", "though", "but", "while", "whereas")


def exception(named: Thing, linked: Link, found: Mention, topic: Topic) -> Role | None:
    """Why a measurement says nothing of what such things are usually like, if it does not."""
    words = found.word.words
    at_birth = any(
        word.lower in ("birth", "hatching") and word.previous.lower == "at" for word in words
    )
    if named.is_young or (at_birth and named.word not in WORDS.young_words):
        return "young"
    # A name has one size, however great. It has many temperatures.
    varies = found.dimension in _BODILY or linked.aspect == "lifespan"
    if found.dimension == "temperature" or (varies and named.word.islower()):
        if _is_record(linked.word, found.word):
            return "record"
        if varies and not named.is_living and _is_imitation(named, words, topic):
            return "imitation"
    return None


def _is_record(noun: Word, measured: Word) -> bool:
    """As in "the heaviest bull weighed", but not "the ostrich is the heaviest bird, at"."""
    if syntax.is_extreme(noun) and not syntax.defined_by(noun):
        return True
    assert measured.measurement
    extremes = WORDS.extremes if measured.measurement.dimension == "temperature" else ()
    if noun.index > measured.index:  # "set a record in the 200 m dash"
        return False
    for word in reversed(measured.words[: measured.index]):
        if word.lower in _CONTRASTS:
            break
        extreme = word.lower in extremes and word.next.lemma != "month"
        if word is not noun and (extreme or word.lower.partition("-")[0] in WORDS.record_words):
            return True
    return False


def _is_imitation(named: Thing, words: list[Word], topic: Topic) -> bool:
    """Whether the title or the sentence speaks of toys, and the thing's own name does not."""
    if WORDS.imitations.intersection(named.word.split()):
        return False
    around = {word.lemma for word in words}.union(topic.title.lower().split())
    return not around.isdisjoint(WORDS.imitations)
