"""The best answer to "how much?" for a noun, an adjective with its head, or a verb."""

from dataclasses import replace
from math import log10

from muchness import display
from muchness.config.dimensions import LINEAR, UNITS
from muchness.graphmodel.schema import Histogram
from muchness.inference.quantities import beliefs, medians, words
from muchness.inference.quantities.adjectives import against_antonym
from muchness.inference.quantities.beliefs import Z75, Z95, Belief
from muchness.inference.quantities.estimates import estimate, own_mentions
from muchness.queries import Reader
from muchness.results import Basis, Comparison, Evidence, Quantity

# A phrase may be unlike its last word (a toy car): by this many times the word's own variety.
PHRASE_DOUBT = 1.5
MAX_PHRASE_WORDS = 12
FEW_MENTIONS = 3


def of_noun(reader: Reader, word: str, dimension: str, aspect: str = "") -> Quantity:
    """`word` is a lemma. Its user's figures come first, then its estimate, then its last words'."""
    users, category = words.user_sources(reader), words.category(reader, word)
    found = [h for h in words.histograms(reader, word, "noun") if h.source not in users]
    found += words.users_histograms(reader, word)
    if not category:  # The attributed context keeps names apart by their capitals.
        found += words.histograms(reader, word.title(), "noun")
    own = own_mentions(found, dimension, aspect, users)
    if own and own[0].source in users:
        return _users(word, dimension, own)
    rule = words.applicable(category)
    if dimension not in rule:
        return _unknown(word, dimension, f"{dimension} does not apply to {word} ({category})")
    for row in reader.rows("estimates", word=word):
        if (row["dimension"], row["aspect"]) == (dimension, aspect):
            spread = Belief.from_interval(row["p5"], row["p95"])
            prior = _prior(dimension, row["prior"], row["prior_from"])
            exact = {name: row[name] for name in ("p5", "median", "p95")}
            return replace(_quantity(word, dimension, spread, own, prior), **exact)
    if dimension in rule.nearby and sum(h.count or 0 for h in own) < FEW_MENTIONS:
        own = _closest(found, dimension, "", attributed=False) or own
    if dimension in LINEAR:  # With no prior to lean on, a lone mention is not an answer.
        return _counted(word, dimension, own if sum(h.count or 2 for h in own) > 1 else [])
    stem = None if category else _last_words(reader, word, dimension, aspect)
    variety = (words.applicable(words.category(reader, stem.word)) if stem else rule).variety
    doubt = PHRASE_DOUBT * variety * beliefs.constants(dimension)["within"]
    like = spread_of(stem) if stem else None
    if guess := estimate(dimension, own, like.widened(doubt) if like else None, variety):
        prior = _prior(dimension, stem.median, stem.word) if stem else []
        return _quantity(word, dimension, guess.spread, own, prior)
    return _unknown(word, dimension, f"no {aspect or dimension} is known for {word}")


def of_modifier(reader: Reader, word: str, pos: str, dimension: str, head: str) -> Quantity:
    """A word under a head, or an adjective or verb under any.

    An adjective that is not seen with this head takes its own side of the head's range.
    """
    found = words.histograms(reader, word, pos)
    if own := _closest(found, dimension, head):
        return _counted(word, dimension, own)
    if head and pos == "adjective" and (side := against_antonym(reader, word, dimension)):
        plain = of_noun(reader, head, dimension)
        if spread := spread_of(plain):
            half = beliefs.half(spread, upper=(side.score or 0) > 0)
            return _quantity(word, dimension, half, [], [side, *plain.evidence])
    return _unknown(word, dimension, f"no {dimension} is known for {word} {head}".strip())


def size(length: Quantity, mass: Quantity) -> Quantity:
    """Length and mass read together, as an extent in metres."""
    spread = beliefs.size(spread_of(length), spread_of(mass))
    if not spread:
        return _unknown(length.word, "size", f"no length or mass is known for {length.word}")
    count = length.count + mass.count
    found = _quantity(length.word, "length", spread, [], length.evidence + mass.evidence)
    return replace(found, dimension="size", count=count, basis="observed" if count else "inferred")


def as_if_weighed(mass: Quantity, length: Quantity) -> Quantity:
    """A place has no mass to state, but in a comparison a town outweighs a car by its extent."""
    if not (extent := spread_of(length)):
        return mass
    return _quantity(mass.word, "mass", beliefs.as_mass(extent), [], length.evidence)


def compare(a: Quantity, b: Quantity) -> Comparison:
    plain = medians.compare_medians(a, b)
    if plain.relation == "unknown":
        return plain
    one, other = spread_of(a), spread_of(b)
    if a.word == b.word or not (one and other):
        return replace(plain, confidence=1.0 if a.word == b.word else _separation(a, b))
    return replace(plain, confidence=round(beliefs.chance_of_order(one, other), 3))


def spread_of(quantity: Quantity) -> Belief | None:
    """A quantity as a belief, if it is known and in a dimension that is read in logarithms."""
    if quantity.dimension in LINEAR or not (quantity.p5 and quantity.median and quantity.p95):
        return None
    width = Belief.from_interval(quantity.p5, quantity.p95).deviation
    return Belief(log10(quantity.median), max(width, 0.02))


def _separation(a: Quantity, b: Quantity) -> float:
    """The share of pairs of mentions that fall the way that the medians do, smoothed."""
    pairs = [(n * m, x < y) for x, n in a.histogram for y, m in b.histogram if x != y]
    below = sum(n for n, less in pairs if less) / max(sum(n for n, _ in pairs), 1)
    fewest = min(a.count, b.count)
    return round((max(below, 1 - below) * fewest + 1) / (fewest + 2), 3)


def _last_words(reader: Reader, phrase: str, dimension: str, aspect: str) -> Quantity | None:
    """The longest end of a phrase that is a noun: shrew, for "lesser short-tailed shrew"."""
    parts = phrase.replace("-", "- ").split()[-MAX_PHRASE_WORDS:]
    for at in range(1, len(parts)):
        ending = words.singular(reader, " ".join(parts[at:]).replace("- ", "-"))
        if words.category(reader, ending):
            return of_noun(reader, ending, dimension, aspect)
    return None


def _closest(
    found: list[Histogram], dimension: str, head: str, attributed: bool = True
) -> list[Histogram]:
    """The histograms of the tightest context with a few mentions, or else with any."""
    contexts = [name for name in medians.CONTEXTS if attributed or name != "attributed"]
    groups = [group for name in contexts if (group := medians.select(found, dimension, name, head))]
    enough = (g for g in groups if sum(h.count or FEW_MENTIONS for h in g) >= FEW_MENTIONS)
    return next(enough, groups[0] if groups else [])


def _users(word: str, dimension: str, own: list[Histogram]) -> Quantity:
    found = medians.describe(word, dimension, own, "best")
    evidence = [replace(e, kind="user", detail=f"your figures: {e.detail}") for e in found.evidence]
    return replace(found, evidence=evidence, confidence=1.0)


def _counted(word: str, dimension: str, own: list[Histogram]) -> Quantity:
    if not own:
        return _unknown(word, dimension, f"no {dimension} is known for {word}")
    found = medians.describe(word, dimension, own, "best")
    if dimension not in LINEAR:
        seen = beliefs.observed(medians.pooled(own))
        spread = seen.widened(beliefs.constants(dimension)["within"])
        return replace(found, confidence=round(spread.chance_within(3), 3))
    reach = {"temperature": 10, "time": 7200}[dimension]
    near = sum(n for value, n in found.histogram if abs(value - (found.median or 0)) <= reach)
    return replace(found, confidence=round((near + 1) / (found.count + 2), 3))


def _quantity(
    word: str, dimension: str, spread: Belief, own: list[Histogram], prior: list[Evidence]
) -> Quantity:
    basis: Basis = "observed" if own else "inferred"
    base = medians.describe(word, dimension, own, "best")
    p5, p25, middle, p75, p95 = map(spread.at, (-Z95, -Z75, 0, Z75, Z95))
    return replace(
        base,
        basis=basis,
        p5=p5,
        p25=p25,
        median=middle,
        p75=p75,
        p95=p95,
        confidence=round(spread.chance_within(3), 3),
        evidence=base.evidence + prior,
        reason=None,
    )


def _prior(dimension: str, value: float | None, origin: str | None) -> list[Evidence]:
    if value is None:
        return []
    detail = f"about {display.amount(dimension, value)}, from {origin}"
    return [
        Evidence("noun-vectors" if "vectors" in str(origin) else "wordnet-nouns", "prior", detail)
    ]


def _unknown(word: str, dimension: str, reason: str) -> Quantity:
    return Quantity(word, dimension, UNITS.get(dimension, "m"), "unknown", reason=reason)
