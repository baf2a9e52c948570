"""What a language model would write after an adjective, in a list of stronger or milder words."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from muchness.config import packaged
from muchness.pretrained.completion import LocalModel
from muchness.training.elicitation import next_words
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.prompts import Prompt

STRONGER, MILDER = "stronger", "milder"
TOKENS_KEPT = 100
LOWER_CASE = re.compile(" [a-z]+")

# The log probability of each token, without its leading space, the likeliest first.
NextTokens = dict[str, float]


def ask(answers: Answers, model: Callable[[], LocalModel], name: str, words: Sequence[str]) -> int:
    """Ask about the words that have no answer yet, and say how many those were."""
    asked, left = 0, list(words)
    for prompt in _prompts(name):
        shown = set(re.findall("[a-z]+", " ".join(map(" ".join, prompt.examples))))
        fresh = [word for word in left if word not in shown]
        asked += next_words.ask(answers, model, prompt, fresh, TOKENS_KEPT, LOWER_CASE)
        left = [word for word in left if word in shown]
    return asked


def read(answers: Answers, name: str) -> dict[str, NextTokens]:
    found: dict[str, NextTokens] = {}
    for prompt in _prompts(name):
        found |= next_words.read(answers, prompt)
    return found


def first_tokens(words: Iterable[str], model: str, revision: str | None) -> dict[str, str]:
    """The token with which the model would begin each word."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_pretrained(model, revision=revision or "main")
    ids = {word: tokenizer.encode(f" {word}", add_special_tokens=False).ids for word in words}
    return {word: tokenizer.decode(found[:1]).strip() for word, found in ids.items()}


def _prompts(name: str) -> Iterator[Prompt]:
    """The whole list, and then each half of it for the words that the other half shows."""
    entry = packaged("prompts.yaml")["lists"][name]
    whole = Prompt(name, entry["title"], tuple(entry["examples"].items()))
    middle = len(whole.examples) // 2
    for examples in (whole.examples, whole.examples[:middle], whole.examples[middle:]):
        yield replace(whole, examples=examples)
