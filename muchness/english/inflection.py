"""The singular forms of nouns, by the exception list and the endings of WordNet's Morphy."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from muchness.config import paths

EXCEPTIONS = paths.STARTER / "senses" / "plurals.tsv"
ENDINGS = (
    *(("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh")),
    *(("oes", "o"), ("ies", "y"), ("men", "man"), ("people", "person")),
)
_PLURAL = tuple(ending for ending, _ in ENDINGS)


def singulars(noun: str) -> Iterator[str]:
    """What a lower-case noun or compound may be the plural of, the likeliest first.

    Only a vocabulary can tell which of these is a word: "horses" gives horse and hors.
    """
    modifiers, space, last = noun.rpartition(" ")
    yield from _exceptions().get(noun, ())
    if modifiers:
        yield from (modifiers + space + form for form in _exceptions().get(last, ()))
    if last.endswith(_PLURAL) and not last.endswith("ss") and len(last) > 2:
        yield from (noun.removesuffix(end) + stem for end, stem in ENDINGS if last.endswith(end))


@cache
def _exceptions() -> dict[str, list[str]]:
    forms = defaultdict(list)
    for line in EXCEPTIONS.read_text("utf-8").splitlines():
        plural, singular = line.split("\t")
        forms[plural].append(singular)
    return dict(forms)
