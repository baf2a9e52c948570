"""Measurements that a verb gives to its subject."""

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.cues import Mention
from muchness.extraction.attribution.links import JOINS, Earlier, Link, runs_on
from muchness.extraction.attribution.owners import owner
from muchness.extraction.trees import NOTHING, Word
from muchness.extraction.word_lists import ATTRIBUTES, WORDS

_VERB_ASPECTS = {
    ("length", "stand"): "height",
    ("length", "stretch"): "length",
    ("length", "span"): "span",
    ("duration", "live"): "lifespan",
}


def predicate(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "lions weigh 190 kg", "it is 2 m long", "its length varies from 2 to 3 m"."""
    verb, dimension = found.before, found.dimension
    preposition = ""
    if verb.lower in ("at", "for", "as") and verb.previous.lower != "such":
        preposition, verb = verb.lower, syntax.before_hedges(verb)
        if dimension == "speed" and verb.pos != "verb":  # "heading towards the Earth at"
            moving = syntax.verb_before(found.before)
            verb = (
                moving if moving.lemma in WORDS.motion_verbs and not moving.child("dobj") else verb
            )
        if dimension == "temperature" and verb.lower in WORDS.warmths:  # "is lukewarm at 35 °C"
            verb = verb.head
        if (dimension, verb.lower) == ("duration", "valid"):
            return Link(syntax.subject(verb.previous))
        if dimension == "time" and verb.pos != "verb":  # "kicked off at", "aired on Sunday at"
            verb = syntax.verb_before(found.before)
            if verb.child("dobj") or verb.lemma == "be":
                return None
    action = syntax.as_verb(verb) if verb.lower != "weight" else ""
    if dimension == "currency" and (
        verb.lower == "worth" or (action, preposition) == ("sell", "for")
    ):
        left = verb.at(-2) if verb.previous.lower == "," else verb.previous
        if left.pos == "noun":
            return Link(syntax.portion_of(left) if left is verb.previous else left)
        return Link(syntax.subject(verb)) if left.tag[:2] in ("VB", "RB", "MD", "WD") else None
    if verb.previous.tag in ("DT", "PRP$") and verb.previous.lower in (
        "the",
        "his",
        "its",
        "their",
    ):
        return None  # "the last ten days"
    if verb.pos != "verb" and syntax.before_phrase(verb).tag == "IN":
        return None
    specific = action in found.vocabulary.verbs
    specific |= dimension == "speed" and action in WORDS.motion_verbs
    general = action in WORDS.linking_verbs
    specific &= verb.lower != "taken"
    if not (specific or general or action in WORDS.extent_verbs | WORDS.change_verbs):
        return None
    subject = _subject(verb, earlier)
    if not subject or (subject.index > found.word.index and verb.tag not in ("VBG", "VBN")):
        return None
    if not (specific or general or (found.aspect is not None and action in WORDS.extent_verbs)):
        if (dimension, action) == ("duration", "run") and subject.tag == "NN":
            return Link(subject)
        routed = dimension == "length" and subject.lemma in WORDS.routes
        if routed and action in ("run", "flow", "extend"):
            return Link(subject, "length")
        is_sum = dimension == "currency" and subject.lemma in WORDS.sums
        return Link(subject) if is_sum and action in ("stand", "peak") else None
    if subject.lemma in found.vocabulary.attributes:
        return owner(subject, found, earlier)
    if subject.lemma in ATTRIBUTES:
        return None
    if found.aspect is not None:
        return Link(subject, found.aspect)
    return _unnamed_aspect(found, subject, action, preposition)


def _unnamed_aspect(found: Mention, subject: Word, action: str, preposition: str) -> Link | None:
    """A predicate without "long" or "in weight", which only some verbs make a property."""
    dimension = found.dimension
    if dimension == "currency" and (subject.lemma in WORDS.sums or action in ("total", "amount")):
        return Link(subject)
    if action == "be" and dimension != "temperature" and bool(preposition) != (dimension == "time"):
        return None
    if action == "live" and (subject.tag == "NNP" or subject.lower in ("he", "she", "i", "we")):
        return None
    if action == "continue" and (
        subject.tag not in ("NN", "NNS") or subject.lemma in WORDS.persons
    ):
        return None
    if action == "grow" and "to" not in (found.before.next.lower, found.before.at(2).lower):
        return None
    purpose = found.after.lower == "to" and found.after.next.lower not in ("complete", "finish")
    is_doer = subject.tag == "NNP" or subject.lemma in WORDS.persons
    if action == "take" and (subject.lower == "it" or is_doer or purpose):
        return None
    if action == "cost" and (subject.lower, found.after.lower) == ("it", "to"):
        return None
    if action in ("be", "stand", "grow"):  # "The box is 5 kg." is plain only if it ends there.
        vague = dimension in ("length", "mass") and found.after.lower not in ("", ".", ",", "and")
    else:
        vague = dimension != "speed" and action not in found.vocabulary.verbs
    return Link(subject, _VERB_ASPECTS.get((dimension, action), ""), if_living=vague)


def _subject(verb: Word, earlier: Earlier | None) -> Word:
    """A verb's subject. In "is 2 m long and weighs 5 kg" the first measurement has found it."""
    if earlier and earlier.link.role == "own" and earlier.link.word:
        shares = verb.previous.lower in JOINS and runs_on(syntax.before_hedges(verb), earlier)
        said_of = earlier.link.word
        if shares and said_of.index < earlier.mention.word.index and said_of.dep != "poss":
            return said_of if said_of.lemma not in ATTRIBUTES else NOTHING
    return syntax.subject(verb)
