"""The `best` method for intensity: one learned model over all the evidence in the graph."""

import threading
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from muchness.graphmodel.schema import Row
from muchness.inference.intensity.learned.scorer import Scorer
from muchness.inference.intensity.learned.vocabulary import Vocabulary
from muchness.inference.intensity.ordering import adverbs, browsing, milp, ranking
from muchness.queries import Reader
from muchness.results import Alternative, Answer, Comparison, Ladder, Ranking

COMMON_ZIPF = 3.0  # Once in a million words.
# A pair takes the model about half a second, and pairs grow with the square of the words.
MOST_WORDS_FOR_A_LANGUAGE_MODEL = 12


def derive(reader: Reader) -> Iterator[Row]:
    from muchness.inference.intensity.ordering import ladders

    yield from ladders.derive(reader)
    yield from adverbs.derive(reader)


class BestMethod:
    """Words may carry degree adverbs and negation: "very warm", "not bad"."""

    def __init__(self, reader: Reader):
        self._reader = reader
        self._vocabulary: Vocabulary | None = None
        self._lock = threading.Lock()

    def compare(self, a: str, b: str) -> Comparison:
        scorer = self._scorer()
        if self._are_adverbs(scorer, [a, b]):
            return self._adverbs.compare(a, b)
        return ranking.compare(scorer, a, b)

    def rank(self, words: Iterable[str]) -> Ranking:
        texts = milp.distinct(words)
        scorer = self._scorer(len(texts) <= MOST_WORDS_FOR_A_LANGUAGE_MODEL)
        if self._are_adverbs(scorer, texts):
            return self._adverbs.rank(texts)
        return ranking.rank(scorer, texts)

    def answer(self, question: str, reply: str) -> Answer:
        from muchness.inference.intensity.replies import meaning

        return meaning.answer(self._scorer(), question, reply)

    def scales(self, word: str, everything: bool = False) -> list[Ladder]:
        """The ladders that hold a word or its plain form, that of its everyday sense first."""
        return self._scales(self._scorer().vocabulary, word, everything)

    def scales_of(self, words: Collection[str]) -> dict[str, list[Ladder]]:
        """`scales` for those of many words that are themselves on a ladder, in a few queries."""
        vocabulary, placed = self._scorer().vocabulary, self._reader.each("adjective_scales", words)
        held = [word for word in words if word in placed or word in self._adverbs]
        vocabulary.words.fetch(held)
        self._reader.prefetch("ladders", held)
        return {word: self._scales(vocabulary, word, everything=False) for word in held}

    def _scales(self, vocabulary: Vocabulary, word: str, everything: bool) -> list[Ladder]:
        term = vocabulary.term(word)
        found = browsing.ladders(self._reader, term, everything) if term else []
        return [self._adverbs.ladder(word)] if not found and word in self._adverbs else found

    def stronger(
        self, word: str, common: bool = False, everything: bool = False
    ) -> list[Alternative]:
        return self._alternatives(word, 1, common, everything)

    def weaker(
        self, word: str, common: bool = False, everything: bool = False
    ) -> list[Alternative]:
        return self._alternatives(word, -1, common, everything)

    def _alternatives(
        self, word: str, way: int, common: bool, everything: bool
    ) -> list[Alternative]:
        scorer = self._scorer(with_language_model=False)
        term = scorer.vocabulary.term(word)
        found = browsing.alternatives(scorer, term, way, everything) if term else []
        if word in self._adverbs and not (term and term.word.scales):
            return self._adverbs.alternatives(word, way)
        return [item for item in found if not common or (item.frequency or 0) >= COMMON_ZIPF]

    @cached_property
    def _adverbs(self) -> adverbs.AdverbScales:
        return adverbs.AdverbScales(self._reader)

    def _are_adverbs(self, scorer: Scorer, texts: Sequence[str]) -> bool:
        """Pretty and super are both, so the other words decide."""
        held = sum(text in self._adverbs for text in texts)
        if held < min(2, len(texts)):
            return False
        scorer.vocabulary.words.fetch(texts)
        terms = filter(None, map(scorer.vocabulary.term, texts))
        return held > sum(bool(term.word.scales) for term in terms)

    def _scorer(self, with_language_model: bool = True) -> Scorer:
        """On a server, where users may add edges at any time, nothing is remembered."""
        name = self._reader.parameter("language_model") if with_language_model else None
        if not self._reader.store.immutable:
            return Scorer(Vocabulary(self._reader), name)
        with self._lock:
            self._vocabulary = self._vocabulary or Vocabulary(self._reader)
            return Scorer(self._vocabulary, name)
