"""The tie between a measurement and a word."""

from dataclasses import dataclass

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.cues import Mention, Role
from muchness.extraction.attribution.phrases import Thing
from muchness.extraction.trees import NOTHING, Word

JOINS = (",", "and", "or", "by", "x", "×", "with", "but", "(", ";", "while", "whereas")
_CONTRASTS = ("compared", "to", "versus", "vs.", "against")


@dataclass(frozen=True, slots=True)
class Link:
    """A measurement's word, which may yet be a pronoun, or an attribute whose owner goes unsaid.

    `if_living` marks wording that gives a size only to an animal or plant: "it reaches 2 m".
    `named` is given in place of `word` where nothing is left to resolve.
    """

    word: Word = NOTHING
    aspect: str = ""
    role: Role = "own"
    if_living: bool = False
    named: Thing | None = None


@dataclass(frozen=True, slots=True)
class Earlier:
    """The sentence's previous measurement, from which a later one may borrow."""

    mention: Mention
    link: Link


def runs_on(word: Word, earlier: Earlier) -> bool:
    """Whether only "and", "versus" or "in males" lies between the last measurement and here."""
    if word.index < earlier.mention.last.index:
        return True
    between = word.words[earlier.mention.after.index : word.index + 1]
    if between and between[0].lower in ("in", "for"):
        qualifier = between[0].next
        noun = qualifier if qualifier.tag == "CD" else syntax.noun_after(qualifier, articles=True)
        if noun and not noun.measurement:
            between = word.words[noun.index + 1 : word.index + 1]
    marks = [other.lower for other in between]
    if marks[:1] == ["("] and ")" in marks:  # "from $4 billion (in 1929) to"
        between = between[marks.index(")") + 1 :]
    joined = all(other.lower in JOINS or other.lower in _CONTRASTS for other in between)
    return bool(earlier.mention.after) and joined
