"""Names that dictionaries lack, from a model: products (air fryer) and portions (bar of soap)."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from wordfreq import zipf_frequency

from muchness.config import packaged
from muchness.english import word_classes
from muchness.pretrained.completion import LocalModel, likeliest
from muchness.training.elicitation import modified, next_words, prompts
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.prompts import Prompt

FIRST_WORDS, SECOND_WORDS, PRODUCTS = 2000, 12, 6000
LEAST_ZIPF = 2.5  # A rarer first token is the start of some other word.
# A word with one capital is mostly a brand, and one with nothing else an abbreviation: USB, AA.
FIRST_WORD = re.compile(" ([a-z]{3,}|[A-Z]{2,4})")
SECOND_WORD, REST_OF_A_WORD = re.compile(" [a-z]+"), re.compile("[a-z]+")
PORTION = re.compile("[a-z][a-z ]+ of [a-z][a-z -]+")


class Names:
    """Unless `may_ask`, only the answers that are kept already are read."""

    def __init__(
        self, wordnet: Path, answers: Answers, model: Callable[[], LocalModel], may_ask: bool
    ):
        self._wordnet, self._answers, self._model, self._may_ask = wordnet, answers, model, may_ask

    def hypernyms(self, words: list[str]) -> dict[str, str]:
        """What kind of thing each word names."""
        named = self._finished(prompts.for_names("hypernym"), words)
        return {word: text.partition(",")[0] for word, text in named.items()}

    def portions(self, things: list[str]) -> dict[str, list[str]]:
        """The pieces, packs and measures in which each thing comes, the most usual first."""
        listed = self._finished(prompts.for_names("portions"), things)
        return {thing: PORTION.findall(text) for thing, text in listed.items()}

    def products(self) -> list[str]:
        """The likeliest names of two words in a shop's list, found a token at a time."""
        aisles, products = prompts.for_names("aisles"), prompts.for_names("products")
        named = packaged("elicitation.yaml")["names"]["aisles"]["asked"]
        # These move the amount of any head, so a small dog needs no name of its own.
        measurable = {w for words in modified.adjectives(self._wordnet).values() for w in words}
        firsts: dict[str, float] = defaultdict(float)
        for expected in self._expected(aisles, named, FIRST_WORDS, FIRST_WORD).values():
            for word, log_chance in expected.items():
                if word not in measurable and zipf_frequency(word, "en") >= LEAST_ZIPF:
                    firsts[word] += math.exp(log_chance)
        seconds = self._expected(products, _top(firsts, FIRST_WORDS), SECOND_WORDS, SECOND_WORD)
        # The root gives a rare word's usual partner a place beside a common word's tenth.
        pairs = {
            f"{first} {token}": math.sqrt(firsts[first]) * math.exp(log_chance)
            for first, expected in seconds.items()
            for token, log_chance in expected.items()
        }
        starts = _top(pairs, PRODUCTS)
        rests = self._expected(products, [*filter(_may_go_on, starts)], 1, REST_OF_A_WORD)
        return [start + "".join(rests.get(start, ())) for start in starts]

    def _expected(
        self, prompt: Prompt, subjects: list[str], most: int, token: re.Pattern[str]
    ) -> dict[str, dict[str, float]]:
        if self._may_ask:
            next_words.ask(self._answers, self._model, prompt, subjects, most, token)
        answered = next_words.read(self._answers, prompt)
        return {subject: answered[subject] for subject in subjects if subject in answered}

    def _finished(self, prompt: Prompt, subjects: Iterable[str]) -> dict[str, str]:
        if self._may_ask:
            self._answers.ask(self._model, prompt, subjects)
        answered = self._answers.to(prompt)
        return {s: likeliest(answered[s]) for s in subjects if s in answered}


def _may_go_on(name: str) -> bool:
    """Whether its last token may be a part of a word, as in "air pur" and "air fry"."""
    last = name.split()[-1]
    return len(last) <= 3 or word_classes.tag(last) not in ("NN", "NNS")


def _top(chances: dict[str, float], most: int) -> list[str]:
    return sorted(chances, key=lambda name: (-chances[name], name))[:most]
