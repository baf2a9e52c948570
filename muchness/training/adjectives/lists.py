"""What a language model would write after an adjective, in the lists of prompts.yaml."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from muchness.config import packaged
from muchness.pretrained.completion import LocalModel
from muchness.training.elicitation import next_words, states
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.prompts import Prompt
from muchness.training.elicitation.states import States

STRONGER, MILDER, PLAIN, DEGREE, RATING = NAMES = "stronger", "milder", "plain", "degree", "rating"
TOKENS_KEPT, LOWER_CASE = 100, " [a-z]+"

# The log probability of each token, without its leading space, the likeliest first.
NextTokens = dict[str, float]


def ask(answers: Answers, model: Callable[[], LocalModel], name: str, words: Sequence[str]) -> int:
    """Ask about the words that have no answer yet, and say how many those were."""
    entry = packaged("prompts.yaml")["lists"][name]
    kept, token = entry.get("kept", TOKENS_KEPT), re.compile(entry.get("token", LOWER_CASE))
    asked, left = 0, list(words)
    for prompt in _prompts(name):
        shown = set(re.findall("[a-z]+", " ".join(map(" ".join, prompt.examples))))
        fresh = [word for word in left if word not in shown]
        asked += next_words.ask(answers, model, prompt, fresh, kept, token)
        if name == PLAIN:
            states.ask(answers, model, _for_states(prompt), fresh)
        left = [word for word in left if word in shown]
    return asked


def read(answers: Answers, name: str) -> dict[str, NextTokens]:
    found: dict[str, NextTokens] = {}
    for prompt in _prompts(name):
        found |= next_words.read(answers, prompt)
    return found


def read_states(answers: Answers) -> States:
    """As the model is about to give a word's plainest kin, which its whole scale shares."""
    found = (states.read(answers, _for_states(prompt)) for prompt in _prompts(PLAIN))
    return {word: state for part in found for word, state in part.items()}


def first_tokens(words: Iterable[str], model: str, revision: str | None) -> dict[str, str]:
    """The token with which the model would begin each word."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_pretrained(model, revision=revision or "main")
    ids = {word: tokenizer.encode(f" {word}", add_special_tokens=False).ids for word in words}
    return {word: tokenizer.decode(found[:1]).strip() for word, found in ids.items()}


def _for_states(prompt: Prompt) -> Prompt:
    return replace(prompt, name=f"{prompt.name}-states")


def _prompts(name: str) -> Iterator[Prompt]:
    """The whole list, and then each half of it for the words that the other half shows."""
    entry = packaged("prompts.yaml")["lists"][name]
    whole = Prompt(name, entry["title"], tuple(entry["examples"].items()))
    whole = replace(whole, colon=entry.get("colon", whole.colon))
    middle = len(whole.examples) // 2
    for examples in (whole.examples, whole.examples[:middle], whole.examples[middle:]):
        yield replace(whole, examples=examples)
