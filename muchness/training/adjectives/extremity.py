"""How extreme a language model says that each adjective is, when it is asked outright."""

from collections import defaultdict
from collections.abc import Iterable
from math import exp, log1p
from statistics import fmean

from muchness.training.adjectives import lists
from muchness.training.adjectives.lists import NextTokens
from muchness.training.elicitation.answers import Answers

# A token that was cut from a list is taken to lie this far below the last that was kept.
CUT_BY = 1.0
LEAST_VOTES = 0.2


def figures(answers: Answers) -> list[dict[str, float]]:
    """By word, the log odds that it is "extremely" and not "slightly" something; and its rating."""
    defined, rated = (lists.read(answers, name) for name in (lists.DEGREE, lists.RATING))
    return [
        {word: _log_odds(tokens) for word, tokens in defined.items() if tokens},
        {word: _mean(tokens) for word, tokens in rated.items() if tokens},
    ]


def plainness(answers: Answers, words: Iterable[str]) -> dict[str, float]:
    """The log of how many other words the model puts in this one's plain terms."""
    votes: dict[str, float] = defaultdict(float)
    for word, tokens in lists.read(answers, lists.PLAIN).items():
        for token in tokens.keys() - {word}:
            votes[token] += exp(tokens[token])
    return {word: log1p(votes[word]) for word in words if votes[word] >= LEAST_VOTES}


def _log_odds(tokens: NextTokens) -> float:
    cut = min(tokens.values()) - CUT_BY
    return tokens.get("extremely", cut) - tokens.get("slightly", cut)


def _mean(digits: NextTokens) -> float:
    return fmean([*map(int, digits)], [*map(exp, digits.values())])
