"""What the words on either side of a measurement say about its aspect and its role."""

from dataclasses import dataclass
from typing import Literal

from muchness.extraction.attribution.syntax import before_hedges, noun_after
from muchness.extraction.trees import Word
from muchness.extraction.word_lists import DIMENSIONS, WORDS, DimensionWords

Role = Literal[
    "own", "part", "young", "change", "load", "amount", "distance", "altitude", "rate", "age",
    "elapsed", "condition", "calibre", "activity", "record", "imitation", "unknown",
]  # fmt: skip

_BOUNDS = ("before", "after", "following", "until", "prior", "since")
_TIMES = ("by", "x", "×")
_VERTICAL = ("above", "below", "beneath", "under", "underground", "underwater", "up", "down", "asl")


@dataclass(frozen=True, slots=True)
class Mention:
    """A measurement in its sentence: "stands [about 2 m tall at the shoulder] and…".

    `before` and `after` lie just outside the brackets. `aspect` is None if none is named.
    `last` ends a run such as "2 by 3 m", whose members share what follows it.
    """

    word: Word
    dimension: str
    before: Word
    after: Word
    aspect: str | None
    last: Word

    @property
    def vocabulary(self) -> DimensionWords:
        return DIMENSIONS[self.dimension]


def mention(word: Word, dimension: str) -> Mention:
    vocabulary = DIMENSIONS[dimension]
    last = _end_of_run(word)
    aspect, after = None, last.next
    if (
        after.lower == "("
        and after.at(2).lower == ")"
        and after.at(3).lower in vocabulary.adjectives
    ):
        after = after.at(3)  # "2 micrometres (µm) thick"
    if after.lower in ("or", "and") and after.next.lower in ("more", "less", "so", "over", "up"):
        after = after.at(2)
    # "Its 25 m height" has an owner to find; "a 2 cm diameter rod" only names the aspect.
    owned = word.previous.tag in ("DT", "PRP$", "POS", "JJ") and after.next.pos != "noun"
    if after.lower in vocabulary.adjectives:
        if after.lower != "across" or not (after.next.tag == "DT" or after.next.pos == "noun"):
            aspect, after = vocabulary.adjectives[after.lower], after.next
    elif after.lower in vocabulary.attributes and after.next.lower != "of" and not owned:
        aspect, after = vocabulary.attributes[after.lower], after.next
    noun = noun_after(after.next, articles=True)
    if after.lower == "in" and noun.lower in vocabulary.attributes:
        if noun.previous.pos != "noun" or noun.previous.lower in WORDS.neutral_modifiers:
            aspect, after = vocabulary.attributes[noun.lower], noun.next
    elif dimension == "length":
        if after.lower == "at" and noun.lower in ("shoulder", "shoulders", "withers"):
            aspect, after = "height", noun.next
        elif after.lower == "from" and noun.lemma in WORDS.body_ends and noun.next.lower == "to":
            wings = noun.lemma.startswith("wing")
            aspect, after = aspect or ("wingspan" if wings else "length"), noun.next
    before = before_hedges(word)
    if before.lower in vocabulary.attributes and before.previous.lower == "in":
        # "ranges in length from 2 to 3 m"
        aspect, before = vocabulary.attributes[before.lower], before_hedges(before.previous)
    if aspect is None and dimension == "length" and word.next.lower in _TIMES and last is not word:
        aspect = ""
    return Mention(word, dimension, before, after, aspect, last)


def _end_of_run(word: Word) -> Word:
    """The last of "2 × 3 × 4 m" or "5, 10 or 15 kg"."""
    while (first := word.measurement) and (second := word.at(2).measurement):
        joint = word.next.lower
        listed = joint in (",", "and", "or") and first.written == second.written
        listed &= (joint, word.at(3).lower) != (",", "of")  # "$9 million, $2 million of which"
        if first.dimension != second.dimension or not (joint in _TIMES or listed):
            break
        word = word.at(2)
    return word


def other_role(found: Mention) -> Role | None:
    """The role of a measurement whose neighbours show that it is no thing's property."""
    before, after = found.before, found.after
    is_period = after.lower in ("a", "an", "each", "every") and after.next.lower in WORDS.periods
    is_period |= after.lower.startswith(("a-", "per-"))
    if after.lower in WORDS.rate_words or is_period or before.lower == "every":
        return "rate"
    if found.word.measurement and found.word.measurement.difference:
        return "change"
    if after.lower in WORDS.comparatives or after.lemma in WORDS.change_nouns:
        return "change"
    is_agent = after.pos == "noun" or after.lower == "of"  # "paid for by a $5,000 grant"
    if before.lower == "by" and not (is_agent or _follows_measurement(before)):
        return "elapsed" if found.dimension == "time" else "change"
    if before.lower == "of" and before.previous.lemma in WORDS.change_nouns:
        return "change"
    if found.dimension == "duration":
        if after.lower == "old" or (after.lower, after.next.lower) == ("of", "age"):
            return "age"
        if {before.lower, before.previous.lower} & {"age", "aged", "ages"}:
            return "age"
        spans = before.lower == "for" or before.lemma in ("take", "last", "spend")
        bounded = after.lower in _BOUNDS  # "for an hour before"
        if after.lower in WORDS.elapsed_words and not (spans and bounded):
            return "elapsed"
    if found.dimension == "temperature" and after.lower in _VERTICAL:
        return "change"
    return _place(found) if found.dimension == "length" else None


def _place(found: Mention) -> Role | None:
    before, after = found.before, found.after
    named = {after.lemma, after.next.lemma, before.lemma, before.previous.lemma}
    if after.lower in _VERTICAL or named & WORDS.altitude_nouns:
        return "altitude"
    if after.lower == "radius" and "within" in (before.previous.lower, before.at(-2).lower):
        return "distance"
    if found.aspect in ("depth", "height") and after.lower in ("into", "inside", "within"):
        return "distance"
    verb = before.previous if before.lower == "for" else before
    covered = verb.lemma in ("stretch", "span") or verb.lemma in WORDS.travel_verbs
    is_named = before.lower == "of" and before.previous.lemma in ("length", "width")
    if (
        found.aspect is None
        and not is_named
        and not (covered and verb.pos == "verb" and after.lower != "away")
    ):
        if after.lower in WORDS.distance_words or before.lower == "within":
            return "distance"
        if after.lower == "to" and noun_after(after.next, articles=True):
            return "distance"
    return None


def _follows_measurement(word: Word) -> bool:
    return bool(word.previous.measurement or word.at(-2).measurement or word.at(-3).measurement)
