"""Learning the weights of the best intensity method. docs/intensity.md describes the steps."""

import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from muchness.builds import inputs, stages
from muchness.config import sources
from muchness.config.sources import SourceSpec
from muchness.inference.intensity.learned import poles, signals, strengths
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.inference.intensity.learned.scorer import Scorer
from muchness.inference.intensity.learned.vocabulary import Vocabulary
from muchness.inference.intensity.learned.weights import Weights, dot, ordered_logit
from muchness.queries import Reader
from muchness.stores import embedded
from muchness.training.adjectives import development, pairs
from muchness.training.adjectives.pairs import DEVELOPMENT, MODEL_LABELLED, Example

# Each weight is drawn toward this many log odds for a typical value, as hard as by so many pairs.
PRIOR_WEIGHT, PRIOR_PAIRS = 0.25, 20
# These say outright what the other labellers only hint at, so those cannot vouch for them fully.
PRIOR_WEIGHTS = {"gloss": 1.5, "mild definition": 1.0}
PAIRS_A_LABELLER = 200
OF_A_PLAIN_WORD = ("frequency", "head", signals.PLAINNESS)
# Definitions and paraphrases start from a plain word, and so seldom show a mild word that is rarer
# than its head. The model-labelled scales do, but they favour the models' signals: with more pairs
# than this, SO-CAL's held-out pairs are ordered worse.
PAIRS_OF_WHOLE_SCALES = 1000
# De Melo and Bansal's scales are full of near synonyms, and the model-labelled ones are clear.
# People's own pairs lie between.
CALIBRATORS = {DEVELOPMENT: 2.0, MODEL_LABELLED: 1.0}
CHANCE_PAIRS = 10_000
# The scales' pairs are some ten times as many as the labelled offers, and less surely labelled.
SHARE_OF_A_SCALES_PAIR = 0.2
# The shares of chance pairs that the lenient test refuses, and that the strict one lets through.
REFUSED_CHANCE_PAIRS, STRANGERS_PASSED = 0.8, 0.055
# WordNet's clusters label the poles, so their own log odds cannot be learned, and are set here.
# So are those of people's probabilities, which cover too few words to learn from.
CLUSTERS_ODDS = 4.0
# Of the sources that ship nothing, those of these kinds speak of adjectives.
KINDS = ("lexicon", "ppdb", "patterns", "frequencies")


def learn(reader: Reader) -> dict[str, Any]:
    """Every weight, as weights.json holds them."""
    vocabulary = Vocabulary(reader)
    examples = [*pairs.distant(vocabulary), *pairs.development(vocabulary)]
    ordered = [example for example in examples if not example.tied]
    order = order_weights(ordered, [example.values(vocabulary) for example in ordered])
    weights = Weights(
        order=order,
        tie={},
        opposition=opposition(vocabulary),
        kinship={},
        one_pole=one_pole(vocabulary, examples),
        step=0.0,
        least_relatedness=least_relatedness(vocabulary),
    )
    weights = calibrated(weights, vocabulary, examples)
    return asdict(replace(weights, kinship=kinship(vocabulary)))


@contextmanager
def evidence(starter: Path) -> Iterator[Reader]:
    """The default profile's evidence on adjectives, with the files that this folder has so far.

    That profile has no SO-CAL, whose licence would otherwise bind the weights.
    """
    tables = []
    for spec in filter(_is_on_adjectives, sources.declared()):
        moved = {key: str(starter.absolute() / name) for key, name in spec.shipped.items()}
        if all(Path(path).exists() for path in moved.values()):
            tables.append(inputs.public(replace(spec, shipped=moved)).tables())
    with tempfile.TemporaryDirectory() as scratch:
        embedded.create(Path(scratch, "graph"), stages.evidence(tables, {}, "learning"))
        store = embedded.EmbeddedStore(Path(scratch, "graph"))
        try:
            yield Reader(store)
        finally:
            store.close()


def _is_on_adjectives(spec: SourceSpec) -> bool:
    folders = {Path(name).parts[0] for name in spec.shipped.values()}
    wanted = folders <= {"adjectives", "counts"} if folders else spec.kind in KINDS
    return wanted and "default" in spec.profiles and spec.loader != "intensity_weights"


def calibrated(weights: Weights, vocabulary: Vocabulary, examples: Sequence[Example]) -> Weights:
    """The scale of the weights and the width of a tie, from whole scales; and "very"'s step.

    The vocabulary's words are left with the strengths that these weights give.
    """
    scorer = Scorer(vocabulary)
    scorer.weights = weights
    words = [word for word in vocabulary.words.everything() if word.has_evidence and not word.base]
    strength = strengths.fitted(words, scorer)
    scored = [(e, strength[e.b.lemma] - strength[e.a.lemma]) for e in examples]
    totals = {name: sum(e.share for e in examples if e.labeller == name) for name in CALIBRATORS}
    sharpness, tie = calibration(
        [
            (replace(e, share=CALIBRATORS[e.labeller] * e.share / totals[e.labeller]), score)
            for e, score in scored
            if e.labeller in CALIBRATORS
        ]
    )
    for word in words:
        word.strength = sharpness * strength[word.lemma]
    # A definition says that "very X" is Y, so "very" is worth the usual gap between such words.
    gaps = [dot(weights.order, e.values(vocabulary)) for e in examples if e.labeller == "gloss"]
    order = {name: sharpness * weight for name, weight in weights.order.items()}
    step = round(sharpness * float(np.mean(gaps)), 3)
    return replace(weights, order=_rounded(order), tie=_rounded(tie), step=step)


def order_weights(
    examples: Sequence[Example], values: Sequence[Mapping[str, float]]
) -> dict[str, float]:
    """Logistic regression with no bias and no negative weight."""

    def worth(labeller: str) -> int:
        return PAIRS_OF_WHOLE_SCALES if labeller == MODEL_LABELLED else PAIRS_A_LABELLER

    table = DictVectorizer(sparse=False)
    x = table.fit_transform(map(_apart, examples, values))
    typical = np.sqrt((x**2).sum(axis=0) / (x != 0).sum(axis=0))
    totals: Counter[str] = Counter()
    for example in examples:
        totals[example.labeller] += example.share  # type: ignore[assignment]
    shares = np.array([worth(e.labeller) * e.share / totals[e.labeller] for e in examples])

    prior = np.array([PRIOR_WEIGHTS.get(name, PRIOR_WEIGHT) for name in table.feature_names_])

    def loss(weights: Any) -> float:
        misfit = shares @ np.logaddexp(0, -(x / typical) @ weights)
        return float(misfit + PRIOR_PAIRS * ((weights - prior) ** 2).sum())

    found = minimize(loss, prior, bounds=[(0, None)] * len(typical))
    learned = dict(zip(table.feature_names_, (found.x / typical).tolist(), strict=True))
    # A signal that speaks of none of these pairs, as "amounts" may not, keeps its prior.
    priors = {name: PRIOR_WEIGHTS.get(name, PRIOR_WEIGHT) for name in signals.SIGNALS}
    return {name: learned.get(name, prior) for name, prior in priors.items()}


def _apart(example: Example, values: Mapping[str, float]) -> dict[str, float]:
    """A distant label's weaker word is nearly always the plain one. So that the signs of a plain
    word gain nothing by that, they have other weights there, which are then dropped.
    """
    own = () if example.labeller in CALIBRATORS else OF_A_PLAIN_WORD
    return {f"distant {name}" if name in own else name: value for name, value in values.items()}


def calibration(scored: Sequence[tuple[Example, float]]) -> tuple[float, dict[str, float]]:
    """The factor on scores, and the weights of a tie, that make the examples likeliest."""
    features = [poles.sameness_features(example.a, example.b) for example, _ in scored]
    names, usual = list(features[0]), np.mean([example.share for example, _ in scored])

    def loss(found: Any) -> float:
        tie, total = dict(zip(names, found[1:], strict=True)), 0.0
        for (example, score), sameness in zip(scored, features, strict=True):
            chances = ordered_logit(found[0] * score, np.exp(dot(tie, sameness)))
            total -= (
                example.share / usual * np.log(chances.tied if example.tied else chances.weaker)
            )
        return float(total + (found[0] - 1) ** 2 + (found[2:] ** 2).sum() / 2)

    sharpness, *tie = minimize(loss, [1.0, *[0.0] * len(names)]).x.tolist()
    return sharpness, dict(zip(names, tie, strict=True))


def opposition(vocabulary: Vocabulary) -> dict[str, float]:
    """How words' vectors and ratings foretell that WordNet puts them at opposite ends."""
    rows, labels = [], []
    for a, b in _related_pairs(vocabulary):
        features = poles.opposition_features(a, b)
        if abs(clusters := features.pop("clusters")) >= 0.5:
            rows.append(features)
            labels.append(clusters > 0)
    return _logistic(rows, labels) | dict.fromkeys(("clusters", "probability"), CLUSTERS_ODDS)


def kinship(vocabulary: Vocabulary) -> dict[str, float]:
    """What foretells that an offer serves, from the labelled offers and the development scales.

    A scale lists few of the words that would serve. So its pairs have a bias of their own, and no
    sign of kinship may count against a word.
    """
    ordered = set(development.ordered_pairs(development.half_scales()))
    words = {word.lemma: word for word in vocabulary.words.everything()}
    joined = {(lemma, other) for lemma, word in words.items() for other in word.suggestions}
    offers = {(a, b): y for (a, b), y in development.offers().items() if a in words and b in words}
    rows = [poles.kinship_features(words[a], words[b], 1) for a, b in offers]
    labels = [*offers.values()]
    for way in (1, -1):
        wanted = ordered if way > 0 else {(b, a) for a, b in ordered}
        asked = {a for a, _ in wanted}
        for a, b in sorted(joined | {(b, a) for a, b in joined}):
            if a in asked:
                rows.append(poles.kinship_features(words[a], words[b], way) | {"of a scale": 1.0})
                labels.append((a, b) in wanted)
    table = DictVectorizer(sparse=False)
    x = table.fit_transform(rows) * np.where(labels, 1, -1)[:, None]
    shares = np.where(np.arange(len(rows)) < len(offers), 1, SHARE_OF_A_SCALES_PAIR)
    free = np.isin(table.feature_names_, ("bias", "of a scale"))

    def loss(weights: Any) -> float:
        return float(shares @ np.logaddexp(0, -x @ weights) + (weights[~free] ** 2).sum() / 10)

    bounds = [(None if is_free else 0, None) for is_free in free]
    found = minimize(loss, np.zeros(len(free)), bounds=bounds).x
    fitted = dict(zip(table.feature_names_, found.tolist(), strict=True))
    del fitted["of a scale"]
    return _rounded(fitted)


def one_pole(vocabulary: Vocabulary, examples: Sequence[Example]) -> dict[str, float]:
    """What tells two words of a development scale from words of two, with a threshold that few of
    the latter pass.
    """
    mates = [
        (e.a, e.b)
        for e in examples
        if e.labeller in CALIBRATORS and poles.nearness(e.a, e.b) is not None
    ]
    chance = random.Random(0)
    words = sorted({word for pair in mates for word in pair}, key=lambda word: word.lemma)
    drawn = (tuple(chance.sample(words, 2)) for _ in range(CHANCE_PAIRS))
    known = {frozenset(pair) for pair in mates}
    strangers = [poles.one_pole_features(*pair) for pair in drawn if frozenset(pair) not in known]
    rows = [*(poles.one_pole_features(*pair) for pair in mates), *strangers]
    fitted = _logistic(rows, [at < len(mates) for at in range(len(rows))])
    bar = float(np.quantile([dot(fitted, row) for row in strangers], 1 - STRANGERS_PASSED))
    return fitted | {"bias": round(fitted["bias"] - bar, 3)}


def _logistic(rows: Sequence[Mapping[str, float]], labels: Sequence[bool]) -> dict[str, float]:
    table = DictVectorizer(sparse=False)
    model = LogisticRegression(fit_intercept=False, max_iter=1000)
    model.fit(table.fit_transform(rows), labels)
    return _rounded(dict(zip(table.feature_names_, model.coef_[0].tolist(), strict=True)))


def least_relatedness(vocabulary: Vocabulary) -> float:
    """The relatedness that most pairs of common adjectives, drawn by chance, fall short of."""
    chance, words = random.Random(0), pairs.common_words(vocabulary)
    drawn = [poles.relatedness(*chance.sample(words, 2)) or 0 for _ in range(CHANCE_PAIRS)]
    return round(float(np.quantile(drawn, REFUSED_CHANCE_PAIRS)), 3)


def _related_pairs(vocabulary: Vocabulary) -> Iterator[tuple[Lexeme, Lexeme]]:
    """A seeded sample of the pairs on each whole scale, so that big clusters do not rule."""
    scales: dict[str, list[Lexeme]] = {}
    for word in pairs.common_words(vocabulary):
        for key in {
            min(s.cluster, s.opposite or s.cluster) for s in word.senses.values() if not s.guessed
        }:
            scales.setdefault(key, []).append(word)
    chance = random.Random(0)
    for _, words in sorted(scales.items()):
        within = list(combinations(words, 2))
        yield from chance.sample(within, min(len(within), 3 * len(words)))


def _rounded(weights: Mapping[str, float]) -> dict[str, float]:
    return {name: round(weight, 3) for name, weight in weights.items()}
