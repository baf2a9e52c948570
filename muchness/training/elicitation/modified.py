"""Questions about measurable adjectives, each with a few typical heads: tall man, tepid water."""

from collections.abc import Callable, Iterator
from pathlib import Path

from wordfreq import zipf_frequency

from muchness.config import measures, packaged
from muchness.english.stems import stems
from muchness.inference.quantities.senses.resolver import Resolver
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.loaders import wordnet_database
from muchness.training.elicitation.questions import Question
from muchness.training.senses.synsets import sense_id

LEAST_ZIPF = 1.5
FIRST_ROUND = 2.4  # An adjective this common is asked about in the first round.
# A satellite counts only in one of a word's first senses: handsome is seldom large.
SENSES_READ = 3


def adjectives(wordnet: Path) -> dict[str, list[str]]:
    """The words of each entry of elicitation.yaml."""
    entries = packaged("elicitation.yaml")["adjectives"]
    clusters, verbs = _under(wordnet, "adj", "&"), _under(wordnet, "verb", "~")
    found = {}
    for name, entry in entries.items():
        words = {word for cluster in entry["clusters"] for word in clusters(cluster)}
        words |= {w for key in entry.get("verbs", ()) for v in verbs(key) for w in _participles(v)}
        plain = (word for word in sorted(words) if word.isalpha() and word.islower())
        found[name] = [word for word in plain if zipf_frequency(word, "en") >= LEAST_ZIPF]
    return found


def _under(wordnet: Path, pos: str, link: str) -> Callable[[str], Iterator[str]]:
    """From a synset's id to its words, and those of the synsets that it has this link to."""
    synsets, index = wordnet_database.synsets(wordnet, pos), wordnet_database.senses(wordnet, pos)
    named = {sense_id(synset, index): synset for synset in synsets.values()}

    def words(key: str) -> Iterator[str]:
        yield from named[key].lemmas
        for offset in named[key].linked(link):
            yield from (
                w for w in synsets[offset].lemmas if offset in index[w.lower()][:SENSES_READ]
            )

    return words


def _participles(verb: str) -> Iterator[str]:
    forms = (stem + ending for stem in stems(verb) for ending in ("ing", "ed"))
    return (form for form in forms if zipf_frequency(form, "en") >= FIRST_ROUND)


def about_adjectives(wordnet: Path, taxonomy: Taxonomy) -> Iterator[Question]:
    for name, words in adjectives(wordnet).items():
        entry = packaged("elicitation.yaml")["adjectives"][name]
        measure = measures.named(entry.get("measure", name))
        for head in entry["heads"]:
            senses = [meaning.id for meaning in Resolver(taxonomy).likely(head)]
            sense = next(
                (s for s in senses if measure.is_typical_of(taxonomy.classes(s))), senses[0]
            )
            for word in words:
                yield Question(measure.name, f"{word} {head}", {sense: 1}, adjective=word)


def priority(question: Question) -> float:
    """On the scale of the nouns' priorities."""
    return zipf_frequency(question.adjective, "en") - FIRST_ROUND
