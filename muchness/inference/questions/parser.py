"""From a plain question to a call of the client. Every word must be accounted for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from muchness import display
from muchness.config import measures
from muchness.errors import MuchnessError
from muchness.extraction.amounts import BOUNDS_BEFORE, read_amount, read_unit
from muchness.extraction.grammar.english import any_of
from muchness.extraction.measurements import default_grammar
from muchness.inference.quantities.comparing import SIZE
from muchness.inference.questions import wording
from muchness.inference.questions.subjects import Subjects
from muchness.inference.questions.wording import AMOUNT, WORDING, Fit
from muchness.inference.spelling import MAX_WORD_CHARACTERS, near
from muchness.queries import Reader
from muchness.results import Reading, Unanswered

MAX_CHARACTERS = 1000
MAX_LISTED = 30
# For "cat vs dog" or "a nap vs a flight", which name no measure.
UNNAMED = (SIZE, "duration", "speed", "temperature", "time", "currency")
BOUND = re.compile(rf"\b(?:{any_of(BOUNDS_BEFORE)}) $", re.IGNORECASE)
SIDE = re.compile(r"[ -](?:long|tall|high|wide|deep|thick|across)\b(?! (?:for|or)\b)", re.I)
IN_UNIT = re.compile(r"(.+?),? in ([^,]{1,25})")


class Parser:
    def __init__(self, subjects: Subjects, reader: Reader):
        self._subjects, self._reader = subjects, reader

    def read(self, text: str) -> Reading | Unanswered:
        if len(text) > MAX_CHARACTERS:
            raise MuchnessError(f"A question is at most {MAX_CHARACTERS} characters long.")
        text = " ".join(text.encode(errors="replace").decode().replace(AMOUNT, " ").split())
        if len(text) <= MAX_WORD_CHARACTERS and (found := next(self._readings(text), None)):
            return found
        question, mark, reply = text.partition("? ")
        if mark and "?" not in reply and re.match(rf"(?i)({_opening_verbs()}) ", question):
            arguments = {"question": f"{question}?", "reply": reply}
            return Reading("answer", arguments, f"whether “{reply}” means yes or no")
        if re.fullmatch(r"[\w-]{1,40}", word := wording.tidied(text)):
            spelt = near(self._reader, word, "Noun") + near(self._reader, word, "Adjective")
            reason = f"The graph holds no scale and no quantity for “{word}”."
            return Unanswered(text, reason, list(dict.fromkeys(spelt or WORDING["examples"])))
        reason = "That is not a question of amount or strength in a wording that muchness knows."
        return Unanswered(text, reason, list(WORDING["examples"]))

    def _readings(self, text: str) -> Iterator[Reading]:
        for tidy, amount, unit in _variants(text):
            for fit in wording.fits(tidy):
                if found := self._reading(fit, amount):
                    if shown := _unit(unit or fit.unit, found):
                        yield replace(found, unit=shown)
                    elif not unit:
                        yield found

    def _reading(self, fit: Fit, amount: str) -> Reading | None:
        if amount:
            return self._of_amount(fit, amount)
        if fit.intent == "like":
            return self._like_a_thing(fit)
        if fit.intent == "order":
            return self._order(fit)
        if fit.intent == "quantity":
            return self._quantity(fit)
        return self._about(fit) if fit.intent == "about" else self._of_adjective(fit)

    def _quantity(self, fit: Fit) -> Reading | None:
        if fit.unit:
            if not (unit := read_unit(fit.unit)):
                return None
            named = [m.name for m in measures.declared().values() if m.dimension == unit.dimension]
            fit = replace(fit, measures=[*fit.measures, named[:1]])
        names = _agreed(fit.measures)
        if not (names and (things := self._things(fit))):
            return None
        if " far " in fit.text and self._subjects.is_extended(things[0]):
            return None  # How far away a thing is, and not how long.
        name = self._subjects.measure_for(things, names)
        said = f"the {_label(name)} of {things[0]}"
        return Reading("quantity", {"word": things[0], "dimension": name}, said)

    def _like_a_thing(self, fit: Fit) -> Reading | None:
        """A thing whose amount is unknown is asked about itself, which says so."""
        if fit.text.startswith("what is the ") and " same " not in fit.text:
            return None
        asked = self._quantity(fit)
        if not (asked and (amount := self._subjects.amount_of(**asked.arguments))):
            return asked
        return Reading("like", {"amount": amount}, f"things of about {asked.text}, {amount}")

    def _order(self, fit: Fit) -> Reading | None:
        subjects, words = self._subjects, fit.things
        if len(words) == 1:  # Adjectives may be parted by spaces alone.
            if fit.measures or subjects.is_known(words[0]) or subjects.is_graded(words[0]):
                return None
            words = words[0].split()
            if not all(map(subjects.is_graded, words)):
                return None
        if not 2 <= len(words) <= MAX_LISTED:
            return None
        rest = re.sub("|".join(map(re.escape, words)), "", fit.text)
        by_strength = wording.speaks_of_strength(rest)
        by_noun = not wording.cues()["noun"].keys().isdisjoint(rest.replace(",", "").split())
        is_adjective = subjects.is_graded if by_strength else subjects.is_adjective
        if not by_noun and any(map(is_adjective, words)) and subjects.could_be_adjectives(words):
            return _ordered(words, None)
        if by_strength or (" than " in rest and not fit.measures):
            return None
        names = _agreed(fit.measures) if fit.measures else UNNAMED
        if not (names and (things := self._things(replace(fit, things=words)))):
            return None
        if not fit.measures and (
            any(map(subjects.is_adjective, things)) or not any(map(subjects.is_known, things))
        ):
            return None
        return _ordered(things, subjects.measure_for(things, names))

    def _of_amount(self, fit: Fit, amount: str) -> Reading | None:
        given = read_amount(amount)
        if fit.measures:
            names = [n for n in _agreed(fit.measures) if _dimension(n) == given.dimension]
            if not names and fit.measures[0] != [SIZE]:
                return None
            if names and names[0] not in (SIZE, given.dimension) and not given.aspect:
                amount = f"{amount} {names[0]}"
        if (things := self._things(fit)) is None:
            return None
        if fit.intent == "like":
            return Reading("like", {"amount": amount}, f"things of about {amount}")
        if fit.intent == "describe":
            head = things[0] if things else None
            said = f"words for {head} of {amount}" if head else f"words for {amount}"
            return Reading("describe", {"amount": amount, "head": head}, said)
        if self._subjects.is_adjective(things[0]):
            return None
        said = f"whether {amount} is plausible for {things[0]}"
        return Reading("check", {"word": things[0], "amount": amount}, said)

    def _of_adjective(self, fit: Fit) -> Reading | None:
        (word,) = fit.things
        if not self._subjects.could_be_adjectives([word]):
            return None
        # What is bigger than tiny is no stronger word for it.
        if fit.measures and not re.search(rf"\b{re.escape(word[:-1])}\w+ than", fit.text):
            return None
        said = (
            f"the scales of {word}" if fit.intent == "scales" else f"{fit.intent} words than {word}"
        )
        return Reading(fit.intent, {"word": word}, said)

    def _about(self, fit: Fit) -> Reading | None:
        subjects, text = self._subjects, fit.things[0]
        # Blazing is a noun too, but no thing.
        if subjects.is_adjective(text) or (
            subjects.is_graded(text) and not subjects.is_extended(text)
        ):
            return self._of_adjective(replace(fit, intent="scales"))
        word = subjects.thing(text)
        if not (word and subjects.is_known(word)):
            return None
        return Reading("quantity", {"word": word}, f"every known amount of {word}")

    def _things(self, fit: Fit) -> list[str] | None:
        things = [thing for text in fit.things if (thing := self._subjects.thing(text))]
        fine = all(self._subjects.moves_so(thing, fit.verb) for thing in things)
        return things if fine and len(things) == len(fit.things) else None


def _variants(text: str) -> Iterator[tuple[str, str, str]]:
    """The text to fit, with the amount or the unit to answer in that was taken out of it."""
    tidy = wording.tidied(text)
    yield tidy, "", ""
    if asked := IN_UNIT.fullmatch(tidy):
        yield asked[1], "", asked[2]
    found = default_grammar().find(text) or default_grammar().alone(text)
    if len(found) > 1:  # One may be a part of the thing's name: a cup of flour.
        found = [one for one in found if not text.startswith(" of ", one.end)]
    if len(found) == 1:
        before, after = text[: found[0].start], text[found[0].end :]
        bound, side = BOUND.search(before), SIDE.match(after)
        start = bound.start() if bound else len(before)
        end = found[0].end + (side.end() if side else 0)
        is_vague = bound and BOUNDS_BEFORE[bound[0].lower().strip()] not in ("above", "below")
        amount = text[len(before) if is_vague else start : end]
        amount = re.sub(r"(?<=\w)-(?=[a-z])", " ", amount)
        try:
            read_amount(amount)
        except MuchnessError:
            return
        yield wording.tidied(f"{text[:start]}{AMOUNT}{text[end:]}"), amount, ""


def _agreed(named: list[list[str]]) -> list[str]:
    """What the firmest word names, if the others allow it: "how long … live", not "far … run"."""
    if not named:
        return []
    first, *others = named
    if first == ["temperature"] and others and _dimension(others[0][0]) == "temperature":
        return others[0]  # At what temperature does it boil?
    return [
        name
        for name in first
        if all(_dimension(name) in map(_dimension, other) for other in others)
    ]


def _ordered(words: list[str], name: str | None) -> Reading:
    measure: dict[str, Any] = {"dimension": name} if name else {}
    by = _label(name) if name else "intensity"
    if len(words) > 2:
        return Reading("rank", {"words": words} | measure, f"{', '.join(words)} in order of {by}")
    a, b = words
    return Reading("compare", {"a": a, "b": b} | measure, f"{a} against {b} in {by}")


def _unit(spelling: str, reading: Reading) -> str | None:
    """The spelling, if amounts of the measure asked for can be shown in it."""
    if spelling and (name := reading.arguments.get("dimension")):
        for form in (spelling, spelling.removeprefix("degrees "), spelling.replace(" ", "_")):
            with suppress(MuchnessError):
                display.amount(_dimension(name), 1.0, form)
                return form
    return None


def _opening_verbs() -> str:
    return f"{WORDING['parts']['is']}|{WORDING['parts']['does']}|has|have|had|am"


def _dimension(name: str) -> str:
    return "length" if name == SIZE else measures.named(name).dimension


def _label(name: str) -> str:
    return name if name == SIZE else measures.named(name).label
