"""Which pairs of adjectives the entailment model is asked about. No gold set has a say."""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from muchness.inference.intensity.learned import poles
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.training.adjectives.choosing import is_open_class, zipf
from muchness.training.adjectives.suggestions import Pair, Suggestions

NEIGHBOURS = 12
# A link from another source counts as this much closeness in the model's lists, times the likeness
# of its states, so that a rare sense or a noisy paraphrase counts for little.
WORTH_OF_A_LINK = 0.01
# A pair whose rarer word is this many Zipf steps commoner is as urgent as one ten times as close.
STEPS_A_DECADE = 3
REVERSE_WAITS = 5


def questions(suggestions: Suggestions, words: Mapping[str, Lexeme]) -> list[Pair]:
    """Premises and hypotheses, the most wanted first.

    That the likely stronger word entails the weaker confirms a pair. The reverse says less, so it
    waits until several times as many pairs have been asked about.
    """
    pairs = proposed(suggestions, words)
    firsts = [onward(suggestions, *pair) for pair in pairs]
    turns = {pair: float(at) for at, pair in enumerate(firsts)}
    turns |= {(b, a): at * REVERSE_WAITS + 0.5 for at, (a, b) in enumerate(firsts)}
    return sorted(turns, key=turns.__getitem__)


def onward(suggestions: Suggestions, a: str, b: str) -> Pair:
    """With the word that the lists make the stronger as the premise."""
    return (b, a) if suggestions.order(a, b) >= 0 else (a, b)


def proposed(suggestions: Suggestions, words: Mapping[str, Lexeme]) -> list[Pair]:
    """The model's suggestions, and what clusters, definitions, paraphrases, patterns and
    neighbours propose, the most wanted first.
    """
    links: Counter[Pair] = Counter()
    lexemes = {lemma: words[lemma] for lemma in suggestions.words if is_open_class(lemma)}
    for lemma, word in lexemes.items():
        for others in (*_linked(word), suggestions.nearest(lemma, NEIGHBOURS)):
            links.update((min(lemma, b), max(lemma, b)) for b in {*others} & lexemes.keys())
    synsets: dict[str | None, list[str]] = {}
    for lemma, word in lexemes.items():
        for synset in {sense.synset for sense in word.senses.values()} - {None}:
            links.update((other, lemma) for other in synsets.setdefault(synset, []))
            synsets[synset].append(lemma)
    pairs = [
        (a, b)
        for a, b in sorted({*links, *suggestions.pairs})
        if a != b and a in lexemes and b in lexemes
        if not poles.are_antonyms(lexemes[a], lexemes[b])
    ]
    everyday = {word: min(zipf(word), poles.EVERYDAY_ZIPF) for word in lexemes}
    merits = [
        (suggestions.closeness(a, b) + WORTH_OF_A_LINK * links[a, b] * max(likeness, 0))
        * 10 ** (min(everyday[a], everyday[b]) / STEPS_A_DECADE)
        for (a, b), likeness in zip(pairs, suggestions.likenesses(pairs), strict=True)
    ]
    return [pairs[at] for at in np.argsort(-np.array(merits), stable=True)]


def _linked(word: Lexeme) -> Iterator[list[str]]:
    yield [sense.head for sense in word.senses.values()]
    yield [*word.paraphrases]
    yield [*word.patterns]
