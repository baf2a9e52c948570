"""The words and senses that ship: which of WordNet's are worth having, and their rows."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from wordfreq import zipf_frequency

from muchness.config import measures
from muchness.english.inflection import singulars
from muchness.graphmodel.schema import IsA, Means, Noun, Row, Sense
from muchness.inference.quantities.senses.resolver import THINGS
from muchness.training.senses.everyday import Everyday
from muchness.training.senses.frequency import Frequency
from muchness.training.senses.synsets import Concept, WordNet

Word = tuple[str, str]  # A lemma and its part of speech.

# How common a sense must be, on Zipf's scale. People look up rare animals, tools and foods.
COMMON = {"animal": 0.0, "artifact": 0.0, "food": 0.0, "plant": 1.0, "body": 1.3, "object": 1.0}
COMMON |= {"substance": 1.2}
COMMON_OTHERWISE, COMMON_NAME, COMMON_VERB = 2.2, 2.0, 2.8
LEAST_SHARE = 0.001
AMBIGUITY = 1.5  # In Zipf steps: what a name loses when a tenth of its uses are for the sense.


@dataclass
class Inventory:
    """Senses, and for each word the chance of each.

    `added` has the senses and the (word, sense) pairs that are not WordNet's, and `obscure` the
    senses that only a table speaks of.
    """

    wordnet: WordNet
    frequency: Frequency
    shares: dict[Word, dict[str, float]]
    senses: set[str]
    added: set[str | tuple[str, str]] = field(default_factory=set)
    obscure: set[str] = field(default_factory=set)

    def everyday(self, noun: str) -> str | None:
        senses = self.shares.get((noun, "noun"), {})
        return max(senses, key=senses.__getitem__, default=None)

    def sense_in(self, noun: str, *classes: str) -> str | None:
        """The noun's likeliest sense in any of these classes."""
        senses = self.shares.get((noun, "noun"), {})
        fitting = (s for s in senses if not self.wordnet.classes(s).isdisjoint(classes))
        return max(fitting, key=senses.__getitem__, default=None)

    def add(self, concept: Concept) -> None:
        self.wordnet.concepts[concept.id] = concept
        self.added.add(concept.id)
        self.senses.add(concept.id)
        self.add_words(concept.id, concept.words)

    def add_words(self, sense: str, words: Iterable[str]) -> None:
        """A word that has other senses keeps them first."""
        for word in map(str.lower, words):
            if sense not in (senses := self.shares.setdefault((word, "noun"), {})):
                senses[sense] = 0.0 if senses else 1.0
                self.added.add((word, sense))

    def share_with(self, word: str, sense: str) -> None:
        """Give a noun's new sense half of its uses, if it has others: a labrador is a dog too."""
        senses = self.shares[word.lower(), "noun"]
        if len(senses) > 1:
            senses |= {other: share / 2 for other, share in senses.items()} | {sense: 0.51}

    def rows(self, source: str, source_of_added: str) -> dict[str, list[Row]]:
        rows: dict[str, list[Row]] = {source: [], source_of_added: []}
        words: dict[str, dict[str, float]] = defaultdict(dict)
        for (word, pos), senses in self.shares.items():
            for rank, sense in enumerate(sorted(senses, key=lambda s: -senses[s]), 1):
                origin = source_of_added if (word, sense) in self.added else source
                share = max(round(senses[sense], 3), LEAST_SHARE)
                rows[origin].append(Means(word, sense, pos.title(), rank, share, origin))
                words[sense][word] = self.frequency(word, pos) + math.log10(share)
        plain = {sense: self._plain_words(sense, found) for sense, found in words.items()}
        best = {sense: self._best_word(sense, found) for sense, found in plain.items()}
        for sense, found in plain.items():
            origin = source_of_added if sense in self.added else source
            zipf = None if sense in self.obscure else round(max(*found.values(), 0.1), 2)
            rows[origin] += self._sense(sense, best[sense], zipf, origin)
        for noun in (word for word, pos in self.shares if pos == "noun"):
            origin = source_of_added if (noun, self.everyday(noun)) in self.added else source
            rows[origin] += self._noun(noun, best, origin)
        return rows

    def _sense(self, sense: str, word: str, zipf: float | None, source: str) -> Iterator[Row]:
        concept = self.wordnet.concepts[sense]
        above = next(iter(concept.hypernyms), None)
        name = f"to {word}" if concept.pos == "verb" else word
        if hint := above and self._hint(above, word):
            name = f"{name} ({hint})"
        yield Sense(
            sense,
            name,
            concept.gloss,
            concept.category,
            above,
            concept.is_name,
            zipf,
            concept.offset,
            source,
        )
        yield from (IsA(sense, up, source, "Sense", "Sense") for up in concept.hypernyms)

    def _noun(self, noun: str, best: dict[str, str], source: str) -> Iterator[Row]:
        """The short way from a common noun to its everyday sense and its hypernym."""
        sense = str(self.everyday(noun))
        if sense not in self.obscure and self.frequency(noun) > 0:
            yield Noun(noun, category=self.wordnet.concepts[sense].category, sense=sense)
            _, *above = self.wordnet.ancestors(sense)
            named = (best[up].lower() for up in above if self.everyday(best[up].lower()) == up)
            if hypernym := next(named, None):
                yield IsA(noun, hypernym, source)

    def _plain_words(self, sense: str, found: dict[str, float]) -> dict[str, float]:
        """With their capitals, and without the abbreviations if there is any other word."""
        written = {word.lower(): word for word in reversed(self.wordnet.concepts[sense].words)}
        own = {written[word]: zipf for word, zipf in found.items() if word in written}
        plain = {word: zipf for word, zipf in own.items() if len(word) > 2 and not word.isupper()}
        return plain or own or found

    def _best_word(self, sense: str, found: dict[str, float]) -> str:
        """The commonest of the words that chiefly mean this: spirit level, and not level.

        WordNet's first word is preferred, unless it is a phrase that nobody uses: hand blower.
        """
        concept = self.wordnet.concepts[sense]

        def merit(word: str) -> float:
            share = self.shares[word.lower(), concept.pos][sense]
            is_used = word.isalpha() or self.frequency.uses(word.lower()) > 0
            is_first = word == concept.words[0] and is_used
            return found[word] + AMBIGUITY * math.log10(max(share, LEAST_SHARE)) + is_first

        return max(found, key=merit)

    def _hint(self, above: str, word: str) -> str | None:
        named = (self.wordnet.concepts[up].words[0] for up in self.wordnet.ancestors(above))
        return next((hint for hint in named if hint != word), None)


def of(wordnet: WordNet, everyday: Everyday, frequency: Frequency) -> Inventory:
    """The common senses, with all that lies above them and the everyday sense of each word."""
    nouns = [noun for noun in wordnet.senses["noun"] if not _is_mere_plural(wordnet, noun)]
    shares = {(n, "noun"): s for n, s in everyday.shares(nouns).items()}
    shares = {word: _as_noun(wordnet, word[0], senses) for word, senses in shares.items()}
    for verb in wordnet.senses["verb"]:
        shares[verb, "verb"] = _as_verb(wordnet, verb, shares.get((verb, "noun"), {}))

    wanted = [
        sense
        for word, senses in shares.items()
        for sense in senses
        if _is_common(wordnet, frequency(*word), senses, sense)
    ]
    kept: set[str] = set()
    while wanted:
        if (sense := wanted.pop()) not in kept:
            kept.add(sense)
            concept = wordnet.concepts[sense]
            if not any(sense in shares.get((w.lower(), concept.pos), ()) for w in concept.words):
                first = concept.words[0].lower()  # A mere plural, whose singular takes the sense.
                word = next((form for form in singulars(first) if (form, "noun") in shares), first)
                shares.setdefault((word, concept.pos), {})[sense] = 0.0
            of_words = (shares.get((word.lower(), "noun")) for word in concept.words)
            wanted += concept.hypernyms
            wanted += [max(s, key=s.__getitem__) for s in of_words if s and concept.pos == "noun"]
    shares = {w: {s: p for s, p in senses.items() if s in kept} for w, senses in shares.items()}
    return Inventory(
        wordnet, frequency, {word: senses for word, senses in shares.items() if senses}, kept
    )


def _is_mere_plural(wordnet: WordNet, noun: str) -> bool:
    """Teeth are more than one tooth. Glasses, species and Mars are words in their own right."""
    index = wordnet.senses["noun"]
    if not (singular := next((form for form in singulars(noun) if form in index), None)):
        return False
    first = wordnet.concepts[index[noun][0]]
    is_commoner = zipf_frequency(noun, "en") > zipf_frequency(singular, "en") + 0.5
    is_worn = first.is_plural and (
        "clothing.n.01" in wordnet.lineage(first.id)
        or "optical_instrument.n.01" in wordnet.lineage(first.id)
    )
    is_own = is_worn or first.is_name or (is_commoner and first.category != "time")
    return singular != noun and not is_own


def _as_noun(wordnet: WordNet, noun: str, senses: dict[str, float]) -> dict[str, float]:
    """Shares of all the word's uses. Whoever asks how much a bear weighs does not mean the verb."""
    own, verb, adjective = (wordnet.uses[noun, pos, 0] for pos in ("noun", "verb", "adj"))
    is_thing = wordnet.concepts[max(senses, key=senses.__getitem__)].category in THINGS
    against_verb = 1.0 if is_thing else max((own + 1) / (own + verb + 1), 0.3)
    chance = against_verb * (own + 3) / (own + adjective + 3)
    return {sense: share * chance for sense, share in senses.items()}


def _as_verb(wordnet: WordNet, verb: str, as_noun: dict[str, float]) -> dict[str, float]:
    senses = wordnet.senses["verb"][verb]
    weights = [wordnet.uses[verb, "verb", n] + 2 / n for n in range(1, len(senses) + 1)]
    own, others = (
        wordnet.uses[verb, "verb", 0],
        sum(wordnet.uses[verb, p, 0] for p in ("noun", "adj")),
    )
    chance = (own + 1) / (own + others + 1 + bool(as_noun))
    if as_noun and wordnet.concepts[max(as_noun, key=as_noun.__getitem__)].category in THINGS:
        chance *= max(as_noun.values()) / 2
    return {s: chance * weight / sum(weights) for s, weight in zip(senses, weights, strict=True)}


def _is_common(wordnet: WordNet, of_word: float, senses: dict[str, float], sense: str) -> bool:
    concept = wordnet.concepts[sense]
    zipf = of_word + math.log10(max(senses[sense], LEAST_SHARE))
    classes = wordnet.classes(sense)
    has_amounts = any(m.is_typical_of(classes) for m in measures.declared().values())
    if concept.pos == "verb":
        return has_amounts and zipf >= COMMON_VERB
    if concept.is_name:
        return has_amounts and concept.category != "person" and zipf >= COMMON_NAME
    least = COMMON.get(concept.category, COMMON_OTHERWISE)
    return (has_amounts or senses[sense] == max(senses.values())) and max(zipf, 0) >= least
