"""The evidence on which of two adjectives is the stronger.

A signal is a function from a pair to what each source says of it. A value is positive when `a` is
the weaker, and changes sign when the words change places. To add a signal, write its function here
under `@signal`, and fit the weights again.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from functools import partial
from math import log1p
from operator import attrgetter
from typing import NamedTuple

from muchness.english import degrees
from muchness.graphmodel import letter_vectors
from muchness.inference.intensity.learned.lexemes import NEUTRAL_VALENCE, Lexeme, Membership
from muchness.inference.intensity.learned.poles import EXTREMITY, shared_senses
from muchness.inference.intensity.learned.vocabulary import Vocabulary

# wordfreq has no figure for hyphenated words, phrases and the very rare. All are uncommon.
UNLISTED_ZIPF = 2.0
LANGUAGE_MODEL = "language model"
PLAINNESS = "plainness"
# The features of SCORED edges that speak of an adjective's strength.
FEATURES = ("usage", "vectors", "lists", EXTREMITY)
# These are differences between two words' own figures, so they never run in a circle.
OF_SINGLE_WORDS = frozenset({"frequency", "valence", PLAINNESS, *FEATURES})


class WordPair(NamedTuple):
    """`senses` are the words' likeliest in one cluster, if they share any."""

    a: Lexeme
    b: Lexeme
    senses: tuple[Membership, Membership] | None
    vocabulary: Vocabulary


class Finding(NamedTuple):
    source: str
    value: float
    detail: str


Signal = Callable[[WordPair], Iterable[Finding]]
SIGNALS: dict[str, Signal] = {}
_EDGES: dict[str, Callable[[Lexeme], Container[str]]] = {}


def signal(name: str, edges: str | None = None) -> Callable[[Signal], Signal]:
    """Registers a function under the name of its weight.

    If it reads the `edges` of that name in a `Lexeme`, it is called only on the pairs they join.
    """

    def register(function: Signal) -> Signal:
        SIGNALS[name] = function
        if edges:
            _EDGES[name] = attrgetter(edges)
        return function

    return register


def findings(
    vocabulary: Vocabulary, a: Lexeme, b: Lexeme, without: Collection[str] = ()
) -> list[tuple[str, Finding]]:
    """All that the graph holds on a pair, each with the name of its signal."""
    pair = WordPair(a, b, next(iter(shared_senses(a, b)), None), vocabulary)
    return [
        (name, found)
        for name, read in SIGNALS.items()
        if name not in without
        and (not (edges := _EDGES.get(name)) or b.lemma in edges(a) or a.lemma in edges(b))
        for found in read(pair)
        if found.value
    ]


def preference(a: str, b: str, odds: float, source: str) -> Finding:
    """A language model's log odds that `a` is the weaker."""
    weak, strong = (a, b) if odds > 0 else (b, a)
    return Finding(
        source, odds, f'"{weak}, if not {strong}" and the like are likelier than the reverse'
    )


@signal("frequency")
def _rarity(pair: WordPair) -> Iterator[Finding]:
    a, b = pair.a, pair.b
    zipf_a, zipf_b = (max(word.frequency or 0, UNLISTED_ZIPF) for word in (a, b))
    detail = f"{(a if zipf_a < zipf_b else b).lemma} is rarer (Zipf {zipf_a:.1f} and {zipf_b:.1f})"
    for source in pair.vocabulary.sources.of_kind("frequencies")[:1]:
        yield Finding(source, zipf_a - zipf_b, detail)


def _scores(feature: str, pair: WordPair) -> Iterator[Finding]:
    """Sources that score one feature share its weight equally."""
    a, b = pair.a, pair.b
    shared = [key for key in a.scores if key[0] == feature and key in b.scores]
    for key in shared:
        detail = f"{feature}: {a.lemma} {a.scores[key]:+.1f}, {b.lemma} {b.scores[key]:+.1f}"
        yield Finding(key[1], (b.scores[key] - a.scores[key]) / len(shared), detail)


SIGNALS.update({feature: partial(_scores, feature) for feature in FEATURES})


@signal(PLAINNESS)
def _plainness(pair: WordPair) -> Iterator[Finding]:
    """A model gives good as the milder word for so many that its lists put it below passable."""
    for sign, word in ((-1, pair.a), (1, pair.b)):
        for (feature, source), value in word.scores.items():
            if feature == PLAINNESS:
                yield Finding(source, sign * value, f"{word.lemma} is its scale's plain word")


@signal("valence")
def _valences(pair: WordPair) -> Iterator[Finding]:
    a, b = (
        abs(letter_vectors.valence(w.letters)) if w.letters else NEUTRAL_VALENCE for w in pair[:2]
    )
    if a != b:
        detail = f"{(pair.b if b > a else pair.a).lemma} carries more feeling"
        yield Finding(pair.vocabulary.sources.vectors, b - a, detail)


@signal(LANGUAGE_MODEL, edges="preferences")
def _preferences(pair: WordPair) -> Iterator[Finding]:
    """Models that judged one pair share the weight equally."""
    held = [
        (sign * found.odds, found.source)
        for sign, start, end in _both_ways(pair)
        for found in start.preferences.get(end.lemma, ())
    ]
    for odds, source in held:
        yield preference(pair.a.lemma, pair.b.lemma, odds / len(held), source)


@signal("suggestion", edges="suggestions")
def _suggestions(pair: WordPair) -> Iterator[Finding]:
    for sign, weak, strong in _both_ways(pair):
        if found := weak.suggestions.get(strong.lemma):
            detail = (
                f"{strong.lemma} is given as stronger than {weak.lemma} ({found.stronger:.0%}), "
                f"and {weak.lemma} as milder than it ({found.milder:.0%})"
            )
            yield Finding(found.source, sign * found.odds, detail)


@signal("entailment", edges="entailments")
def _entailments(pair: WordPair) -> Iterator[Finding]:
    """What is scalding is hot, but what is hot need not be scalding."""
    a, b = pair.a, pair.b
    if (up := a.entailments.get(b.lemma)) and (down := b.entailments.get(a.lemma)):
        weak, strong = (a, b) if down.odds > up.odds else (b, a)
        detail = f"{strong.lemma} entails {weak.lemma} more surely than the reverse"
        yield Finding(down.source, down.odds - up.odds, detail)


@signal("lexicon")
def _ratings(pair: WordPair) -> Iterator[Finding]:
    """Lexicons share one weight, on values scaled to at most 1."""
    a, b = pair.a, pair.b
    for source, rating in a.ratings.items():
        if source in b.ratings and rating.value * (of_b := b.ratings[source].value) > 0:
            gap = (abs(of_b) - abs(rating.value)) / pair.vocabulary.sources.largest[source]
            yield Finding(source, gap, f"{a.lemma} {rating.value:.2g}, {b.lemma} {of_b:.2g}")


@signal("head")
def _heads(pair: WordPair) -> Iterator[Finding]:
    """A cluster is named after its plainest word."""
    for sign, sense in zip((1, -1), pair.senses or (), strict=False):
        if sense.head == sense.lemma:
            yield Finding(sense.source, sign, f"{sense.lemma} is the head of their cluster")


@signal("definition")
def _strong_definitions(pair: WordPair) -> Iterator[Finding]:
    return (found._replace(value=found.value * step) for step, found in _marked(pair) if step > 0)


@signal("mild definition")
def _mild_definitions(pair: WordPair) -> Iterator[Finding]:
    return (found._replace(value=-found.value) for step, found in _marked(pair) if step < 0)


@signal("gloss", edges="paraphrases")
def _glosses(pair: WordPair) -> Iterator[Finding]:
    """One word defines the other, and the definition says which way its adverb points."""
    for adverbs, found in _paraphrased(pair, in_definitions=True):
        step = sum(degrees.step_of(adverb) or 0 for adverb in adverbs)
        yield found._replace(value=found.value * ((step > 0) - (step < 0)))


@signal("paraphrase", edges="paraphrases")
def _paraphrases(pair: WordPair) -> Iterator[Finding]:
    """PPDB's adverbs are too noisy to say which way they point, so its edges are only counted."""
    for adverbs, found in _paraphrased(pair, in_definitions=False):
        more = f", and with {len(adverbs) - 1} more adverbs" if len(adverbs) > 1 else ""
        yield Finding(found.source, found.value * log1p(len(adverbs)), found.detail + more)


@signal("pattern", edges="patterns")
def _patterns(pair: WordPair) -> Iterator[Finding]:
    """A source's net vote, from -1 to 1, so that the web's counts do not drown a small corpus."""
    votes: dict[str, list[tuple[int, int, str]]] = defaultdict(list)
    for sign, first, second in _both_ways(pair):
        for held in first.patterns.get(second.lemma, ()):
            text = held.pattern.replace("X", first.lemma).replace("Y", second.lemma)
            way = sign if held.kind == "weak-strong" else -sign
            votes[held.source].append((held.times, way, text))
    for source, found in sorted(votes.items()):
        net = sum(times * way for times, way, _ in found) / (1 + sum(vote[0] for vote in found))
        shown = ", ".join(f'"{text}" ×{times}' for times, _, text in sorted(found)[:-4:-1])
        yield Finding(source, net, shown)


@signal("amounts")
def _amounts(pair: WordPair) -> Iterator[Finding]:
    """If scorching days are measured hotter than warm days, scorching is the stronger."""
    sense = pair.senses[0] if pair.senses else None
    if not (sense and (dimension := degrees.dimension_of(sense.attribute))):
        return
    a, b = pair.a.lemma, pair.b.lemma
    cast = pair.vocabulary.heads.votes(a, b, dimension)
    less, more = (sum(vote.relation == relation for vote in cast) for relation in "<>")
    if less != more:
        heads = ", ".join(vote.head for vote in cast[:3])
        detail = f"{a} has less {dimension} than {b} for {less} nouns, more for {more} ({heads})"
        yield Finding(cast[0].source, (less - more) / (len(cast) + 2) * (sense.pole or 1), detail)


def _both_ways(pair: WordPair) -> tuple[tuple[int, Lexeme, Lexeme], ...]:
    return (1, pair.a, pair.b), (-1, pair.b, pair.a)


def _marked(pair: WordPair) -> Iterator[tuple[float, Finding]]:
    """The step of each definition's word of degree, and which of the pair it speaks of."""
    of_a, of_b = pair.senses or (None, None)
    for sign, word, shared in ((-1, pair.a, of_a), (1, pair.b, of_b)):
        sense = shared if shared and not shared.guessed else word.first_sense
        if sense and sense.marker:
            found = Finding(sense.source, sign, f'{word.lemma} is defined with "{sense.marker}"')
            yield degrees.markers().get(sense.marker, 0), found


def _paraphrased(pair: WordPair, in_definitions: bool) -> Iterator[tuple[list[str], Finding]]:
    """Each source's adverbs that make one word of the other, and which way that runs."""
    for sign, start, end in _both_ways(pair):
        adverbs = defaultdict(list)
        for held in start.paraphrases.get(end.lemma, ()):
            if (pair.vocabulary.sources.kinds.get(held.source) == "wordnet") == in_definitions:
                adverbs[held.source].append(held.adverb)
        for source, found in adverbs.items():
            usual = max(found, key=lambda adverb: degrees.adverbs().get(adverb) == 1)
            yield found, Finding(source, sign, f"{usual} {start.lemma} = {end.lemma}")
