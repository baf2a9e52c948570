"""Everything that the graph says of an adjective, as one record."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeVar

from muchness.graphmodel import letter_vectors
from muchness.queries import Reader

T = TypeVar("T")

# Without indexes, a look-up costs a dozen queries. A client that has made this many reads all.
LOOKUPS_BEFORE_READING_ALL = 30
# A guessed cluster counts for less than this many senses that WordNet lists.
SENSES_BEFORE_A_GUESS = 2
NEUTRAL_VALENCE = 1 / 3


class Rating(NamedTuple):
    lemma: str
    source: str
    kind: str
    value: float


class FeatureScore(NamedTuple):
    lemma: str
    source: str
    feature: str
    value: float


class Membership(NamedTuple):
    """A word's place in a cluster: a sense that WordNet lists, or a guess from its vector.

    `number` counts from 1 among the word's senses, or among its guesses.
    """

    lemma: str
    cluster: str
    head: str
    opposite: str | None
    attribute: str | None
    pole: int | None
    number: int
    source: str
    synset: str | None = None
    marker: str | None = None
    label: str | None = None
    guessed: bool = False

    @property
    def rarity(self) -> int:
        """1 for the word's commonest sense."""
        return self.number + self.guessed * SENSES_BEFORE_A_GUESS


class Referral(NamedTuple):
    """WordNet's "see also". `attribute` is that of the other cluster."""

    cluster: str
    other: str
    attribute: str | None


class Antonym(NamedTuple):
    lemma: str
    other: str
    source: str


class Preference(NamedTuple):
    lemma: str
    other: str
    odds: float
    source: str


class Offered(NamedTuple):
    """A SUGGESTED edge, which leaves the weaker word."""

    lemma: str
    other: str
    odds: float
    stronger: float
    milder: float
    source: str


class Paraphrased(NamedTuple):
    lemma: str
    other: str
    adverb: str
    source: str


class Patterned(NamedTuple):
    lemma: str
    other: str
    pattern: str
    kind: str
    times: int
    source: str


class ScalePlace(NamedTuple):
    lemma: str
    scale: str


@dataclass(eq=False)
class Lexeme:
    """The edges that leave a word are held by the lemma that they reach.

    `strength`, `flag` and `scales` are derived, and the rest is evidence.
    """

    lemma: str
    frequency: float | None = None
    gradable: float | None = None
    base: str | None = None
    degree: int | None = None
    letters: str | None = None
    strength: float | None = None
    flag: str | None = None
    scales: set[str] = field(default_factory=set)
    ratings: dict[str, Rating] = field(default_factory=dict)
    scores: dict[tuple[str, str], float] = field(default_factory=dict)
    senses: dict[str, Membership] = field(default_factory=dict)
    referrals: list[Referral] = field(default_factory=list)
    antonyms: dict[str, str] = field(default_factory=dict)
    preferences: dict[str, list[Preference]] = field(default_factory=lambda: defaultdict(list))
    suggestions: dict[str, Offered] = field(default_factory=dict)
    entailments: dict[str, Preference] = field(default_factory=dict)
    paraphrases: dict[str, list[Paraphrased]] = field(default_factory=lambda: defaultdict(list))
    patterns: dict[str, list[Patterned]] = field(default_factory=lambda: defaultdict(list))

    @cached_property
    def vector(self) -> letter_vectors.Vector | None:
        return letter_vectors.decode(self.letters) if self.letters else None

    @cached_property
    def first_sense(self) -> Membership | None:
        """The commonest sense that WordNet lists."""
        return next((sense for sense in self.senses.values() if not sense.guessed), None)

    @property
    def label(self) -> str | None:
        return self.first_sense.label if self.first_sense else None

    @cached_property
    def is_middle(self) -> bool:
        """WordNet's first sense of "mean" is average, but a middle is never so unpleasant."""
        valence = letter_vectors.valence(self.letters) if self.letters else 0
        return self.label == "middle" and abs(valence) < NEUTRAL_VALENCE

    @property
    def has_evidence(self) -> bool:
        """False for a word that a corpus merely tagged as an adjective."""
        return bool(self.letters or self.ratings or self.scores or self.senses or self.paraphrases)


class Lexemes:
    """The adjectives of one graph, read as they are needed."""

    def __init__(self, reader: Reader):
        self._reader = reader
        self._held: dict[str, Lexeme | None] = {}
        self._lookups = 0
        self._complete = False
        self._lock = threading.Lock()

    def get(self, lemma: str) -> Lexeme | None:
        self.fetch([lemma])
        return self._held.get(lemma)

    def fetch(self, lemmas: Iterable[str]) -> None:
        """Read several words at the cost of one."""
        if self._complete or not (wanted := sorted({w for w in lemmas if w not in self._held})):
            return
        with self._lock:
            self._lookups += 1
            self._add(dict.fromkeys(wanted) | _read(self._reader, wanted))
        may_keep = self._reader.store.immutable and not self._reader.indexes
        if may_keep and self._lookups >= LOOKUPS_BEFORE_READING_ALL:
            self.everything()

    def everything(self) -> list[Lexeme]:
        with self._lock:
            if not self._complete:
                self._add(_read(self._reader, None))
                self._complete = True
            return sorted(filter(None, self._held.values()), key=lambda word: word.lemma)

    def _add(self, words: Mapping[str, Lexeme | None]) -> None:
        """A word keeps its first record, so that records can be compared by identity."""
        for lemma, word in words.items():
            self._held.setdefault(lemma, word)


def _read(reader: Reader, lemmas: list[str] | None) -> dict[str, Lexeme]:
    """Some words, or all. The fields of a row's class are the columns of its query, in order."""

    def rows(kind: Callable[..., T], name: str) -> Iterator[T]:
        found = reader.each(f"adjective_{name}", lemmas)
        return (kind(*row.values()) for lemma in sorted(found) for row in found[lemma])

    words = {word.lemma: word for word in rows(Lexeme, "entries")}
    if not words:
        return words
    for rating in rows(Rating, "ratings"):
        words[rating.lemma].ratings[rating.source] = rating
    for score in rows(FeatureScore, "scores"):
        words[score.lemma].scores[score.feature, score.source] = score.value
    guesses = (guess._replace(guessed=True) for guess in rows(Membership, "guesses"))
    for sense in sorted([*rows(Membership, "senses"), *guesses], key=lambda sense: sense.rarity):
        words[sense.lemma].senses.setdefault(sense.cluster, sense)
    referrals = defaultdict(list)
    for referral in dict.fromkeys(rows(Referral, "see_also")):
        referrals[referral.cluster].append(referral)
    for word in words.values():
        word.referrals = [referral for key in word.senses for referral in referrals.get(key, ())]
    for place in rows(ScalePlace, "scales"):
        words[place.lemma].scales.add(place.scale)
    for antonym in rows(Antonym, "antonyms"):
        words[antonym.lemma].antonyms[antonym.other] = antonym.source
    for preference in rows(Preference, "preferences"):
        words[preference.lemma].preferences[preference.other].append(preference)
    for offered in rows(Offered, "suggestions"):
        words[offered.lemma].suggestions[offered.other] = offered
    for entailed in rows(Preference, "entailments"):
        words[entailed.lemma].entailments[entailed.other] = entailed
    for paraphrase in rows(Paraphrased, "paraphrases"):
        words[paraphrase.lemma].paraphrases[paraphrase.other].append(paraphrase)
    for pattern in rows(Patterned, "patterns"):
        words[pattern.lemma].patterns[pattern.other].append(pattern)
    return words
