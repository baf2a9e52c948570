"""Senses that WordNet 3.0 lacks: species, everyday compounds, and newer words."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from wordfreq import top_n_list, zipf_frequency

from muchness.english import stems
from muchness.english.inflection import singulars
from muchness.inference.quantities.senses.resolver import THINGS, forms
from muchness.loaders import wordnet_database
from muchness.training.senses.inventory import Inventory
from muchness.training.senses.synsets import Concept

COMMON_WORDS = 60_000
# On Zipf's scale. A name has a plural far more seldom than a noun has.
LEAST_NEW_NOUN, PLURAL_AT_MOST_RARER, LEAST_SPELLING = 2.4, 0.8, 1.3
LEAST_SHARE_OF_A_HEAD = 0.2


class Species(NamedTuple):
    """`taxa` run from its genus up. `within` is the sense of its class, such as bird.n.01."""

    latin: str
    names: list[str]
    taxa: list[str]
    within: str


def add_species(inventory: Inventory, species: Iterable[Species]) -> None:
    """One that WordNet has, by its Latin or its common name, only gains the other name."""
    for latin, names, taxa, within in species:
        same = (inventory.sense_in(name.lower(), within) for name in (latin, *names[:1]))
        if sense := next(filter(None, same), None):
            inventory.add_words(sense, [latin, *names])
        elif names:
            kinds = (inventory.sense_in(end, within) for end in _endings(names[0].lower()))
            above = next(filter(None, kinds), None) or inventory.wordnet.member_of(taxa) or within
            _add(inventory, [*map(str.lower, names), latin], above, f"the species {latin}", latin)
            inventory.obscure.add(_id(latin))


def add_spellings(inventory: Inventory, names: Container[str]) -> None:
    """Compounds that are now often written closed: bunkbed, firetruck."""
    for word, pos in list(inventory.shares):
        closed = word.replace(" ", "").replace("-", "")
        sense = inventory.everyday(word) if pos == "noun" and closed != word else None
        is_thing = sense and inventory.wordnet.concepts[sense].category in (
            "artifact",
            "food",
            "communication",
        )
        if (
            sense
            and is_thing
            and (closed in names or zipf_frequency(closed, "en") >= LEAST_SPELLING)
            and not _is_known(inventory, closed)
        ):
            inventory.add_words(sense, [closed])


def add_compounds(inventory: Inventory, names: Mapping[str, str | None]) -> None:
    """Each name goes under its synset, if it is given one, or else under its last words."""
    for name, synset in sorted(names.items()):
        if not _is_known(inventory, name):
            given = [synset] if synset and synset in inventory.senses else []
            ends = (_thing(inventory, form) for end in _endings(name) for form in forms(end))
            if above := next(filter(None, (*given, *ends)), None):
                _add(inventory, [name], above)


def new_nouns(inventory: Inventory, names: Iterable[str]) -> list[str]:
    """Words that seem to be common nouns and that WordNet lacks, the tables' names first."""
    folder = inventory.wordnet.folder
    listed = {
        w for pos in ("noun", "verb", "adj", "adv") for w in wordnet_database.senses(folder, pos)
    }

    def is_new(word: str) -> bool:
        others = (word, *singulars(word), *stems.stems(word))
        return word.isalpha() and word.isascii() and listed.isdisjoint(others)

    def has_plural(word: str) -> bool:
        zipf = zipf_frequency(word, "en")
        return (
            zipf >= LEAST_NEW_NOUN
            and 0 <= zipf - zipf_frequency(f"{word}s", "en") <= PLURAL_AT_MOST_RARER
        )

    common = (word for word in top_n_list("en", COMMON_WORDS) if len(word) > 2 and has_plural(word))
    words = dict.fromkeys([*sorted(names), *filter(is_new, common)])
    return [word for word in words if not _is_known(inventory, word)]


def add_placed(inventory: Inventory, hypernyms: Mapping[str, str]) -> None:
    """Nouns under the hypernym that a model gives them, where that is a thing or an activity."""
    for word, answer in sorted(hypernyms.items()):
        named = (form for end in (answer, *_endings(answer)) for form in forms(end.lower()))
        above = next(filter(None, map(inventory.everyday, named)), None)
        concept = inventory.wordnet.concepts[above] if above else None
        if (
            concept
            and concept.category in (*THINGS, "act")
            and not concept.is_name
            and not _is_known(inventory, word)
        ):
            _add(inventory, [word], concept.id)


def _thing(inventory: Inventory, noun: str) -> str | None:
    """Its likeliest sense that is a thing, unless that is rare: an empire is seldom an apple."""
    sense = inventory.sense_in(noun, *THINGS)
    return (
        sense if sense and inventory.shares[noun, "noun"][sense] >= LEAST_SHARE_OF_A_HEAD else None
    )


def _add(
    inventory: Inventory, words: list[str], above: str, gloss: str = "", key: str = ""
) -> None:
    hypernym = inventory.wordnet.concepts[above]
    gloss = gloss or f"a kind of {hypernym.words[0]}"
    inventory.add(Concept(_id(key or words[0]), words, gloss, hypernym.category, [above]))


def _id(word: str) -> str:
    """WordNet numbers its senses from 1."""
    return f"{word.lower().replace(' ', '_')}.n.00"


def _is_known(inventory: Inventory, name: str) -> bool:
    return any(inventory.everyday(form) for form in forms(name))


def _endings(name: str) -> Iterator[str]:
    parts = name.replace("-", " ").split()
    return (" ".join(parts[at:]) for at in range(1, len(parts)))
