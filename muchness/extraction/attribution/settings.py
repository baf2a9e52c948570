"""The temperature that a thing is set, served or kept at, or that something is done at."""

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.activities import carried_out, doing, process_before
from muchness.extraction.attribution.cues import Mention
from muchness.extraction.attribution.links import Earlier, Link
from muchness.extraction.attribution.owners import POINTS
from muchness.extraction.attribution.phrases import Thing
from muchness.extraction.trees import NOTHING, Word
from muchness.extraction.word_lists import WORDS


def setting(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "preheat the oven to 350 °F", "stout is served at 12 °C" and "wax melts at 60 °C"."""
    if found.dimension != "temperature":
        return None
    preposition = _preposition(found)
    left = preposition.previous
    left = left.previous if left.lower in ("temperature", "set", "preheated") else left
    # The parser seldom takes "oven" for a noun in a recipe, so these go by their spelling.
    for word in (left, found.after):
        if word.lower in WORDS.heaters:
            return Link(named=Thing(word.lower))
    if found.before.lower == "at" and (process := process_before(found)):
        return Link(process)
    if preposition.lower == "at" and left.lower in WORDS.fluids and left.dep != "pobj":
        return Link(left)
    if preposition.lower == "at" and (point := POINTS.get(syntax.as_verb(left))):
        is_statement = left.lower.endswith("s") or left.tag == "VBP"  # "Boil at" is a command.
        if is_statement:
            return Link(syntax.subject(left), point)
    verb = syntax.verb_before(preposition)
    action = syntax.as_verb(verb)
    if action in (WORDS.keeping_verbs if preposition.lower == "at" else WORDS.heating_verbs):
        treated = syntax.acted_on(verb)
        if treated.pos == "noun":
            return Link(treated)
    is_process = action in WORDS.heating_verbs or action in WORDS.process_verbs
    is_process |= syntax.is_passive(verb) and verb is preposition.head
    return (carried_out(verb) or doing(verb)) if is_process and preposition.lower == "at" else None


def _preposition(found: Mention) -> Word:
    """The "at" or "to" before the measurement, or before "a temperature of"."""
    before = found.before
    if before.lower == "of" and before.previous.lemma == "temperature":
        before = syntax.before_phrase(before.previous)
    if before.lower in ("at", "to"):
        return before
    return before.next if before.next.lower == "to" else NOTHING  # `before` skips a "to".
