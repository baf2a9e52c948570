"""Making the starter evidence on adjectives again. Needs the extra `lm`, and some minutes."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from muchness.english import degrees, word_classes
from muchness.english.word_classes import ADJECTIVE_TAGS
from muchness.graphmodel import letter_vectors
from muchness.graphmodel.schema import Cluster, InCluster, Rated, Row
from muchness.inference.intensity.learned.lexemes import Lexemes
from muchness.loaders import (
    adjective_figures,
    adjective_preferences,
    textblob,
    vader,
    word_scores,
    wordnet_adjectives,
    wordnet_database,
)
from muchness.loaders.adjective_figures import Figures
from muchness.loaders.word_scores import WordScore
from muchness.pretrained import static_vectors
from muchness.pretrained.language_model import LanguageModel
from muchness.pretrained.static_vectors import VectorsOf
from muchness.training.adjectives import norms, scales, usage, weights
from muchness.training.adjectives.definitions import with_definitions
from muchness.training.adjectives.scales import Judges
from muchness.training.adjectives.usage import Pair
from muchness.training.adjectives.vectors import Space
from muchness.training.adjectives.words import WordStock, word_stock

# How much of the language model's own figure a word keeps; the rest comes from words like it.
OWN_USAGE = 0.3
VADER_RANGE = 3.0


def make(
    wordnet: Path,
    out: Path,
    judges: Judges,
    model: str = usage.MODEL,
    vectors_of: VectorsOf = static_vectors.of,
) -> None:
    """Write the folder `adjectives` of a starter, whose `counts` must lie beside it already."""
    out.mkdir(parents=True, exist_ok=True)
    wordnet_adjectives.make(wordnet, out / "wordnet.json.xz")
    rows = list(wordnet_adjectives.load({"file": out / "wordnet.json.xz"}, "wordnet"))
    words = word_stock(wordnet, vectors_of)
    # Strength is read from the plain vectors, so that definitions stay separate evidence.
    space, meanings = (
        Space(words.vectors),
        Space(with_definitions(words.vectors, wordnet, vectors_of)),
    )
    figures = list(from_vectors(space, meanings, words, rows))
    adjective_figures.write(figures, out / "vectors.csv.xz")
    write_usage(LanguageModel(model), space, words, rows, out)
    write_norms(rows, out)
    write_scales(judges, figures, space, wordnet, out)
    write_weights(out)


def write_usage(
    model: LanguageModel,
    space: Space,
    words: WordStock,
    wordnet: Sequence[Row],
    out: Path,
) -> None:
    by_adverbs, preferences = _asked(model, words, wordnet)
    used = space.strength([by_adverbs, usage.by_patterns(preferences)], OWN_USAGE)
    scores = (
        WordScore("Adjective", word, "usage", value)
        for word, value in zip(space.words, used.tolist(), strict=True)
    )
    word_scores.write([*scores, *usage.how_often(model)], out / "usage.csv.xz")
    adjective_preferences.write(preferences, out / "preferences.csv.xz")


def write_norms(wordnet: Sequence[Row], out: Path) -> None:
    """The norms give no part of speech, so a word must be usually tagged as an adjective."""
    listed = {row.start for row in wordnet if isinstance(row, InCluster)}
    adjectives = {word for word in listed if word_classes.tag(word) in ADJECTIVE_TAGS}
    word_scores.write(norms.glasgow(adjectives), out / "glasgow.csv.xz")
    word_scores.write(norms.capphrase(adjectives), out / "capphrase.csv.xz")


def write_scales(
    judges: Judges, figures: Sequence[Figures], space: Space, wordnet: Path, out: Path
) -> None:
    with weights.evidence(out.parent) as reader:
        words = {word.lemma: word for word in Lexemes(reader).everything()}
    definitions = {at: s.definition for at, s in wordnet_database.synsets(wordnet, "adj").items()}
    scales.write(judges, figures, words, definitions, space, out)


def write_weights(out: Path) -> None:
    with weights.evidence(out.parent) as reader:
        fitted = json.dumps(weights.learn(reader), indent=1, sort_keys=True)
    (out / "weights.json").write_text(fitted + "\n", encoding="utf-8")


def from_vectors(
    space: Space, meanings: Space, words: WordStock, wordnet: Sequence[Row]
) -> Iterator[Figures]:
    """Strength is learned from WordNet's definitions, and from the size of sentiment ratings."""
    senses = [row for row in wordnet if isinstance(row, InCluster)]
    lexicons = [
        {row.start: row.value for row in loader.load({}, "") if isinstance(row, Rated)}
        for loader in (vader, textblob)
    ]
    sizes = [{word: abs(value) for word, value in lexicon.items()} for lexicon in lexicons]
    defined = _defined_steps(senses)
    strengths = space.strength([defined, defined, *sizes])  # Half from each kind of label.
    valences = meanings.spread(lexicons[0]) / VADER_RANGE
    clusters = [row for row in wordnet if isinstance(row, Cluster)]
    topics, poles = meanings.topics_and_poles(clusters, senses)
    plain = sorted(words.adjectival - words.forms.keys())
    guessed = meanings.clusters_of(plain, senses, topics, poles)
    opposite = {cluster.id: cluster.opposite for cluster in clusters}
    barred = {(sense.start, opposite[sense.end]) for sense in senses}
    for at, word in enumerate(space.words):
        vector = letter_vectors.Vector(topics[at].tolist(), poles[at].tolist(), float(valences[at]))
        base, degree = words.forms.get(word, (None, None))
        letters, gradable = letter_vectors.encode(vector), words.gradable[word]
        joined = " ".join(key for key in guessed.get(word, ()) if (word, key) not in barred)
        yield Figures(word, strengths[at], gradable, base, degree, letters, joined)
    for word in words.forms.keys() - space.index.keys():
        yield Figures(word, base=words.forms[word][0], degree=words.forms[word][1])


def _asked(
    model: LanguageModel, words: WordStock, wordnet: Sequence[Row]
) -> tuple[dict[str, float], dict[Pair, float]]:
    """The model's figure for each gradable word that it can cheaply score, and for near pairs."""
    clusters = defaultdict(set)
    for row in wordnet:
        if isinstance(row, InCluster):
            clusters[row.end].add(row.start)
    asked = {
        word: words.vectors[word]
        for word in sorted(set().union(*clusters.values()) & words.vectors.keys())
        if word not in words.forms
        and words.gradable[word] > (0.4 if word_classes.tag(word) in ADJECTIVE_TAGS else 0.85)
        and model.is_one_token(word)
    }
    pairs = usage.near_pairs(asked, clusters.values())
    preferences = dict(zip(pairs, model.preferences(pairs), strict=True))
    return usage.by_adverbs(model, list(asked)), preferences


def _defined_steps(senses: Sequence[InCluster]) -> dict[str, float]:
    """The mean step of the degree words in a word's definitions; common senses count more."""
    held = defaultdict(list)
    for sense in senses:
        held[sense.start].append((degrees.markers().get(sense.marker or "", 0), 1 / sense.sense))
    return {word: fmean(*zip(*found, strict=True)) for word, found in held.items()}
