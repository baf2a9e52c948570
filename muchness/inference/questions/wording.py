"""The forms of questions.yaml that a text fits, whole. This needs no graph."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count

from muchness.config import measures, packaged

WORDING = packaged("questions.yaml")
AMOUNT = "§"  # Stands where an amount was.
CUES = ("noun", "verb", "outdoes", "adjective", "comparative", "superlative")
SLOT = re.compile(r"\{([a-z]+)\}")
_NUMERAL = "|".join(WORDING["numerals"])
_WORD = rf"(?!(?:{'|'.join(WORDING['function_words'])}|{_NUMERAL})(?![\w'-]))[^\s,§()]+"
_PLAIN = rf"(?:(?:{'|'.join(WORDING['plain'])}) ){{0,3}}"
_COUNT = rf"(?:(?:{_NUMERAL}) (?=\w+ of ))?"
THING = rf"{_PLAIN}{_COUNT}{_WORD}(?: {_WORD}){{0,4}}?(?: ?\([^()]+\))?"
PLAIN = re.compile(_PLAIN)
PARTING = re.compile(r",? (?:and|or|vs|versus|with|to|against|compared (?:to|with)) |, ")
OPENER = re.compile(rf"^(?:(?:{'|'.join(WORDING['openers'])}),? )+")
CLOSER = re.compile(rf"(?:,? (?:{'|'.join(WORDING['closers'])})){{1,3}}$")
ASIDE = re.compile(rf"\b(?:{'|'.join(WORDING['asides'])}) | (?:{'|'.join(WORDING['asides'])})$")


@dataclass(frozen=True)
class Fit:
    """`measures` has, for each word that names one, those it may name: the firmest word first."""

    intent: str
    text: str
    things: list[str]
    measures: list[list[str]]
    verb: str
    unit: str


def tidied(text: str) -> str:
    """Lower case, without courtesies, and with commas as the only marks between words."""
    text = re.sub(r"[\"“”`]|(?<!\w)'|(?<!s)'(?!\w)", "", text.lower().replace("’", "'"))
    text = re.sub(r"\b(vs|approx)\.", r"\1", text)
    text = re.sub(r"\s*(?:[,;:?!—–]|\.(?!\w)| - )[\s,;:?!.]*", ", ", text)
    text = re.sub(r"\b(what|which|who|when|how \w+)'s\b|\b(what)s\b", r"\1\2 is", text)
    text = ASIDE.sub("", " ".join(text.split()).strip(", "))
    return CLOSER.sub("", OPENER.sub("", text))


def fits(text: str) -> Iterator[Fit]:
    for intent, entries in WORDING["forms"].items():
        for entry in entries:
            form, means = (entry, None) if isinstance(entry, str) else entry.values()
            if ("{amount}" in form) != (AMOUNT in text) or not _may_fit(form, text):
                continue
            if not (found := _compiled(form).fullmatch(text)):
                continue
            slots = defaultdict(list)
            for name, words in found.groupdict().items():
                if words:
                    slots[name.partition("_")[0]].append(words)
            things = [*slots["a"], *slots["b"]]
            things += [item for items in slots["list"] for item in PARTING.split(items)]
            if all(re.fullmatch(THING, thing) for thing in things):
                named = [cues()[cue][words] for cue in CUES for words in slots[cue]]
                verb, unit = "".join(slots["verb"][:1]), "".join(slots["unit"])
                yield Fit(intent, text, things, [[means]] if means else named, verb, unit)


def _may_fit(form: str, text: str) -> bool:
    """Whether the text has what the form cannot do without. Most forms are then never compiled."""
    return all(_compiled(need).search(text) for need in _needs(form))


@cache
def _needs(form: str) -> list[str]:
    """The form's words, slots and groups that are not optional and hold no thing."""
    pieces, depth = [""], 0
    for letter in form:
        if not depth and letter in " (":
            pieces.append("")
        depth += (letter == "(") - (letter == ")")
        pieces[-1] += letter
        if not depth and letter == "|":
            return []
    needed = (
        piece.strip() for piece in pieces if not re.search(r"\?|\{(a|b|list|unit|0.*)\}", piece)
    )
    return sorted(filter(None, needed), key=lambda piece: ("{" in piece, len(piece)))


def speaks_of_strength(text: str) -> bool:
    return _compiled(r"\b({strong}|strong|weak|intensity|strength)\b").search(text) is not None


def bare(thing: str) -> str:
    """Without its article, and words such as "typical"."""
    return PLAIN.sub("", thing, count=1) or thing


@cache
def cues() -> dict[str, dict[str, list[str]]]:
    """For each class of word, the measures that each of its words may name."""
    found: dict[str, dict[str, list[str]]] = {cue: defaultdict(list) for cue in CUES}

    def add(cue: str, words: Iterable[str], name: str) -> None:
        for word in words:
            found[cue][word].append(name)

    for word, measure in measures.by_word().items():
        if word not in WORDING["not_nouns"]:
            add("noun", [word, f"{word}s"], measure.name)
    for name, entry in WORDING["measures"].items():
        add("noun", entry.get("nouns", ()), name)
        add("outdoes", entry.get("outdoes", ()), name)
        for verb in entry.get("verbs", ()):
            add("verb", _conjugated(verb), name)
        for word in entry.get("adjectives", ()):
            stems = {word, word + word[-1], word.removesuffix("e"), re.sub("e?y$", "i", word)}
            most = [*(f"{stem}est" for stem in stems), f"most {word}", f"least {word}"]
            add("adjective", [word], name)
            add("comparative", [*(f"{s}er" for s in stems), f"more {word}", f"less {word}"], name)
            add("superlative", [*most, *(f"the {words}" for words in most)], name)
    return found


def _conjugated(verb: str) -> list[str]:
    """Some of these are no words, which does no harm."""
    head, space, rest = verb.partition(" ")
    forms = (head, f"{head}s", f"{head}es", f"{head[:-1]}ies", f"{head.removesuffix('e')}ing")
    return [form + space + rest for form in forms]


@cache
def _compiled(form: str) -> re.Pattern[str]:
    slots = {cue: "|".join(sorted(words, key=len, reverse=True)) for cue, words in cues().items()}
    slots |= {"a": THING, "b": THING, "list": "[^§]+?", "unit": "[^§,]{1,25}?", "amount": AMOUNT}
    numbers = count()

    def expanded(text: str) -> str:
        return SLOT.sub(filled, text.replace(" ", "(?:,? )"))

    def filled(slot: re.Match[str]) -> str:
        if slot[1] in slots:
            return f"(?P<{slot[1]}_{next(numbers)}>{slots[slot[1]]})"
        return f"(?:{expanded(WORDING['parts'][slot[1]])})"

    return re.compile(expanded(form))
