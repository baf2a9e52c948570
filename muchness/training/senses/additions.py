"""Senses that WordNet 3.0 lacks: species, spellings, compounds and young animals."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from wordfreq import zipf_frequency

from muchness.inference.quantities.senses.resolver import THINGS, forms
from muchness.training.senses.inventory import Inventory
from muchness.training.senses.synsets import Concept

LEAST_SPELLING, LEAST_PARENT = 1.3, 3.2  # On Zipf's scale.
LEAST_SHARE_OF_A_HEAD = 0.2
YOUNG = "young.n.01"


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
            kinds = (inventory.sense_in(end, within) for end in endings(names[0].lower()))
            above = next(filter(None, kinds), None) or inventory.wordnet.member_of(taxa) or within
            add_kind(
                inventory, [*map(str.lower, names), latin], above, f"the species {latin}", latin
            )
            inventory.obscure.add(new_id(latin))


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
            and not is_known(inventory, closed)
        ):
            inventory.add_words(sense, [closed])


def add_compounds(inventory: Inventory, names: Mapping[str, str | None]) -> None:
    """Each name goes under its synset, if it is given one, or else under its last words."""
    for name, synset in sorted(names.items()):
        if not is_known(inventory, name):
            given = [synset] if synset and synset in inventory.senses else []
            ends = (_thing(inventory, form) for end in endings(name) for form in forms(end))
            if above := next(filter(None, (*given, *ends)), None):
                add_kind(inventory, [name], above)


def add_young(inventory: Inventory) -> None:
    """The young of the best-known animals, most of which have no word of their own."""
    for word in [word for word, pos in inventory.shares if pos == "noun" and word.isalpha()]:
        classes = inventory.wordnet.classes(str(inventory.everyday(word)))
        is_parent = {"animal", "vertebrate.n.01"} <= classes and YOUNG not in classes
        is_common = is_parent and inventory.frequency(word) >= LEAST_PARENT
        if is_common and not is_known(inventory, name := f"baby {word}"):
            add_kind(inventory, [name, f"newborn {word}"], YOUNG, f"a young {word}")


def _thing(inventory: Inventory, noun: str) -> str | None:
    """Its likeliest sense that is a thing, unless that is rare: an empire is seldom an apple."""
    sense = inventory.sense_in(noun, *THINGS)
    return (
        sense if sense and inventory.shares[noun, "noun"][sense] >= LEAST_SHARE_OF_A_HEAD else None
    )


def add_kind(
    inventory: Inventory, words: list[str], above: str, gloss: str = "", key: str = ""
) -> None:
    hypernym = inventory.wordnet.concepts[above]
    gloss = gloss or f"a kind of {hypernym.words[0]}"
    inventory.add(Concept(new_id(key or words[0]), words, gloss, hypernym.category, [above]))


def new_id(word: str) -> str:
    """WordNet numbers its senses from 1."""
    return f"{word.lower().replace(' ', '_')}.n.00"


def is_known(inventory: Inventory, name: str) -> bool:
    return any(inventory.everyday(form) for form in forms(name.lower()))


def endings(name: str) -> Iterator[str]:
    parts = name.replace("-", " ").split()
    return (" ".join(parts[at:]) for at in range(1, len(parts)))
