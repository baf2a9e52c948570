"""Senses for the pieces, packs and measures in which things come: a slice of bread."""

import math
from collections.abc import Container, Mapping

from wordfreq import zipf_frequency

from muchness.english import word_classes
from muchness.inference.quantities.senses.resolver import THINGS, forms
from muchness.training.senses.additions import new_id
from muchness.training.senses.inventory import Inventory
from muchness.training.senses.synsets import Concept

# How common a noun must be, on Zipf's scale, for its portions to be asked for.
COMMON = {"food": 3.1, "substance": 3.6, "plant": 3.6, "artifact": 3.6}
# Of these categories, only a mass noun is asked about. Its plural is at least this much rarer.
MOSTLY_COUNTED, RARER_PLURAL = ("plant", "artifact"), 0.9
LEAST_SHARE = 0.2  # Of its uses as a noun.
LITERAL = (*THINGS, "communication", "group", "quantity", "substance")
# The measures that give a density: the commonest in the table of foods, and the metric one.
OF_FOOD, OF_A_SUBSTANCE = "cup", "liter"


def things(inventory: Inventory) -> list[str]:
    """Common nouns for what may be cut, poured or packed."""

    def is_portioned(word: str, concept: Concept) -> bool:
        if concept.is_name or word_classes.tag(word) not in ("NN", "NNS", "JJ", ""):
            return False
        if inventory.frequency(word) < COMMON.get(concept.category, math.inf):
            return False
        rarer = zipf_frequency(word, "en") - zipf_frequency(f"{word}s", "en")
        is_counted = rarer < RARER_PLURAL or word.endswith(("s", "y", "x", "ch", "sh"))
        return not (is_counted and concept.category in MOSTLY_COUNTED)

    return sorted(
        {
            word
            for (word, pos), senses in inventory.shares.items()
            for sense, share in senses.items()
            if pos == "noun" and len(word) > 2 and share >= LEAST_SHARE * sum(senses.values())
            if is_portioned(word, inventory.wordnet.concepts[sense])
        }
    )


def add(inventory: Inventory, listed: Mapping[str, list[str]], by_the_cup: Container[str]) -> None:
    """`listed` has a model's phrases by thing. WordNet keeps those that it has literally."""
    for thing, phrases in listed.items():
        is_substance = phrases and inventory.sense_in(thing, "substance")
        measure = OF_FOOD if thing in by_the_cup else is_substance and OF_A_SUBSTANCE
        for phrase in (*phrases, *[f"{measure} of {thing}"] * bool(measure)):
            unit, _, rest = phrase.partition(" of ")
            words = [*dict.fromkeys([phrase, f"{unit} of {thing}"])]
            if (
                thing in forms(rest)
                and zipf_frequency(unit, "en")
                and not any(inventory.sense_in(word, *LITERAL) for word in words)
            ):
                # measures.yaml knows portions by these words.
                held = " in its container" if inventory.sense_in(unit, "container.n.01") else ""
                gloss = f"a portion of {rest}{held}"
                inventory.add(Concept(new_id(phrase), words, gloss, "quantity", []))
                inventory.share_with(phrase, new_id(phrase))
