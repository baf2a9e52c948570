"""What the graph knows of the words in a question: whether they name things, and of what kind."""

import re
from collections.abc import Sequence

from muchness import display
from muchness.english import word_classes
from muchness.inference.intensity.best import BestMethod
from muchness.inference.quantities.answers import Quantities
from muchness.inference.quantities.comparing import SIZE
from muchness.inference.quantities.senses.resolver import THINGS, split
from muchness.inference.questions.wording import WORDING, bare

EXTENDED = THINGS | {"person", "location", "quantity"}  # Long in space, and not in time.
COUNTED = re.compile("an? ")


class Subjects:
    def __init__(self, quantities: Quantities, intensity: BestMethod):
        self._quantities, self._intensity = quantities, intensity
        self._resolver = quantities.resolver

    def thing(self, phrase: str) -> str | None:
        """A noun with its modifiers, or a word that may be a misspelt one. Never a clause."""
        text = bare(phrase)
        words = split(text)[0].split()
        if senses := self._resolver.senses(" ".join(words)):
            # Iron is a metal, and an iron is made of it.
            is_made = senses[0].category == "substance" and COUNTED.match(phrase)
            made = is_made and any(m.category == "artifact" for m in self._resolver.likely(text))
            return f"{text} (artifact)" if made and not split(text)[1] else text
        if "of" in words:
            _, _, rest = text.partition(" ")
            portion = rest if self._quantities.modifiers.stated(words[0]) else text
            return text if self._quantities.portions.read(portion) else None
        if re.search(r"\d|'s?\b|s' ", text):
            return None
        if not (ending := self._resolver.ending(" ".join(words))):
            is_misspelt = len(words) == 2 and not word_classes.is_listed(words[1])
            return text if len(words) == 1 or is_misspelt else None
        if any(word_classes.tag(word) in ("JJR", "JJS") for word in words[:-1]):
            return None  # The heaviest animal is no typical one.
        nouns = [w for w in words[: -len(ending.split())] if not self._quantities.is_adjective(w)]
        is_clause = nouns and any(map(self._is_verb, [*nouns, ending]))
        return None if is_clause else text

    def is_known(self, text: str) -> bool:
        """A noun, or a phrase that ends in the name of a concrete thing."""
        ending = self._resolver.ending(text)
        return bool(self._resolver.senses(text) or (ending and self.is_extended(ending)))

    def is_extended(self, thing: str) -> bool:
        return self._category(thing) in EXTENDED

    def amount_of(self, word: str, dimension: str) -> str | None:
        """A thing's typical amount as a person would type it, with its aspect: "2 m height"."""
        found = self._quantities.quantity(word, "length" if dimension == SIZE else dimension)
        if found.median is None:
            return None
        return f"{display.amount(found.dimension, found.median)} {found.aspect or ''}".strip()

    def is_graded(self, phrase: str) -> bool:
        return bare(phrase) == phrase and bool(self._intensity.scales(phrase))

    def is_adjective(self, phrase: str) -> bool:
        """Whether it is an adjective or an adverb more often than it is a noun."""
        if self._quantities.is_adjective(phrase):
            return True
        return not self._resolver.senses(phrase) and self.is_graded(phrase)

    def could_be_adjectives(self, phrases: Sequence[str]) -> bool:
        """Each is on a scale or, like a misspelt word, is no noun either."""
        return all(
            self.is_graded(text)
            or self.is_adjective(text)
            or not (" " in text or self._resolver.senses(text))
            for text in phrases
        )

    def moves_so(self, thing: str, verb: str) -> bool:
        """A dog's speed is not that at which it swims."""
        classes = next((c for way, c in WORDING["movers"].items() if verb[:2] == way[:2]), None)
        noun = thing if self._resolver.senses(thing) else self._resolver.ending(thing)
        if not (classes and noun):
            return True
        return any(self._resolver.senses(f"{split(noun)[0]} ({name})") for name in classes)

    def measure_for(self, things: Sequence[str], names: Sequence[str]) -> str:
        """Of the measures that a word such as "long" may mean, the first that the things have."""
        if len(names) == 1:
            return names[0]
        if not any(map(self.is_extended, things)):
            names = sorted(names, key=lambda name: name != "duration")
        known = (
            name
            for name in names
            if all(self._quantities.quantity(thing, name).basis != "unknown" for thing in things)
        )
        return next(known, names[0])

    def _category(self, text: str) -> str:
        senses = self._resolver.senses(text) or self._resolver.senses(
            self._resolver.ending(text) or text
        )
        return senses[0].category if senses else ""

    def _is_verb(self, word: str) -> bool:
        return self._category(word).startswith("verb")
