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
LEAST_NEW_NOUN, LEAST_SPELLING, LEAST_PARENT = 2.4, 1.3, 3.2  # On Zipf's scale.
# A name has a plural far more seldom than a noun has. From each frequency up, a noun's plural is at
# most this much rarer: a common word may be a name too, as labrador is.
PLURAL_AT_MOST_RARER = {LEAST_NEW_NOUN: 0.8, 3.25: 1.3}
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
            kinds = (inventory.sense_in(end, within) for end in _endings(names[0].lower()))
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
            ends = (_thing(inventory, form) for end in _endings(name) for form in forms(end))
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


def new_nouns(inventory: Inventory, names: Iterable[str]) -> list[str]:
    """Words that seem to be common nouns, and that WordNet lacks or has only as names."""
    wordnet, parts = inventory.wordnet, ("verb", "adj", "adv")
    listed = {w for pos in parts for w in wordnet_database.senses(wordnet.folder, pos)}
    only_names = {
        word
        for word, senses in wordnet.senses["noun"].items()
        if len(word) > 3 and all(wordnet.concepts[sense].is_name for sense in senses)
    } - listed
    listed |= wordnet.senses["noun"].keys()

    def is_new(word: str) -> bool:
        others = {word, *singulars(word), *stems.stems(word)} - ({word} & only_names)
        return word.isalpha() and word.isascii() and listed.isdisjoint(others)

    def has_plural(word: str) -> bool:
        zipf = zipf_frequency(word, "en")
        gap = zipf - zipf_frequency(f"{word}s", "en")
        limits = [*PLURAL_AT_MOST_RARER.items()][: 1 + (len(word) > 3)]  # Else an abbreviation.
        return any(zipf >= least and 0 <= gap <= most for least, most in limits)

    common = (word for word in top_n_list("en", COMMON_WORDS) if len(word) > 2 and has_plural(word))
    words = dict.fromkeys([*sorted(names), *filter(is_new, common)])
    return [word for word in words if not _is_common_noun(inventory, word)]


def add_placed(inventory: Inventory, hypernyms: Mapping[str, str]) -> None:
    """Nouns under the hypernym that a model gives them, where that is a thing or an activity."""
    for word, answer in sorted(hypernyms.items()):
        named = (form for end in (answer, *_endings(answer)) for form in forms(end.lower()))
        above = next(filter(None, map(inventory.everyday, named)), None)
        concept = inventory.wordnet.concepts[above] if above else None
        # A word that is a name gains only a sense of another kind: Huron is no second lake.
        names = {
            inventory.wordnet.concepts[s].category for s in inventory.shares.get((word, "noun"), ())
        }
        kinds = {"animal", "artifact", "food"} - names if names else {*THINGS, "act"}
        if (
            concept
            and concept.category in kinds
            and not concept.is_name
            and not _is_common_noun(inventory, word)
        ):
            add_kind(inventory, [word], concept.id)
            inventory.share_with(word, new_id(word))


def _is_common_noun(inventory: Inventory, name: str) -> bool:
    senses = (s for form in forms(name.lower()) for s in inventory.shares.get((form, "noun"), ()))
    return any(not inventory.wordnet.concepts[sense].is_name for sense in senses)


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


def _endings(name: str) -> Iterator[str]:
    parts = name.replace("-", " ").split()
    return (" ".join(parts[at:]) for at in range(1, len(parts)))
