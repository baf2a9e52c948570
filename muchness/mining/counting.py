"""Mining one shard: the work that is spread over cores and machines."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import pyarrow as pa

from muchness.errors import MuchnessError
from muchness.extraction.attribution import Attribution, Topic, attributions
from muchness.extraction.measurements import Grammar, Measurement
from muchness.extraction.nearby import Key, candidates, distances
from muchness.extraction.patterns import PatternMatch, find_patterns
from muchness.extraction.sentences import MAX_SENTENCE, Sentence, measured_sentences
from muchness.extraction.trees import Word, parse, release
from muchness.graphmodel.distribution import rounded
from muchness.mining.corpus.documents import Unread, document
from muchness.mining.corpus.shards import Shard
from muchness.mining.corpus.wikitext import Prose
from muchness.mining.tables import ATTRIBUTED, Observations, of_rows, word_counts

# How many values one document may give to one attributed histogram.
DOCUMENT_CAP = 3


@dataclass
class Tally:
    """What became of the records and measurements. `first_bad` is a record's place in its shard."""

    records: int = 0
    documents: int = 0
    characters: int = 0
    measurements: int = 0
    attributed: int = 0
    bad_records: Counter[str] = field(default_factory=Counter)
    skipped_records: Counter[str] = field(default_factory=Counter)
    dropped: Counter[str] = field(default_factory=Counter)
    unattributed: Counter[str] = field(default_factory=Counter)
    first_bad: tuple[int, str] | None = None

    def __add__(self, other: "Tally") -> "Tally":
        summed = [name for name in vars(self) if name != "first_bad"]
        return Tally(**{name: getattr(self, name) + getattr(other, name) for name in summed})


@dataclass
class Counts:
    observations: Observations = field(default_factory=Observations)
    sentences: dict[int, str] = field(default_factory=dict)
    tally: Tally = field(default_factory=Tally)


def count(shard: Shard, grammar: Grammar) -> tuple[dict[str, pa.Table], Tally]:
    """Everything that a shard adds. Only sentences with a measurement are parsed."""
    counts = Counts()
    documents = list(_documents(shard, grammar, counts.tally))
    patterns: Counter[PatternMatch] = Counter()
    trees = parse([sentence for *_, sentences in documents for sentence in sentences])
    for title, text, sentences in documents:
        patterns.update(find_patterns(text))
        if sentences:
            _observe(zip(sentences, trees, strict=False), Topic(title, text), grammar, counts)
    tables = {
        "observations": counts.observations.table(),
        "sentences": of_rows("sentences", list(counts.sentences.items())),
        "patterns": of_rows("patterns", [(*match, times) for match, times in patterns.items()]),
        "words": word_counts(text for _, text, _ in documents),
    }
    return tables, counts.tally


def _documents(
    shard: Shard, grammar: Grammar, tally: Tally
) -> Iterator[tuple[str, str, list[Sentence]]]:
    """The title, text and usable sentences of each document."""
    for place, record in enumerate(shard.records):
        tally.records += 1
        read = document(shard.format, record)
        try:
            found = [] if isinstance(read, Unread) else grammar.mentions(read.prose.text)
        except MuchnessError:
            read = Unread("the record is over 5 million characters or 100,000 numbers")
        if not isinstance(read, Unread):
            tally.documents += 1
            tally.characters += len(read.prose.text)
            yield read.title, read.prose.text, list(usable_sentences(read.prose, found, tally))
        elif read.bad:
            tally.bad_records[read.reason] += 1
            tally.first_bad = tally.first_bad or (place, read.reason)
        else:
            tally.skipped_records[read.reason] += 1


def usable_sentences(prose: Prose, mentions: list[Measurement], tally: Tally) -> Iterator[Sentence]:
    tally.measurements += len(mentions)
    originals = []
    for mention in mentions:
        if reason := _unusable(mention, prose):
            tally.dropped[reason] += 1
        else:
            originals.append(mention)
    seen = set()
    for sentence in measured_sentences(prose.text, originals):
        found = len(sentence.measurements)
        if len(sentence.text) > MAX_SENTENCE:
            tally.dropped["sentence too long"] += found
        elif (plain := " ".join(sentence.text.split())) in seen:
            tally.dropped["repeated sentence"] += found
        elif sentence.negated:
            tally.dropped["negation"] += found
        else:
            seen.add(plain)
            yield sentence


def _unusable(mention: Measurement, prose: Prose) -> str | None:
    if prose.touches_gap(mention.start, mention.end):
        return "unknown template"
    if mention.conversion:
        return "conversion"
    if mention.difference:
        return "temperature difference"
    return "vague amount" if mention.bound == "vague" else None


def _observe(
    parsed: Iterable[tuple[Sentence, list[Word]]], topic: Topic, grammar: Grammar, counts: Counts
) -> None:
    """Add one document's observations."""
    owned: defaultdict[tuple[str, str, str], list[_Property]] = defaultdict(list)
    for sentence, words in parsed:
        example = int.from_bytes(hashlib.sha256(sentence.text.encode()).digest()[:7])
        counts.sentences[example] = sentence.text.strip()
        objects = candidates(words)
        for word, said in attributions(words, sentence, topic):
            assert word.measurement
            dimension = word.measurement.dimension
            if (value := _stored_value(word.measurement, grammar)) is None:
                counts.tally.dropped["no exchange rate"] += 1
                continue
            counts.observations.add(distances(word, objects), dimension, "", value, example)
            if not said.counted_for:
                counts.tally.unattributed[said.role] += 1
            elif value <= 0 and dimension != "time":
                counts.tally.unattributed["not positive"] += 1
            else:
                key = (said.counted_for[0], dimension, said.aspect)
                owned[key].append(_Property(value, example, dimension, said))
        release(words)
    for properties in owned.values():
        kept = _spread(sorted(properties, key=lambda one: (one.value, one.example)))
        counts.tally.attributed += len(kept)
        if extra := len(properties) - len(kept):
            counts.tally.unattributed["document cap"] += extra
        for value, example, dimension, said in kept:
            near = dict.fromkeys(_credited(said), ATTRIBUTED)
            counts.observations.add(near, dimension, said.aspect, value, example)


class _Property(NamedTuple):
    value: float
    example: int
    dimension: str
    said: Attribution


def _credited(said: Attribution) -> Iterator[Key]:
    assert said.thing
    for word in said.counted_for:
        yield word, said.thing.pos, "", ""
    for adjective in said.thing.adjectives:
        yield adjective, "adjective", "", ""
        yield adjective, "adjective", said.counted_for[-1], "noun"


def _spread(ordered: list[_Property]) -> list[_Property]:
    """At most DOCUMENT_CAP values at even quantiles, which keeps the document's median."""
    if len(ordered) <= DOCUMENT_CAP:
        return ordered
    return [ordered[len(ordered) * (2 * n + 1) // (2 * DOCUMENT_CAP)] for n in range(DOCUMENT_CAP)]


def _stored_value(measurement: Measurement, grammar: Grammar) -> float | None:
    is_money = measurement.dimension == "currency"
    value = grammar.to_usd(measurement) if is_money else measurement.value
    return None if value is None else rounded(measurement.dimension, value)
