"""Whose length, weight or speed a sentence gives."""

from dataclasses import replace

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.cues import Mention
from muchness.extraction.attribution.links import JOINS, Earlier, Link, runs_on
from muchness.extraction.lemmas import lemma
from muchness.extraction.trees import Word
from muchness.extraction.word_lists import WORDS

_ABSTRACT = ("ence", "ance", "tion", "sion", "ity")
POINTS = {"melt": "melting point", "boil": "boiling point"}


def owner(noun: Word, found: Mention, earlier: Earlier | None) -> Link:
    """The owner of a length, a weight or the like."""
    aspect = found.aspect or found.vocabulary.attributes[noun.lemma]
    start = syntax.before_phrase(noun)
    modifiers = noun.words[start.index + 1 : noun.index]
    if noun.lemma == "point":  # Only "melting point" and "boiling point" are attributes.
        aspect = POINTS.get(lemma(modifiers.pop().lower, "VBG"), "") if modifiers else ""
        if not aspect:
            return Link(role="unknown")
    if any(word.lower in WORDS.foreign_modifiers for word in modifiers):
        return Link(role="unknown")
    if any(word.lower in WORDS.young_words for word in modifiers):
        return Link(role="young")
    left = noun.at(-2 if noun.lemma == "point" else -1)
    if (left.lower, noun.lemma) == ("wing", "span"):
        aspect = "wingspan"
    elif noun.lemma == "time":  # "Cooking time" is a thing itself, and a bare "time" is no one's.
        return Link(noun)
    elif left.pos == "noun" and left.lower not in WORDS.neutral_modifiers:
        # Neither "coherence length" nor "hospital costs" measures its first word.
        abstract = found.dimension in ("length", "mass") and left.lower.endswith(_ABSTRACT)
        return Link(role="unknown") if abstract or noun.lower == "costs" else Link(left, aspect)
    if noun.next.lower in ("of", "for") or (noun.next.lower == "in" and noun.dep == "nsubj"):
        named = syntax.noun_after(noun.at(2), articles=True)
        if (
            named
            and named.lower not in ("wild", "captivity")
            and not noun.index < found.word.index < named.index
        ):
            return Link(named, aspect)
    if noun.lemma in ("price", "cost") and found.after.lower == "for":  # "a price of $9 for a lamp"
        named = syntax.noun_after(found.after.next, articles=True)
        if named.pos == "noun":
            return Link(named)
    if noun.next.lower in ("covered", "occupied") and noun.at(2).lower == "by":
        return Link(syntax.noun_after(noun.at(3), articles=True), aspect)
    if named := noun.child("poss"):
        return Link(noun.head.head if named.lower == "whose" else named, aspect)
    continues = start.lower in JOINS and noun.dep != "nsubj"
    if continues and earlier and earlier.link.role == "own" and runs_on(start, earlier):
        return Link(earlier.link.word, aspect)
    return replace(_holder(noun, start, found), aspect=aspect)


def _holder(noun: Word, start: Word, found: Mention) -> Link:
    """Who has an attribute: "X has a mass of", "X, with a mass of", "X runs at a speed of"."""
    while start.lower in ("and", ",") and noun.dep == "conj" and noun.head.pos == "noun":
        noun = noun.head
        start = syntax.before_phrase(noun)
    labelled = syntax.before_brackets(start.previous)
    if start.lower == "," and noun.next.lower == ":" and labelled.tag == "NNP":
        return Link(labelled)  # "Gough Island, area: 91 km2"
    if start.lower == "with" and noun.tag == "NNS" and noun.next.tag == "VBG":
        return Link(role="unknown")  # "…, with prices ranging from"
    if start.lower == "with":
        left = syntax.before_brackets(start.previous)
        opening = syntax.before_brackets(left.previous)  # "The park (Elk Island), with an area of"
        if left.lower == "," and opening.pos == "noun" and not syntax.before_phrase(opening):
            return Link(opening)
        if left.dep == "pobj" and left.head.lower in ("along", "through", "across", "near", "from"):
            return Link(role="unknown")
        if left.dep == "pobj" and left.tag == "NNP":  # "is a city in Wales with an area of"
            subject = syntax.clause_subject(start)
            return Link(subject) if subject.head.lemma == "be" else Link(role="unknown")
        if start.head.pos == "noun" and start.previous.lower != ",":
            return Link(start.head)
        if left.pos == "noun" and start.head.lemma != "be":
            return Link(left)
        if (taken := start.head.child("dobj")) and not taken.measurement:
            return Link(role="unknown")  # "throws a ball up with a speed of…"
        return Link(syntax.clause_subject(start))
    if start.lower in ("of", "(") and start.previous.pos == "noun" and noun.next.lower != "of":
        return Link(start.previous)
    if start.lower == "of" and start.previous.lower == "capable":
        return Link(capable_one(start.previous))
    if start.lower in ("at", "to") or start.lower in WORDS.hedges:
        verb = syntax.before_hedges(start.next if start.lower != "at" else start)
        moves = found.dimension == "speed" and start.head.lemma in WORDS.motion_verbs
        if moves or (start.lower == "to" and syntax.as_verb(verb) in ("grow", "rise", "reach")):
            return Link(syntax.subject(start.head if moves else verb))
        if start.lower == "to" and syntax.as_verb(verb) in WORDS.having_verbs:  # "attains to"
            return Link(syntax.subject(verb))
        verb = syntax.verb_before(start)
        if (
            noun.lemma in ("cost", "price")
            and verb.lemma in WORDS.making_verbs | WORDS.trading_verbs
        ):
            return Link(syntax.acted_on(verb))
        if noun.lemma == "cost" and start.head.tag == "VBN":
            return Link(syntax.subject(start.head))
        return Link(role="altitude" if noun.lemma in ("height", "depth") else "condition")
    if syntax.as_verb(start) in WORDS.having_verbs:
        if start.lemma != "have" and noun.lemma == "depth":
            return Link(role="altitude")
        return Link(syntax.subject(start))
    if noun.dep in ("nsubj", "nsubjpass") or start.lower in ("", ";", "--", ":"):
        return Link(noun, if_living=True)
    return Link(role="unknown")


def capable_one(adjective: Word) -> Word:
    left = adjective.previous
    return left if left.pos == "noun" else syntax.clause_subject(adjective)
