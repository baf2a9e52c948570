"""What the model may be asked about, and how each thing is named."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordfreq import zipf_frequency

from muchness.config import measures, packaged
from muchness.inference.quantities.gathering import UNTYPICAL_ODDS
from muchness.inference.quantities.senses.resolver import Resolver
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.results import Meaning
from muchness.training.elicitation.applicability import Applicability

LEAST_ZIPF_OF_A_SYNONYM = 2.6
# That the measure applies, if it is typical or not. Asked often enough, a mountain has a speed.
LEAST_CHANCE = {True: 0.01, False: 0.35}


class Question(NamedTuple):
    """`subject` is the line that the model sees, and `senses` what it may mean, with their odds.

    `word` is the subject's lemma if it has no hint. With an adjective, the one sense is its head.
    """

    measure: str
    subject: str
    senses: dict[str, float]
    word: str = ""
    adjective: str = ""

    @property
    def sense(self) -> str:
        return max(self.senses, key=self.senses.__getitem__)


def about(taxonomy: Taxonomy, applies: Applicability, lemmas: Iterable[str]) -> Iterator[Question]:
    """For each measure, each word as people would ask it, and each sense with a hint."""
    known = {sense: node for sense, node in taxonomy.senses.items() if node.frequency}
    words = {node.word.removeprefix("to ").lower() for node in known.values()}
    words |= {
        word
        for word in lemmas
        if zipf_frequency(word, "en")
        >= LEAST_ZIPF_OF_A_SYNONYM + word.replace(" of", "").count(" ")
    }
    readings: dict[tuple[str, str], list[Meaning]] = defaultdict(list)
    for word in sorted(words):
        for meaning in Resolver(taxonomy).likely(word):
            readings[word, _subject(word, taxonomy.senses[meaning.id].word)].append(meaning)
    for measure in map(measures.named, packaged("elicitation.yaml")["measures"]):
        odds = {}
        for sense, node in known.items():
            chance = applies.chance(sense, measure)
            is_typical = measure.is_typical_of(taxonomy.classes(sense))
            if chance >= LEAST_CHANCE[is_typical]:
                odds[sense] = chance * (1 if is_typical else UNTYPICAL_ODDS)
                if is_typical and node.name != node.word:
                    yield Question(measure.name, str(node.name), {sense: chance})
        for (word, subject), meanings in readings.items():
            if senses := {m.id: m.share * odds[m.id] for m in meanings if m.id in odds}:
                yield Question(measure.name, subject, senses, word)


def _subject(word: str, name: str) -> str:
    """With the "to" of a verb, and the capitals of a name."""
    verb, written = "to " * name.startswith("to "), name.removeprefix("to ")
    return verb + (written if written.lower() == word else word)
