"""From WordNet, the tables' names and a corpus to the rows of the senses."""

from collections.abc import Iterable
from pathlib import Path

import pyarrow.compute as pc
import pyarrow.parquet as pq

from muchness.evaluation import gold
from muchness.graphmodel.schema import Row
from muchness.inference.quantities.senses.resolver import forms
from muchness.training.datasets import amniote, behavior, procthor, things, usda
from muchness.training.elicitation.names import Names
from muchness.training.senses import additions, inventory, new_words, portions, products
from muchness.training.senses.everyday import Everyday
from muchness.training.senses.frequency import Frequency
from muchness.training.senses.synsets import WordNet

WORDNET, ADDED = "wordnet-nouns", "added-senses"
LEAST_USES_OF_A_COMPOUND = 10


def rows(
    wordnet: WordNet,
    evidence: Path,
    counts: Path,
    texts: Iterable[str],
    model: Names,
) -> dict[str, list[Row]]:
    """By source."""
    household = behavior.synsets(evidence / "behavior")
    named = dict.fromkeys(things.names(evidence / "things") | procthor.names(evidence / "procthor"))
    names, measured = named | household, _measured_compounds(wordnet, counts)
    frequency = Frequency(wordnet, {*wordnet.senses["noun"], *names, *measured}, texts)

    foods = {form for name in usda.names(evidence / "usda") for form in forms(name)}
    given = [
        (item.word, wordnet.at_offset.get(item.offset, ""))
        for item in gold.everyday_senses(dev=True)
    ]
    animals = things.animals(evidence / "things")
    listed = inventory.of(
        wordnet, Everyday(wordnet, given, {*household.values()}, foods, animals), frequency
    )

    additions.add_spellings(listed, names)
    additions.add_species(listed, amniote.species(evidence / "amniote"))
    additions.add_young(listed)
    common = (name for name in measured if frequency.uses(name) >= LEAST_USES_OF_A_COMPOUND)
    additions.add_compounds(listed, dict.fromkeys(common) | names)
    new_words.add_placed(listed, model.hypernyms(new_words.nouns(listed, names)))
    portions.add(
        listed, model.portions(portions.things(listed)), usda.by_the_cup(evidence / "usda")
    )

    new_words.add_placed(listed, model.hypernyms(products.add(listed, model.products())))
    return listed.rows(WORDNET, ADDED)


def _measured_compounds(wordnet: WordNet, counts: Path) -> set[str]:
    """Compounds of two nouns that the corpus gives an amount: fuel tank."""
    said = (pc.field("context") == "attributed") & (pc.field("pos") == "noun")
    words = pq.read_table(counts / "histograms.parquet", columns=["word"], filters=said)["word"]
    nouns = {
        word
        for word in wordnet.senses["noun"]
        if wordnet.uses[word, "noun", 0] >= wordnet.uses[word, "adj", 0]
    }
    pairs = (word.split() for word in words.unique().to_pylist() if word.islower())
    return {" ".join(pair) for pair in pairs if len(pair) == 2 and nouns.issuperset(pair)}
