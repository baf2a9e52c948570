"""What is asked about, how it is named, and in what order."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from wordfreq import zipf_frequency

from muchness.config import measures, packaged
from muchness.config.measures import Measure
from muchness.inference.quantities.senses.resolver import Resolver
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.results import Meaning
from muchness.training.elicitation import prompts
from muchness.training.elicitation.demand import Demand

# A measure that is not typical of a sense is asked only where the model expects it of senses like
# it. Less will do if it names the word itself, and if its list lets it decline.
LEAST_NAMED, LEAST_LEANING = 4.0, 0.12
LEAST_ZIPF_OF_A_SYNONYM = 3.2
# A lesser sense of which the measure is typical is tried before a likelier one that may have it.
UNTYPICAL_ODDS = 0.17
# Off the score: a second question about a sense tells less, and a hint doubles the cost.
REPEATED, HINTED, SYNONYM = 1.6, 0.3, 0.3
ODDS = 1.8  # Most uses of "can" are not of the tin, even after "How tall is a".


@dataclass(frozen=True)
class Question:
    """`subject` is the line that the model sees, and `senses` what it may mean, with their odds.

    `priority` is 0 at the end of the first round, and -1 at the end of the tenth. `word` is the
    subject's lemma if it has no hint. With an adjective, the one sense is its head.
    """

    measure: str
    subject: str
    senses: dict[str, float]
    priority: float
    adjective: str = ""
    word: str = ""

    @property
    def sense(self) -> str:
        return max(self.senses, key=self.senses.__getitem__)


def about(taxonomy: Taxonomy, demand: Demand, lemmas: Iterable[str]) -> Iterator[Question]:
    """For each measure, each word as people would ask it, and each sense with a hint."""
    words = {_word(node.word).lower() for node in taxonomy.senses.values() if node.frequency}
    words |= {
        w for w in lemmas if zipf_frequency(w, "en") >= LEAST_ZIPF_OF_A_SYNONYM + w.count(" ") / 2
    }
    likely = {word: Resolver(taxonomy).likely(word) for word in sorted(words.union(demand.words))}
    for name, entry in packaged("elicitation.yaml")["measures"].items():
        measure, covered, ranked = measures.named(name), set(), []
        found = [*_of_words(taxonomy, measure, demand, likely), *_hinted(taxonomy, measure, demand)]
        for question in sorted(found, key=lambda q: -q.priority):
            ranked.append((REPEATED * (question.sense in covered) - question.priority, question))
            covered.add(question.sense)
        for rank, (_, question) in enumerate(sorted(ranked, key=lambda pair: pair[0]), 1):
            yield replace(question, priority=math.log10(entry["quota"] / rank))


def _hinted(taxonomy: Taxonomy, measure: Measure, demand: Demand) -> Iterator[Question]:
    for sense, node in taxonomy.senses.items():
        is_named = node.frequency and node.name != node.word
        if is_named and measure.is_typical_of(taxonomy.classes(sense)):
            score = demand.score(sense, measure.name) - HINTED
            yield Question(measure.name, str(node.name), {sense: 1.0}, score)


def _of_words(
    taxonomy: Taxonomy, measure: Measure, demand: Demand, likely: dict[str, list[Meaning]]
) -> Iterator[Question]:
    may_decline = prompts.for_measure(measure.name)[0].may_decline

    def weight(word: str, sense: str) -> float:
        if measure.is_typical_of(classes := taxonomy.classes(sense)):
            return 1.0
        if not measure.may_apply_to(classes):
            return 0.0
        is_named = demand.named(word, measure.name) >= LEAST_NAMED
        least = LEAST_LEANING * (3 - 2 * is_named - 2 * may_decline)
        return UNTYPICAL_ODDS * (demand.leaning(sense, measure.name) >= least)

    for word, meanings in likely.items():
        if odds := {m: m.share * times for m in meanings if (times := weight(word, m.id))}:
            first = max(odds, key=odds.__getitem__)
            is_own = (written := _word(first.name)).lower() == word
            subject = "to " * first.category.startswith("verb") + (written if is_own else word)
            score = demand.score(first.id, measure.name, word) - SYNONYM * (not is_own)
            score += ODDS * math.log10(sum(odds.values()))
            senses = {meaning.id: chance for meaning, chance in odds.items()}
            yield Question(measure.name, subject, senses, score, word=word)


def _word(name: str) -> str:
    return name.partition(" (")[0].removeprefix("to ")
