"""What doing something lasts, costs and reaches."""

from dataclasses import replace

from muchness.config.dimensions import DAY
from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.cues import Mention
from muchness.extraction.attribution.links import Earlier, Link
from muchness.extraction.attribution.phrases import Thing
from muchness.extraction.lemmas import is_verb, lemma
from muchness.extraction.trees import NOTHING, Word
from muchness.extraction.word_lists import WORDS

# The verbs of "it takes an hour to cook" and "parking costs $4".
_SPENDING = {"duration": ("take", "spend", "require", "allow"), "currency": ("cost", "spend")}
# From a noun of action to its verb: isolation, mixing, usage.
_DERIVED = {"ation": ("ate", "", "e"), "ing": ("", "e"), "age": ("e",)}
_ACHIEVING = WORDS.making_verbs | {"write", "shoot"}


def activity(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "slept for eight hours", "walked 5 km" and "it costs $40 to park"."""
    if (
        (process := process_before(found))
        and found.before.lower == "for"
        and found.dimension == "duration"
    ):
        return Link(process)
    if found.dimension == "duration" and (event := _event(found.before)):
        return Link(event)
    in_prison = found.after.lower == "in" and found.after.next.lower in ("prison", "jail")
    if found.dimension == "duration" and in_prison and found.before.lemma != "spend":
        return Link(named=Thing("prison sentence", ("sentence",)))
    if found.before.lemma == "spend" and found.after.next.lower in WORDS.confinements:
        return Link(found.after.next) if found.dimension == "duration" else None
    verb = _spent_on(found) or _lasting(found) or _covering(found)
    if syntax.as_verb(verb) in WORDS.making_verbs and verb.previous.lower == "to":
        made = verb.child("dobj") or syntax.subject(found.before)  # "cost $9 million to build"
        if found.dimension == "currency":
            return Link(made) if made.pos == "noun" else None
    if performed := carried_out(verb):
        return performed
    linked = doing(verb) if verb else None
    if linked and found.dimension == "duration" and not _is_brief(found):
        return replace(linked, aspect="period")  # "Worked for ten years" is not one spell of work.
    return linked


def _event(before: Word) -> Word:
    """As in "the fair took place over four days" and "after exposure to light for an hour"."""
    if before.lower == "place" and before.previous.lemma == "take":
        return syntax.subject(before.previous)
    if before.lower == "in" and before.previous.lower == "completed":
        return syntax.subject(before.previous) if syntax.is_passive(before.previous) else NOTHING
    if before.lower == "for" and not syntax.verb_before(before):
        earlier = before.words[max(before.index - syntax.MAX_CLAUSE_WORDS, 0) : before.index]
        opened = (
            word for word in earlier if syntax.before_phrase(word).lower in ("after", "following")
        )
        return next(filter(is_a_process, opened), NOTHING)
    return NOTHING


def process_before(found: Mention) -> Word:
    """The noun of "incubation for an hour" and of "incubation at 37 °C for an hour"."""
    noun = found.before.previous
    noun = noun.at(-2) if noun.measurement and noun.previous.lower == "at" else noun
    is_process = noun.lemma in WORDS.processes or (is_a_process(noun) and noun.dep != "pobj")
    return noun if is_process else NOTHING


def is_a_process(noun: Word) -> bool:
    if noun.tag != "NN" or not noun.text.islower():
        return False
    ends = filter(noun.lower.endswith, _DERIVED)
    stems = (noun.lower.removesuffix(end) + stem for end in ends for stem in _DERIVED[end])
    return noun.lemma in WORDS.processes or any(map(is_verb, stems))


def carried_out(verb: Word) -> Link | None:
    """The reaction of "the reaction was performed at 37 °C", where the verb says nothing."""
    is_light = verb.lemma in ("perform", "conduct", "carry") and syntax.is_passive(verb)
    return Link(syntax.subject(verb)) if is_light else None


def doing(verb: Word) -> Link | None:
    """A link to a verb, unless it names no activity by itself."""
    inflected = verb.lower.endswith(("ing", "ed"))
    name = lemma(verb.lower, "VBG") if inflected else verb.lemma
    name = name if is_verb(name) else name.removeprefix("pre-").removeprefix("re-")
    particle = verb.child("prt")
    phrase = f"{name} {particle.lower}" if particle else name
    if phrase in WORDS.empty_verbs or name in WORDS.instant_verbs or not is_verb(name):
        return None
    return Link(named=Thing(phrase, pos="verb"), role="activity")


def _is_brief(found: Mention) -> bool:
    assert found.word.measurement
    return found.word.measurement.value <= DAY


def _lasting(found: Mention) -> Word:
    if found.dimension != "duration":
        return NOTHING
    before = found.before
    if before.lower in WORDS.sequence_words and before.previous.lower == "the":
        before = before.at(-2)  # "for the next ten years"
    if before.lower == "of" and before.previous.lemma in WORDS.spells:  # "for a period of"
        before = syntax.before_phrase(before.previous)
        before = before if before.lower in ("for", "over") else NOTHING
    elif before.lemma in ("sentence", "jail", "imprison") and before.pos == "verb":
        return before
    elif before.lower in ("in", "within") and before.head.lemma in _ACHIEVING:
        is_first = any(word.lower == "first" for word in before.words)  # "the first in ten years"
        return before.head if before.head.tag in ("VBD", "VBN") and not is_first else NOTHING
    elif before.lower != "for":
        verb = syntax.verb_before(found.word)
        # "Simmer 20 minutes", "served two years", "bake in a hot oven from 1 to 2 hours".
        is_bare = verb is found.before or (before.next.lower == "from" and _is_brief(found))
        return verb if is_bare and syntax.as_verb(verb) in WORDS.lasting_verbs else NOTHING
    if not before or before.previous.lower in WORDS.not_durative:
        return NOTHING
    verb = syntax.verb_before(before)
    fronted = before.index < before.head.index
    is_step = syntax.is_passive(before.head) and _is_brief(found)  # Of a method or a recipe.
    trusted = fronted or is_step or before.head.lemma in WORDS.lasting_verbs
    if not verb and before.head.pos == "verb" and trusted:
        return before.head  # "For ten years, she led…"
    if syntax.as_verb(verb) in ("let", "allow", "leave"):  # "Let it stand for an hour"
        following = verb.words[verb.index + 1 : before.index]
        return next((word for word in following if word.lower in WORDS.lasting_verbs), NOTHING)
    # Word order and the parse must agree, unless the verb is one that is often timed.
    agreed = verb is before.previous or verb is before.head
    agreed |= verb.tag in ("VBG", "VBN") and any(aux.lemma == "have" for aux in verb.children)
    agreed |= verb.tag == "VBN" and _is_brief(found)
    return verb if agreed or syntax.as_verb(verb) in WORDS.lasting_verbs else NOTHING


def _covering(found: Mention) -> Word:
    verb = found.before.previous if found.before.lower == "for" else found.before
    if found.dimension == "length" and found.aspect is None and verb.pos == "verb":
        return verb if verb.lemma in WORDS.travel_verbs else NOTHING
    return NOTHING


def _spent_on(found: Mention) -> Word:
    spending = found.before.previous if found.before.tag in ("PRP", "NNP") else found.before
    purpose = found.after.next if found.after.lower == "to" else NOTHING
    purpose = purpose.next if purpose.tag == "RB" else purpose
    if syntax.as_verb(spending) not in _SPENDING.get(found.dimension, ()):
        # A recipe's "20 minutes to boil the beans" has no verb before it.
        is_note = found.dimension == "duration" and not found.before.lower.isalpha()
        return purpose if is_note and purpose.lower in WORDS.lasting_verbs else NOTHING
    if spending.lower == "allowed":  # The time is a limit.
        return NOTHING
    if purpose and spending.lemma != "spend":
        return purpose if purpose.tag in ("VB", "NN") else NOTHING
    gerund = found.after if spending.lemma == "spend" else spending.previous
    return gerund if gerund.lower.endswith("ing") else NOTHING
