"""The levels between which a sum or an attribute moves."""

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.cues import Mention
from muchness.extraction.attribution.links import Earlier, Link
from muchness.extraction.attribution.owners import owner
from muchness.extraction.trees import NOTHING, Word
from muchness.extraction.word_lists import WORDS


def level(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "exports fell 9% to $2 billion" and "they cut the tram's speed to 30 km/h"."""
    preposition = found.before.next
    if preposition.lower not in ("from", "to"):
        return None
    moved = _moved(found.before)
    if moved.lemma in found.vocabulary.attributes and moved.lemma != "time":
        return owner(moved, found, earlier)
    if found.dimension == "duration":
        return Link(moved) if moved.lemma in WORDS.tenures else None
    return Link(moved) if found.dimension == "currency" and moved.lemma in WORDS.sums else None


def _moved(before: Word) -> Word:
    verb = syntax.verb_before(before.next)
    if syntax.as_verb(verb) not in WORDS.level_verbs:
        return NOTHING
    moved = verb.child("dobj")
    if moved and not moved.measurement and moved.lower not in ("%", "percent", "cent"):
        return moved
    return syntax.subject(verb)
