"""Mining one shard: the work that is spread over cores and machines."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

import pyarrow as pa

from muchness.errors import MuchnessError
from muchness.extraction.attribution import Attributed, Attribution, Thing, Topic, attributions
from muchness.extraction.measurements import Grammar, Measurement
from muchness.extraction.nearby import Key, candidates, distances
from muchness.extraction.patterns import PatternMatch, find_patterns
from muchness.extraction.sentences import MAX_SENTENCE, Sentence, measured_sentences
from muchness.extraction.trees import release
from muchness.extraction.word_lists import DIMENSIONS
from muchness.graphmodel.distribution import rounded
from muchness.mining.corpus.documents import Document, Unread, document
from muchness.mining.corpus.infoboxes import Field
from muchness.mining.corpus.records import Shard
from muchness.mining.corpus.wikitext import Prose, prose
from muchness.mining.tables import ATTRIBUTED, Observations, of_rows, word_counts

# How many values one document may give to one attributed histogram.
DOCUMENT_CAP = 3


@dataclass
class Tally:
    """What became of the records and measurements."""

    records: int = 0
    documents: int = 0
    characters: int = 0
    measurements: int = 0
    attributed: int = 0
    bad_records: Counter[str] = field(default_factory=Counter)
    skipped_records: Counter[str] = field(default_factory=Counter)
    dropped: Counter[str] = field(default_factory=Counter)
    unattributed: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: getattr(self, name) + getattr(other, name) for name in vars(self)})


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
    for (_, page), _ in documents:
        patterns.update(find_patterns(page.text))
    measured = [(Topic(title, p.text), p, own) for (title, p), own in documents if own or p.fields]
    attributed = attributions([(one, topic) for topic, _, own in measured for one in own])
    for topic, page, sentences in measured:
        said = _in_sentences(zip(sentences, attributed, strict=False))
        _observe(
            chain(said, _in_fields(page.fields, topic, grammar, counts.tally)), grammar, counts
        )
    tables = {
        "observations": counts.observations.table(),
        "sentences": of_rows("sentences", list(counts.sentences.items())),
        "patterns": of_rows("patterns", [(*match, times) for match, times in patterns.items()]),
        "words": word_counts(read.prose.text for read, _ in documents),
    }
    return tables, counts.tally


def _documents(
    shard: Shard, grammar: Grammar, tally: Tally
) -> Iterator[tuple[Document, list[Sentence]]]:
    """Each document with its usable sentences."""
    for record in shard.records:
        tally.records += 1
        read = document(shard.format, record)
        try:
            found = [] if isinstance(read, Unread) else grammar.mentions(read.prose.text)
        except MuchnessError:
            read = Unread("the record is over 5 million characters or 100,000 numbers")
        if isinstance(read, Unread):
            (tally.bad_records if read.bad else tally.skipped_records)[read.reason] += 1
        else:
            tally.documents += 1
            tally.characters += len(read.prose.text)
            yield read, list(usable_sentences(read.prose, found, tally))


def usable_sentences(page: Prose, mentions: list[Measurement], tally: Tally) -> Iterator[Sentence]:
    tally.measurements += len(mentions)
    originals = []
    for mention in mentions:
        if reason := _unusable(mention, page):
            tally.dropped[reason] += 1
        else:
            originals.append(mention)
    seen = set()
    for sentence in measured_sentences(page.text, originals):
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


def _unusable(mention: Measurement, page: Prose) -> str | None:
    if page.touches_gap(mention.start, mention.end):
        return "unknown template"
    if mention.conversion:
        return "conversion"
    if mention.difference:
        return "temperature difference"
    return "vague amount" if mention.bound == "vague" else None


class _Sighting(NamedTuple):
    """A measurement, its sentence, what it is of, and how far each word lies from it."""

    measurement: Measurement
    text: str
    said: Attribution
    near: dict[Key, int]


def _in_sentences(sentences: Iterable[tuple[Sentence, Attributed]]) -> Iterator[_Sighting]:
    for sentence, attributed in sentences:
        objects = candidates(words := attributed[0][0].words)
        for word, said in attributed:
            assert word.measurement
            yield _Sighting(word.measurement, sentence.text, said, distances(word, objects))
        release(words)


def _in_fields(
    fields: Iterable[Field], topic: Topic, grammar: Grammar, tally: Tally
) -> Iterator[_Sighting]:
    """The amount that opens each field. An infobox has no sentence, so no word is near it."""
    for kind, attribute, value in fields if topic.word else ():
        shown = prose(value[:MAX_SENTENCE])
        for first in grammar.mentions(shown.text)[:1]:
            aspect = DIMENSIONS[first.dimension].attributes.get(attribute)
            labelled = any(map(str.isalnum, shown.text[: first.start])) and not first.bound
            if aspect is not None and not labelled and not _unusable(first, shown):
                tally.measurements += 1
                said = Attribution(Thing(topic.word, (kind,) if kind else ()), aspect, "own")
                text = f"{topic.title}, {attribute}: {shown.text[: first.end]}"
                yield _Sighting(first, text, said, {})


def _observe(sightings: Iterable[_Sighting], grammar: Grammar, counts: Counts) -> None:
    """Add one document's observations."""
    owned: defaultdict[tuple[str, str, str], list[_Property]] = defaultdict(list)
    for measurement, text, said, near in sightings:
        dimension = measurement.dimension
        if (value := _stored_value(measurement, grammar)) is None:
            counts.tally.dropped["no exchange rate"] += 1
            continue
        example = int.from_bytes(hashlib.sha256(text.encode()).digest()[:7])
        counts.sentences[example] = text.strip()
        counts.observations.add(near, dimension, "", value, example)
        if not said.counted_for:
            counts.tally.unattributed[said.role] += 1
        elif value <= 0 and dimension != "time":
            counts.tally.unattributed["not positive"] += 1
        else:
            key = (said.counted_for[0], dimension, said.aspect)
            owned[key].append(_Property(value, example, dimension, said))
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
