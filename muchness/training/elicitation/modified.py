"""Questions about measurable adjectives, each with a few typical heads: tall man, tepid water."""

from collections.abc import Iterator
from pathlib import Path

from wordfreq import zipf_frequency

from muchness.config import measures, packaged
from muchness.inference.quantities.senses.resolver import Resolver
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.loaders import wordnet_database
from muchness.training.elicitation.questions import Question
from muchness.training.senses.synsets import sense_id

LEAST_ZIPF = 1.5
FIRST_ROUND = 2.4  # An adjective this common is asked about in the first round.
# A satellite counts only in one of a word's first senses: handsome is seldom large.
SENSES_READ = 3


def about_adjectives(wordnet: Path, taxonomy: Taxonomy) -> Iterator[Question]:
    synsets, index = (
        wordnet_database.synsets(wordnet, "adj"),
        wordnet_database.senses(wordnet, "adj"),
    )
    clusters = {
        sense_id(synset, index): synset for synset in synsets.values() if synset.type == "a"
    }
    for name, entry in packaged("elicitation.yaml")["adjectives"].items():
        measure, words = measures.named(entry.get("measure", name)), set()
        for cluster in map(clusters.__getitem__, entry["clusters"]):
            words.update(cluster.lemmas)
            for offset in cluster.linked("&"):
                lemmas = synsets[offset].lemmas
                words.update(w for w in lemmas if offset in index[w.lower()][:SENSES_READ])
        for head in entry["heads"]:
            senses = [meaning.id for meaning in Resolver(taxonomy).likely(head)]
            sense = next(
                (s for s in senses if measure.is_typical_of(taxonomy.classes(s))), senses[0]
            )
            for word in sorted(words):
                if word.isalpha() and word.islower() and zipf_frequency(word, "en") >= LEAST_ZIPF:
                    yield Question(measure.name, f"{word} {head}", {sense: 1}, adjective=word)


def priority(question: Question) -> float:
    """On the scale of the nouns' priorities."""
    return zipf_frequency(question.adjective, "en") - FIRST_ROUND
