"""Asking a language model about the pairs that the graph holds no preference for."""

import logging
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.inference.intensity.learned.signals import Finding, preference

if TYPE_CHECKING:
    from muchness.pretrained.language_model import LanguageModel

log = logging.getLogger("muchness")


def consult(name: str | None, pairs: Iterable[tuple[Lexeme, Lexeme]]) -> list[Finding]:
    """The model remembers its answers, and is quicker with many pairs at once."""
    if not name:
        return []
    new = [
        (a.lemma, b.lemma)
        for a, b in pairs
        if a is not b and a.lemma not in b.preferences and b.lemma not in a.preferences
    ]
    if not (new and (model := _loaded(name))):
        return []
    found = zip(new, model.preferences(new), strict=True)
    return [preference(*pair, odds, name) for pair, odds in found]


@lru_cache
def _loaded(name: str) -> "LanguageModel | None":
    from muchness.pretrained.language_model import LanguageModel

    try:
        return LanguageModel(name)
    except (ImportError, OSError) as error:
        log.warning("Answering without the language model %s: %s", name, error)
        return None
