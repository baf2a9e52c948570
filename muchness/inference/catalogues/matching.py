"""From a title to the things that it may name, and the amounts that the graph expects of them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from muchness.config import measures
from muchness.config.measures import Measure
from muchness.inference.catalogues.heads import SETTINGS, Heads, Name, Product
from muchness.inference.catalogues.titles import LONGEST_NAME, Title, may_name, read_title
from muchness.inference.quantities import comparing
from muchness.inference.quantities.answers import Quantities
from muchness.inference.quantities.observations import Z95
from muchness.inference.quantities.plausibility import excess
from muchness.inference.spelling import MAX_WORD_CHARACTERS, lemma
from muchness.results import Quantity

LONGEST_LEMMA = 6  # Words, with an article or a hint.
MOST_THINGS = 4
MOST_EXPECTATIONS = 6
LIVING = ("animal", "person")
LARGEST_TOY = 1.5  # Metres. Beside a word such as "toy", anything longer is what the toy depicts.
SIDES = ("height", "width", "depth", "diameter")  # Where unknown, they follow from the length.
LENGTH = measures.of("length")
ADDING_UP = ("mass", "volume", "currency")
WATER = 1000  # kg/m³, which is about that of whatever is sold by volume.
TOY = Product("toy", "artifact")


@dataclass(frozen=True, slots=True)
class Match:
    """The things that a title may name, the likeliest first, with their weights.

    `unnamed` is the weight of its naming none of them. An `exact` title is a word of the graph.
    """

    title: Title
    things: tuple[tuple[Product, float], ...]
    unnamed: float
    exact: bool = False

    def lack_of(self, measure: Measure) -> str:
        """Why nothing is expected of it."""
        return f"no {measure.label} is known for it" if self.things else "it names no known thing"


class Expectation(NamedTuple):
    """A normal distribution on a measure's axis. With no `quantity`, the title itself states it."""

    chance: float
    centre: float
    spread: float
    quantity: Quantity | None = None

    def forked(self, shift: float, share: float) -> "tuple[Expectation, Expectation]":
        moved = self._replace(chance=self.chance * share, centre=self.centre + shift)
        return self._replace(chance=self.chance * (1 - share)), moved


def setting(name: str, measure: Measure) -> float:
    return float(SETTINGS[name].get(measure.dimension, SETTINGS[name]["other"]))


class Matcher:
    """It remembers what it has looked up, and lasts for one table."""

    def __init__(self, quantities: Quantities):
        self._quantities = quantities
        self._heads = Heads(quantities)
        self._estimate = cache(self._estimated)
        self._asked: dict[Measure, set[Product]] = defaultdict(set)

    def match(self, texts: Iterable[str]) -> list[Match]:
        """The graph is asked about all of the titles' words at once."""
        read = [(_whole(text), read_title(text)) for text in texts]
        names = {name for whole, title in read for name in (whole, *title.names())}
        with self._quantities.reader.holding():
            self._heads.prefetch(names - {""})
            judged = ((whole, self._as_listing(title)) for whole, title in read)
            return [self._exact(whole, title) or self._match(title) for whole, title in judged]

    def expect(
        self, matches: Sequence[Match], measure: Measure, any_side: bool = False
    ) -> list[list[Expectation]]:
        """What each title leads one to expect. The graph is asked about all of them at once."""
        with self._quantities.reader.holding():
            self._prefetch({thing for match in matches for thing, _ in match.things}, measure)
            return [self._expected(match, measure, any_side) for match in matches]

    def _prefetch(self, things: set[Product], measure: Measure) -> None:
        new = things - self._asked[measure]
        self._asked[measure] |= new
        for name in (measure.name, *("length", "mass") * (measure.dimension == "length")):
            self._quantities.prefetch({thing.word for thing in new}, name)

    def _expected(self, match: Match, measure: Measure, any_side: bool) -> list[Expectation]:
        """The likeliest first. Their chances add up to 1, less that of the title's misleading."""
        title = match.title
        found = [
            estimate._replace(chance=weight * estimate.chance)
            for thing, weight in match.things
            for estimate in self._estimate(thing, measure, any_side)
        ]
        # A thing with no such amount leaves its chance to none, and not to its rivals.
        unnamed = match.unnamed + sum(w for _, w in match.things) - sum(e.chance for e in found)
        if measure.name == "mass" and title.material in ("light", "heavy") and not match.exact:
            shift = SETTINGS["material"] * (1 if title.material == "heavy" else -1)
            found = [fork for each in found for fork in each.forked(shift, 0.5)]
        found += () if match.exact else _stated(title, measure)
        if title.count > 1 and measure.dimension in ADDING_UP:
            share = SETTINGS["whole_pack"]["pieces" if title.in_pieces else "pack"]
            found = [fork for each in found for fork in each.forked(math.log10(title.count), share)]
        found = sorted(found, key=lambda each: -each.chance)[:MOST_EXPECTATIONS]
        total = sum(each.chance for each in found) + unnamed
        return [each._replace(chance=each.chance / total) for each in found]

    def _as_listing(self, title: Title) -> Title:
        """A long run of nouns is a listing, though it has no capitals, figures or commas."""
        words = () if title.is_listing else (word for c in title.clauses for word in c.words)
        things = sum(self._heads.word_class(word) == "thing" for word in words)
        return replace(title, is_listing=True) if things > LONGEST_NAME else title

    def _exact(self, whole: str, title: Title) -> Match | None:
        """A word of the graph, or a plain phrase that ends in one, such as "young elephant"."""
        is_plain = not (title.is_listing or title.is_toy or title.material or title.count > 1)
        if whole and (
            self._heads.senses(whole) or (is_plain and self._quantities.resolver.ending(whole))
        ):
            return Match(title, ((Product(whole), 1.0),), 0.0, exact=True)
        return None

    def _match(self, title: Title) -> Match:
        named, unnamed = self._heads.chances(title) if title.is_listing else self._last(title)
        weights: dict[Product, float] = defaultdict(float)
        for name, chance in named:
            unnamed += 0 if name.things else chance
            for thing, share in name.things:
                for meant, part in self._as_sold(thing, title):
                    weights[meant] += chance * share * part
        if title.is_toy:
            weights[TOY] = max(weights[TOY], SETTINGS["toy"])
        things = sorted(weights.items(), key=lambda pair: -pair[1])[:MOST_THINGS]
        return Match(title, tuple(things), unnamed * SETTINGS["unnamed"])

    def _last(self, title: Title) -> tuple[list[tuple[Name, float]], float]:
        """A plain phrase names its last noun's everyday sense, unless a strange word follows."""
        unnamed = 0.0
        for clause in title.clauses:
            for end in range(len(clause.words), 0, -1):
                for _, text in clause.names_ending_at(end):
                    if senses := self._heads.senses(text):
                        thing = Product(text, senses[0].category)
                        return [(Name(text, [(thing, 1.0)], {}, 0), 1 - unnamed)], unnamed
                unnamed = max(unnamed, may_name(clause.words[end - 1]) / 2)
        return [], 1.0

    def _as_sold(self, thing: Product, title: Title) -> list[tuple[Product, float]]:
        """A plush elephant, a rubber duck and a model train are toys."""
        if thing.category in LIVING and (title.is_toy or title.material):
            return [(TOY, 1.0)]
        if thing.category in LIVING and title.is_listing:
            return [(thing, 1.0), (TOY, 1.0)]
        if title.is_toy:
            sense = thing.word if title.is_listing else self._heads.senses(thing.word)[0].id
            is_large = self._heads.typical(sense).get("length", 0) > LARGEST_TOY
            return [(TOY, 1.0)] if is_large else [(thing, 0.5), (TOY, 0.5)]
        return [(thing, 1.0)]

    def _estimated(self, thing: Product, measure: Measure, any_side: bool) -> list[Expectation]:
        """With `any_side`, a length is one of a box's three, and perhaps not the longest."""
        found, side = self._quantities.quantity(thing.word, measure.name), SETTINGS["side"]
        is_side = found.median is None and measure.name in SIDES
        if is_side:
            found = self._quantities.quantity(thing.word, "length")
        if found.median is None or found.p5 is None or found.p95 is None:
            return []
        axis = measure.axis
        spread = abs(axis.between(axis.place(found.p5), axis.place(found.p95))) / (2 * Z95)
        least = setting("toy_spread" if thing == TOY else "product_spread", measure)
        centre, spread = (
            axis.place(found.median),
            max(
                min(spread * setting("graph_scale", measure), setting("most_spread", measure)),
                least,
            ),
        )
        if thing.category and measure is LENGTH:
            spread = math.hypot(spread, SETTINGS["discord"] * self._discord(thing, centre))
        if not thing.category:  # A plain noun has the limits that it has when checked alone.
            limit = 1 / excess(axis.value(centre + 1), found)
            spread = limit / math.sqrt(-2 * math.log(setting("threshold", measure)))
        whole = Expectation(1.0, centre, spread, found)
        wider = math.hypot(whole.spread, side["spread"])
        shorter = whole._replace(centre=whole.centre + side["shift"], spread=wider)
        if is_side:
            return [shorter]
        return [each._replace(chance=0.5) for each in (whole, shorter)] if any_side else [whole]

    def _discord(self, thing: Product, length: float) -> float:
        """How far a thing's length lies from the one that its mass implies."""
        mass = self._quantities.find(thing.word, measures.of("mass"))
        implied = comparing.size(None, mass, None)
        return implied.typical.place - length if implied else 0.0


def _whole(text: str) -> str:
    """A title as a word of the graph, unless it is too long to be one."""
    is_short = len(text.lower()) <= MAX_WORD_CHARACTERS and len(text.split()) <= LONGEST_LEMMA
    return lemma(text) if is_short else ""


def _stated(title: Title, measure: Measure) -> list[Expectation]:
    """A title's "5 kg" or "55 inch" may be the thing's own amount, or a part's, or a load's."""
    weights, least = SETTINGS["stated"], setting("product_spread", measure)
    amounts = [(weights["same"], title.stated.get(measure.dimension))]
    if measure is measures.of("mass") and "volume" in title.stated:
        amounts.append((weights["by_volume"], title.stated["volume"] * WATER))
    return [Expectation(w, measure.axis.place(amount), least) for w, amount in amounts if amount]
