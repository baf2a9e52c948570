"""What users said themselves. It outranks the model, and is not weighed against it."""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from muchness.english import degrees
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.queries import Reader
from muchness.results import Relation, relation_of


class Statement(NamedTuple):
    """How one word stands to another, on whose word, and why."""

    relation: Relation
    source: str
    detail: str


class Statements:
    """Users' orders with what follows from them: a < b and b = c give a < c."""

    def __init__(self, reader: Reader):
        self._above: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        self._neighbours: dict[str, dict[str, int]] = defaultdict(dict)
        for first, relation, second, source in sorted(_orders(reader)):
            if relation == ">":
                first, relation, second = second, "<", first
            self._above[first].append((relation, second, source))
            if relation == "=":
                self._above[second].append((relation, first, source))
            self._neighbours[first][second] = -(relation == "<")
            self._neighbours[second][first] = +(relation == "<")
        self._reached = lru_cache(10_000)(self._climb)

    def neighbours(self, lemma: str) -> dict[str, int]:
        """The words set directly against this one: 1 if it is above them, -1 if below."""
        return self._neighbours.get(lemma, {})

    def between(self, a: Lexeme, b: Lexeme) -> Statement | None:
        """A correction, or else a user's lexicon. Corrections that contradict each other lapse."""
        up, down = self._reached(a.lemma).get(b.lemma), self._reached(b.lemma).get(a.lemma)
        if up and (not down or up.relation == down.relation == "="):
            return up
        if down and not up:
            return down._replace(relation=">" if down.relation == "<" else "=")
        for source, of_a, of_b in users_ratings(a, b):
            if of_a * of_b >= 0:
                relation = relation_of(abs(of_b) - abs(of_a))
                return Statement(relation, source, f"{a.lemma} {of_a:g}, {b.lemma} {of_b:g}")
        return None

    def _climb(self, start: str) -> dict[str, Statement]:
        """Every word stated to be at least as strong, by its shortest chain."""
        found: dict[str, Statement] = {}
        queue = deque([(start, Statement("=", "", start))])
        while queue:
            lemma, chain = queue.popleft()
            for relation, higher, source in self._above.get(lemma, ()):
                if higher not in found and higher != start:
                    strict = "<" in (relation, chain.relation)
                    shown = chain.detail if len(chain.detail) < 100 else f"{start} … {lemma}"
                    detail = f"{shown} {relation} {higher}"
                    found[higher] = Statement("<" if strict else "=", source, detail)
                    queue.append((higher, found[higher]))
        return found


def users_ratings(a: Lexeme, b: Lexeme) -> Iterator[tuple[str, float, float]]:
    """The values of each user's lexicon that has both words."""
    for source, rating in a.ratings.items():
        if rating.kind == "user" and source in b.ratings:
            yield source, rating.value, b.ratings[source].value


class UsersOrder(NamedTuple):
    first: str
    relation: str
    second: str
    source: str


def _orders(reader: Reader) -> Iterator[UsersOrder]:
    def paraphrased(first: str, adverb: str, second: str, source: str) -> UsersOrder:
        """An adverb that is not known to be of degree is taken to intensify, as in JJGRAPH."""
        return UsersOrder(first, relation_of(degrees.step_of(adverb) or 1), second, source)

    def patterned(first: str, kind: str, second: str, source: str) -> UsersOrder:
        return UsersOrder(first, ">" if kind == "strong-weak" else "<", second, source)

    orders = (
        *reader.typed(UsersOrder, "stated_orders"),
        *reader.typed(paraphrased, "users_paraphrases"),
        *reader.typed(patterned, "users_patterns"),
    )
    return (row for row in orders if row.relation in ("<", "=", ">") and row.first and row.second)
