"""Finding where amounts start.

One regular expression passes over the text, and Python sees only the numbers that lead to a unit
or a clock time. The expression may let too much through, but never too little.
"""

import re
from collections.abc import Iterator

from muchness.errors import MuchnessError
from muchness.extraction.grammar import english
from muchness.extraction.grammar.english import WORDS, any_of
from muchness.extraction.grammar.lexicon import Lexicon
from muchness.extraction.grammar.numbers import DENOMINATORS, SCALES, SMALL, VULGAR
from muchness.extraction.grammar.phrases import Phrase, read_clock_phrase, read_phrase

MAX_CANDIDATES = 100_000  # Some 100 MB of Wikipedia in one string.
MAX_PIECES = 16  # Words and runs of digits from the start of a phrase to its first unit.
BELOW_ZERO = ("temperature", "voltage", "length")  # In "minus 5 kg" the word subtracts.
SIGN_WORD = r"(?<!or )\b(?:minus|negative)[ -]"


class Scanner:
    def __init__(self, lexicon: Lexicon):
        self.lexicon = lexicon
        self.candidate = _candidate(lexicon)

    def phrases(self, text: str) -> Iterator[Phrase]:
        """The phrases of a plain text that hold an amount, in order."""
        done = candidates = 0
        spaced = " " + text  # A separator's index in this is its candidate's index in `text`.
        while candidate := self.candidate.search(spaced, done):
            candidates += 1
            if candidates > MAX_CANDIDATES:
                problem = f"The text holds over {MAX_CANDIDATES:,} numbers."
                raise MuchnessError(f"{problem} Split it into documents.")
            start = candidate.start()
            phrase = read_clock_phrase(text, start) if candidate.lastgroup else None
            phrase = phrase or self._read(text, start, done)
            done = phrase.end if phrase else start + 1
            if phrase and phrase.amounts:
                yield phrase

    def _read(self, text: str, start: int, done: int) -> Phrase | None:
        """Reads from the sign or bracket in front of a candidate, where that belongs to it."""
        lead = text[max(done, start - 2) : start]
        if (lead[-1:] == "-" and text[max(0, start - 2) : start - 1] in " ([\n~=/") or (
            lead[-1:] == "(" and english.after(r"[\d.]+ ?(?:±|\+)[^()a-z]{1,20}\)", text, start)
        ):
            start -= 1
        elif lead in ("s ", "s-", "e ") and (sign := english.before(SIGN_WORD, text, start)):
            phrase = read_phrase(self.lexicon, text, sign.start())
            if phrase and any(amount.unit.dimension in BELOW_ZERO for amount in phrase.amounts):
                return phrase
        return read_phrase(self.lexicon, text, start)


def _candidate(lexicon: Lexicon) -> re.Pattern[str]:
    """A separator before a possible amount. It sets a named group if that may be a time.

    Starting on a class of characters, and not on a word boundary, lets `re` skip the insides of
    words. Spelling out the letter cases lets it reject most words by their first letter.
    """
    spelled, named = [*SMALL, "half", "quarter"], list(WORDS["named_times"])
    vague = [f"{word} of" for word in WORDS["vague"]]
    fractions = [*DENOMINATORS, *(f"{word}s" for word in DENOMINATORS)]
    inner = [*SMALL, *SCALES, *fractions, *WORDS["scale_letters"], *WORDS["inside_phrases"]]
    starts = [*_cased([*spelled, *vague, *named, "a ", "an "]), *lexicon.prefixes]
    clock = [*WORDS["day_parts"], *named, "o'clock", "o' clock", "past", "tonight", "utc", "gmt"]
    expression = rf"""
        [\ \n(\[/~≈<>≤≥=+×*,;:"'“‘—|-] (?=[\d.{VULGAR}]|{any_of(starts)})
        (?= (?: (?<!\d[,:/]) (?<![A-Z]-)                       # not inside 1,500 or F-16
                (?!{{year}}(?:s|\ in|['"])|\d*1st)             # not 1970s, 1970 in, 21st
                (?:\.?\d{{1,24}}+(?!\d) | [{VULGAR}])
              | (?:a|an|A|An|AN)(?=\ (?!\d))
              | (?<![a-rt-z]-) {any_of(_cased(spelled))}\b     # minus-five, not second-half
            )
            (?i:
                (?> [-+±×*·⋅^/~(){{}},.\ ]{{0,4}}+ (?<![.]\ )
                    (?:[\d{VULGAR}⁰-⁻¹²³]{{1,24}}+ | {any_of(inner)}(?![a-z]))
                ){{0,{MAX_PIECES}}}?
                (?: (?: :\d\d | \ ?{any_of(clock)}(?![a-z]) | (?<=\d{{4}})\ ?h
                      | \ minutes\ (?:past|after|to|before)
                      | \ (?:\w+\ ){{1,2}}{any_of(WORDS["day_phrases"])} ) (?P<clock>)
                  | [+)]?[\s-]{{0,2}}+ (?!in\ (?:the|an?|\d{{4}})\b) {{modifier}}?
                    (?: {lexicon.spelling}(?![a-wyz]) | {any_of(WORDS["powers"])} )
                )
            )
          | {any_of(lexicon.prefixes)}\ ?-?\.?\d
          | {any_of(_cased(vague))}\b
          | {any_of(_cased(named))}\b (?P<named>)
        )"""
    return re.compile(english.expand(expression), re.VERBOSE)


def _cased(words: list[str]) -> list[str]:
    return [form for word in words for form in (word, word.capitalize(), word.upper())]
