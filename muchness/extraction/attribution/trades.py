"""What a thing is bought, sold or made for, and when it is done."""

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.cues import Mention
from muchness.extraction.attribution.links import Earlier, Link
from muchness.extraction.attribution.phrases import Thing
from muchness.extraction.trees import NOTHING, Word
from muchness.extraction.word_lists import WORDS


def trade(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "bought a lamp for $9", "paid $9 for a lamp" and "ate lunch at noon"."""
    noun, preposition = found.before.previous, found.before.lower
    if found.dimension == "currency" and found.before.lower == "fined":
        return Link(named=Thing("fine"))
    if (found.dimension, preposition) == ("time", "at"):
        if noun.dep == "dobj" and noun.head.lemma in WORDS.timing_verbs:
            return Link(syntax.subject(noun.head) if noun.lower == "place" else noun)
    elif found.dimension == "currency" and (price := _for(found.before)):
        verb = syntax.verb_before(price)
        if syntax.as_verb(verb) in WORDS.trading_verbs | WORDS.making_verbs:
            return Link(syntax.acted_on(verb))
    elif (found.dimension, found.before.lemma, found.after.lower) == ("currency", "pay", "for"):
        bought = syntax.noun_after(found.after.next, articles=True)
        return Link(bought) if bought.pos == "noun" else None
    return None


def _for(before: Word) -> Word:
    """The "for" of "for $9" and of "for the tidy sum of $9"."""
    if before.lower == "of" and before.previous.lemma in ("sum", "total", "high", "record"):
        before = syntax.before_phrase(before.previous)
    return before if before.lower == "for" else NOTHING
