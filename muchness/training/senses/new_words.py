"""Single nouns that WordNet 3.0 lacks, or has only as names. A model places them."""

from collections.abc import Iterable, Mapping

from wordfreq import top_n_list, zipf_frequency

from muchness.english import stems
from muchness.english.inflection import singulars
from muchness.inference.quantities.senses.resolver import THINGS, forms
from muchness.loaders import wordnet_database
from muchness.training.senses.additions import add_kind, endings, new_id
from muchness.training.senses.inventory import Inventory

COMMON_WORDS = 60_000
# On Zipf's scale. A name has a plural far more seldom than a noun has.
LEAST_NEW_NOUN, PLURAL_AT_MOST_RARER = 2.4, 0.8
# A word as common as this may be both, as labrador is, which makes its plural rarer still.
MAY_BE_A_NAME, ITS_PLURAL_AT_MOST_RARER = 3.25, 1.3
LONGEST_ABBREVIATION = 3
NAMED_AFTER_OTHERS = {"animal", "artifact", "food"}


def nouns(inventory: Inventory, names: Iterable[str]) -> list[str]:
    """The tables' names first, and then the words that seem to be common nouns."""
    wordnet, parts = inventory.wordnet, ("verb", "adj", "adv")
    listed = {w for pos in parts for w in wordnet_database.senses(wordnet.folder, pos)}
    only_names = {
        word
        for word, senses in wordnet.senses["noun"].items()
        if len(word) > LONGEST_ABBREVIATION and all(wordnet.concepts[s].is_name for s in senses)
    } - listed
    listed |= wordnet.senses["noun"].keys()

    def is_new(word: str) -> bool:
        others = {word, *singulars(word), *stems.stems(word)} - ({word} & only_names)
        return word.isalpha() and word.isascii() and listed.isdisjoint(others)

    common = (
        word for word in top_n_list("en", COMMON_WORDS) if len(word) > 2 and _has_plural(word)
    )
    words = dict.fromkeys([*sorted(names), *filter(is_new, common)])
    return [word for word in words if not _is_common_noun(inventory, word)]


def add_placed(inventory: Inventory, hypernyms: Mapping[str, str]) -> None:
    """Nouns under the hypernym that a model gives them, where that is a thing or an activity."""
    concepts = inventory.wordnet.concepts
    for word, answer in sorted(hypernyms.items()):
        named = (form for end in (answer, *endings(answer)) for form in forms(end.lower()))
        above = next(filter(None, map(inventory.everyday, named)), None)
        # A name gains only a sense of another kind: Huron is no second lake.
        own = {concepts[sense].category for sense in inventory.shares.get((word, "noun"), ())}
        kinds = NAMED_AFTER_OTHERS - own if own else {*THINGS, "act"}
        fits = above and concepts[above].category in kinds and not concepts[above].is_name
        if above and fits and not _is_common_noun(inventory, word):
            add_kind(inventory, [word], above)
            inventory.share_with(word, new_id(word))


def _has_plural(word: str) -> bool:
    zipf = zipf_frequency(word, "en")
    may_be_a_name = zipf >= MAY_BE_A_NAME and len(word) > LONGEST_ABBREVIATION
    most = ITS_PLURAL_AT_MOST_RARER if may_be_a_name else PLURAL_AT_MOST_RARER
    return zipf >= LEAST_NEW_NOUN and 0 <= zipf - zipf_frequency(f"{word}s", "en") <= most


def _is_common_noun(inventory: Inventory, name: str) -> bool:
    senses = (s for form in forms(name.lower()) for s in inventory.shares.get((form, "noun"), ()))
    return any(not inventory.wordnet.concepts[sense].is_name for sense in senses)
