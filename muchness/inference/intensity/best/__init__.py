"""The `best` method for intensity: one learned model over all the evidence in the graph."""

import threading
from collections.abc import Iterable
from itertools import groupby

from muchness.inference.intensity import milp
from muchness.inference.intensity.best import ranking
from muchness.inference.intensity.best.judge import Judge
from muchness.inference.intensity.best.ladders import derive
from muchness.inference.intensity.best.terms import Term
from muchness.queries import Reader
from muchness.results import Alternative, Answer, Comparison, Ladder, Ranking

__all__ = ["BestMethod", "derive"]

COMMON_ZIPF = 3.0  # Once in a million words.
# A pair takes the model about half a second, and pairs grow with the square of the words.
MOST_WORDS_FOR_A_LANGUAGE_MODEL = 12


class BestMethod:
    """Words may carry degree adverbs and negation: "very warm", "not bad"."""

    def __init__(self, reader: Reader):
        self._reader = reader
        self._judges: dict[str | None, Judge] = {}
        self._lock = threading.Lock()

    def compare(self, a: str, b: str) -> Comparison:
        judge = self._judge()
        judge.words.fetch([a, b])
        one, other = judge.term(a), judge.term(b)
        if not (one and other):
            missing = [text for text in dict.fromkeys((a, b)) if not judge.term(text)]
            return Comparison(a, b, "unknown", reason=ranking.unknown_reason(missing))
        if not judge.share_a_scale(one, other):
            return Comparison(a, b, "unknown", reason=f"{a} and {b} share no scale")
        if ranking.are_opposites(judge, one, other) and not judge.by_user(one, other):
            evidence = [judge.why_opposed(one, other)]
            reason = f"{a} and {b} are opposites"
            return Comparison(a, b, "unknown", evidence=evidence, reason=reason)
        score, chances, evidence, _ = judge.judge(one, other)
        relation = chances.likeliest
        return Comparison(a, b, relation, score, round(chances.of(relation), 3), evidence)

    def rank(self, words: Iterable[str]) -> Ranking:
        texts = milp.distinct(words)
        return ranking.rank(self._judge(len(texts) <= MOST_WORDS_FOR_A_LANGUAGE_MODEL), texts)

    def answer(self, question: str, reply: str) -> Answer:
        from muchness.inference.intensity.best import replies

        return replies.answer(self._judge(), question, reply)

    def scales(self, word: str) -> list[Ladder]:
        """The ladders that hold a word or its plain form, that of its commonest sense first."""
        term = self._judge().term(word)
        return self._ladders(term) if term else []

    def _ladders(self, term: Term) -> list[Ladder]:
        word = term.text
        rows = self._reader.rows("ladders", word=word) or self._reader.rows(
            "ladders", word=term.word.lemma
        )
        ladders = []
        for key, group in groupby(rows, lambda row: row["id"]):
            held = sorted(group, key=lambda row: (row["rank"], -(row["frequency"] or 0)))
            order = [[r["lemma"] for r in rung] for _, rung in groupby(held, lambda r: r["rank"])]
            scale = held[0]
            ladders.append(
                Ladder(key, scale["name"], order, scale["attribute"], scale["confidence"])
            )
        place = {cluster: at for at, cluster in enumerate(term.word.senses)}
        return sorted(ladders, key=lambda ladder: place.get(ladder.id, len(place)))

    def stronger(self, word: str, common: bool = False) -> list[Alternative]:
        """Words on higher rungs: by scale, then nearest and commonest first."""
        return self._alternatives(word, 1, common)

    def weaker(self, word: str, common: bool = False) -> list[Alternative]:
        return self._alternatives(word, -1, common)

    def _alternatives(self, word: str, way: int, common: bool) -> list[Alternative]:
        judge = self._judge(with_language_model=False)
        if not (term := judge.term(word)):
            return []
        found: dict[str, Alternative] = {}
        ladders = self._ladders(term)
        judge.words.fetch(text for ladder in ladders for rung in ladder.order for text in rung)
        for ladder in ladders:
            place = {text: at for at, rung in enumerate(ladder.order) for text in rung}
            start = place.get(word, place.get(term.word.lemma, 0))
            for text in sorted(place, key=lambda text: way * place[text]):
                steps, other = way * (place[text] - start), judge.term(text)
                if steps < 1 or not other or text in found:
                    continue
                frequency = other.own.frequency if other.own else None
                chance = judge.judge(term, other, ladder.id).chances.of("<" if way > 0 else ">")
                if chance > 0.5 and not (common and (frequency or 0) < COMMON_ZIPF):
                    found[text] = Alternative(text, ladder.name, steps, frequency, round(chance, 3))
        return list(found.values())

    def _judge(self, with_language_model: bool = True) -> Judge:
        """On a server, where users may add edges at any time, nothing is remembered."""
        name = self._reader.parameter("language_model") if with_language_model else None
        if not self._reader.store.immutable:
            return Judge(self._reader, name)
        with self._lock:
            if name not in self._judges:
                self._judges[name] = Judge(self._reader, name)
            return self._judges[name]
