"""Which of a listing's words names the thing for sale: a log-linear choice among its nouns."""

import math
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from muchness.config import packaged
from muchness.inference.catalogues.titles import LONGEST_WORD, Title, may_name
from muchness.inference.quantities.answers import Quantities
from muchness.results import Meaning

SETTINGS = packaged("catalogues.yaml")
MOST_SENSES = 3
LONGEST_BRAND = 2  # Words.
LARGEST_GOODS = 6.0  # Metres.
PART = re.compile(r"^the |\b(?:part|portion|piece|section|edge|end)s? of\b")

Features = Mapping[str, float]


class Product(NamedTuple):
    """`word` is what the graph is asked: a sense's id or, with no category, the user's words."""

    word: str
    category: str = ""


class Name(NamedTuple):
    """What a noun or compound may mean in a shop, with shares. A strange word may mean anything."""

    text: str
    things: list[tuple[Product, float]]
    features: Features
    score: float


class Candidate(NamedTuple):
    """A name, with the features of its place in a title."""

    name: Name
    features: Features


def score(features: Features) -> float:
    weights = SETTINGS["heads"]
    return float(sum([weights[name] * value for name, value in features.items()]))


class Heads:
    """It remembers what it has looked up."""

    def __init__(self, quantities: Quantities):
        self._quantities, self._reader = quantities, quantities.reader
        self.senses = cache(quantities.resolver.senses)
        self.typical = cache(self._typical)
        self._name, self.word_class = cache(self._named), cache(self._class_of)
        self._asked: set[str] = set()

    def prefetch(self, names: Collection[str]) -> None:
        self._quantities.resolver.prefetch(new := set(names) - self._asked)
        if self._reader.indexes:
            return
        self._asked |= new
        ids = {sense.id for name in new for sense in self.senses(name) if _sold(sense)}
        for query in ("sense_estimates", "sense_observations"):
            self._reader.prefetch(query, ids)
        for query in ("adjective_frequency", "adjective_observations"):
            self._reader.prefetch(query, (name for name in new if " " not in name))
        for sense in ids:
            self.typical(sense)

    def chances(self, title: Title) -> tuple[list[tuple[Name, float]], float]:
        """Each name's chance of being the thing, and the chance that none is."""
        offered = self.candidates(title)
        found = [(name, math.exp(name.score + score(place))) for name, place in offered]
        total = 1 + sum(odds for _, odds in found)
        return [(name, odds / total) for name, odds in found], 1 / total

    def candidates(self, title: Title) -> Iterator[Candidate]:
        """English names the thing last, but a seller goes on with its parts and virtues."""
        earlier, words = 0, sum(len(clause.words) for clause in title.clauses)
        for clause in title.clauses:
            classes = ["edge", *map(self.word_class, clause.words), "edge"]
            count = covered_from = len(clause.words)
            is_brand = clause is title.clauses[0] and count <= LONGEST_BRAND < words - count
            adjacent = apart = 0  # The things that follow, with and without a word between.
            for end in range(count, 0, -1):
                for size, text in clause.names_ending_at(end):
                    if not (name := self._name(text)):
                        continue
                    start = end - size
                    features = {
                        f"before {classes[end + 1]}": 1,
                        f"after {classes[start]}": 1,
                        "things next": adjacent > 1,
                        "before the last thing": adjacent == 1 and end == count - 1,
                        "things later": math.log1p(apart),
                        "words before": math.log1p(start),
                        "phrases before": math.log1p(earlier),
                        "short opening": is_brand,
                        "attached": clause.attached,
                        "in a compound": start >= covered_from,
                    }
                    yield Candidate(name, features)
                    covered_from = min(covered_from, start)
                is_thing = classes[end] == "thing"
                adjacent, apart = (adjacent + 1, apart) if is_thing else (0, apart + adjacent)
            # A brand's name leaves the place open for the next phrase.
            earlier += not clause.attached and (count > LONGEST_BRAND or "thing" in classes)

    def _class_of(self, word: str) -> str:
        if not may_name(word) or len(word) > LONGEST_WORD:
            return "detail"
        if word.endswith("ed") or self._quantities.is_adjective(word):
            return "adjective"
        name = self._name(word)
        return "thing" if name and name.things else "other"

    def _named(self, text: str) -> Name | None:
        senses, is_compound = self.senses(text), " " in text
        is_adjective = not is_compound and self._reader.rows("adjective_frequency", word=text)
        if not senses:
            strange = {"strange word": 1}
            return None if is_compound or is_adjective else Name(text, [], strange, score(strange))
        found = [(sense, self._weight(sense)) for sense in senses if _sold(sense)]
        if not (found := sorted(found, key=lambda pair: -pair[1])[:MOST_SENSES]):
            return None
        total, best = sum(weight for _, weight in found), found[0][0]
        typical = self.typical(best.id)
        features = {
            "noun": 1,
            "sold": math.log(total),
            "compound": is_compound,
            "senses": math.log(len(senses)),
            "adjective too": bool(is_adjective),
            "plural": self._quantities.resolver.plain(text) != text and text.endswith("s"),
            "pictured": "rated" in typical,
            "part": bool(PART.search(best.gloss)),
            "no mass": "mass" not in typical,
            "mass": min(max(math.log10(typical.get("mass", 1)), -2), 1),
            "too large": typical.get("length", 0) > LARGEST_GOODS,
        }
        things = [(Product(sense.id, sense.category), weight / total) for sense, weight in found]
        return Name(text, things, features, score(features))

    def _weight(self, sense: Meaning) -> float:
        """A shop's mouse is a rare sense of its word, but one that people can picture."""
        unrated = 1 if "rated" in self.typical(sense.id) else SETTINGS["unrated"]
        return float(_sold(sense) * sense.share ** SETTINGS["flattening"] * unrated)

    def _typical(self, sense: str) -> dict[str, float]:
        """A sense's median in each dimension, and "rated" if people were asked about it."""
        rows = self._reader.rows("sense_estimates", id=sense)
        found = {row["dimension"]: row["median"] for row in rows if not row["aspect"]}
        observed = self._reader.rows("sense_observations", id=sense)
        return found | {"rated": 1} if any(row["kind"] == "rated" for row in observed) else found


def _sold(sense: Meaning) -> float:
    return float(SETTINGS["titles"]["sold"].get(sense.category, 0)) if sense.share else 0
