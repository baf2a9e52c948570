"""From the larger models' answers to the files that ship: pairs, words' figures, and scales."""

import csv
import logging
import lzma
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from muchness.config import packaged
from muchness.graphmodel import letter_vectors
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.inference.intensity.learned.poles import EXTREMITY
from muchness.inference.intensity.learned.signals import PLAINNESS
from muchness.loaders import (
    adjective_figures,
    adjective_preferences,
    adjective_qualities,
    word_scores,
)
from muchness.loaders.adjective_figures import Figures
from muchness.loaders.word_scores import WordScore
from muchness.pretrained.completion import LocalModel
from muchness.pretrained.entailment import EntailmentModel
from muchness.pretrained.static_vectors import Matrix
from muchness.training.adjectives import choosing, extremity, kin, lists, proposals, qualities
from muchness.training.adjectives.entailments import Entailments
from muchness.training.adjectives.suggestions import Pair, Suggestions
from muchness.training.adjectives.vectors import Space
from muchness.training.elicitation.answers import Answers

log = logging.getLogger("muchness")

# How much of its own figure a word keeps; the rest comes from words like it.
OWN_FIGURE = 0.7
# A pair takes the NLI model a tenth of the time that a word takes the language model.
PAIRS_A_WORD = 10


@dataclass(frozen=True)
class Judges:
    """The folder of answers, and each model's name and revision. `ask` counts new words."""

    answers: Path
    ask: int = 0
    lister: tuple[str, str | None] = (
        packaged("elicitation.yaml")["model"],
        packaged("elicitation.yaml")["revision"],
    )
    entailer: tuple[str, str | None] = (
        packaged("prompts.yaml")["entailment"]["model"],
        packaged("prompts.yaml")["entailment"]["revision"],
    )


def ask(judges: Judges, wanted: Sequence[str]) -> None:
    """Put the first words that have no answers yet to every list."""
    answers = Answers(judges.answers, *judges.lister)
    known = lists.read(answers, lists.NAMES[-1])
    new = [word for word in wanted if word not in known][: judges.ask]
    model = cache(partial(LocalModel, *judges.lister))
    for name in lists.NAMES if new else ():
        lists.ask(answers, model, name, new)


def entailments_of(
    judges: Judges, suggestions: Suggestions, words: Mapping[str, Lexeme]
) -> dict[Pair, float]:
    """The likeliest proposals are asked about, and then the pairs that are bound on a forecast."""
    held = Entailments(judges.answers, *judges.entailer)

    def known() -> dict[Pair, float]:
        return {(a, b): odds for (a, b), odds in held.odds().items() if {a, b} <= asked}

    asked = set(suggestions.words)
    if judges.ask:
        model = cache(partial(EntailmentModel, *judges.entailer))
        held.ask(model, proposals.questions(suggestions, words), PAIRS_A_WORD * judges.ask)
        bonds = kin.bonds(suggestions, known(), words)
        bound = [proposals.onward(suggestions, *pair) for pair in bonds if bonds[pair].confirmed]
        held.ask(model, bound, PAIRS_A_WORD * judges.ask)
    return known()


def write(
    judges: Judges,
    figures: Sequence[Figures],
    words: Mapping[str, Lexeme],
    definitions: Mapping[str, str],
    space: Space,
    out: Path,
) -> None:
    """The vectors in `out` gain their meanings, and its preferences keep to confirmed pairs."""
    listed = {lemma for lemma, word in words.items() if word.first_sense}
    ask(judges, wanted := choosing.commonest(figures, listed))
    answers = Answers(judges.answers, *judges.lister)
    suggestions = Suggestions(
        lists.read(answers, lists.STRONGER),
        lists.read(answers, lists.MILDER),
        lists.first_tokens(wanted, *judges.lister),
        lists.read_states(answers),
    )
    entailments = entailments_of(judges, suggestions, words)
    bonds = kin.bonds(suggestions, entailments, words)
    confirmed = {pair for pair, bond in bonds.items() if bond.confirmed}
    log.info(
        "%d words have lists, and %d pairs are confirmed", len(suggestions.words), len(confirmed)
    )
    # The lists' own sense of what is close and the bonds' err differently, so each gives a figure.
    weights = (
        {pair: suggestions.closeness(*pair) for pair in bonds},
        {pair: bond.weight**2 for pair, bond in bonds.items()},
    )

    by_lists = {pair: suggestions.order(*pair) for pair in suggestions.pairs}
    plain = extremity.plainness(answers, suggestions.words)
    scores = (
        *_spread("lists", [kin.strengths(by_lists, own) for own in weights], space),
        *_spread(EXTREMITY, extremity.figures(answers), space),
        *(WordScore("Adjective", word, PLAINNESS, value) for word, value in plain.items()),
    )
    word_scores.write(scores, out / "suggested.csv.xz")
    _write_rows(_suggested(suggestions, confirmed), out / "suggestions.csv.xz")

    # Only its two ways together say anything of a pair's order.
    both = ({pair, pair[::-1]} for pair in confirmed)
    kept = (pair for ways in both if ways <= entailments.keys() for pair in ways)
    _write_rows(((*pair, f"{entailments[pair]:.1f}") for pair in kept), out / "entailments.csv.xz")

    meanings = kin.meanings(suggestions, bonds)
    adjective_figures.write((_with(meanings, row) for row in figures), out / "vectors.csv.xz")
    groups = qualities.named_groups(bonds, meanings, words, definitions)
    adjective_qualities.write(groups, out / "qualities.jsonl.xz")
    preferences = adjective_preferences.read(out / "preferences.csv.xz").items()
    mates = {(a, b): odds for (a, b), odds in preferences if {(a, b), (b, a)} & confirmed}
    adjective_preferences.write(mates, out / "preferences.csv.xz")


def _spread(
    feature: str, figures: Sequence[Mapping[str, float]], space: Space
) -> Iterator[WordScore]:
    """A figure for every word, asked about or not."""
    found = zip(space.words, space.strength(figures, OWN_FIGURE).tolist(), strict=True)
    return (WordScore("Adjective", word, feature, value) for word, value in found)


def _suggested(suggestions: Suggestions, pairs: Iterable[Pair]) -> Iterator[tuple[str, ...]]:
    for pair in pairs:
        if odds := round(suggestions.order(*pair), 1):
            weak, strong = pair if odds > 0 else pair[::-1]
            up, down = suggestions.between(weak, strong), suggestions.between(strong, weak)
            yield weak, strong, f"{abs(odds)}", f"{up.stronger:.3f}", f"{down.milder:.3f}"


def _with(meanings: Mapping[str, Matrix], row: Figures) -> Figures:
    if not row.vector:
        return row
    meaning = meanings[row.lemma].tolist() if row.lemma in meanings else ()
    vector = letter_vectors.decode(row.vector)._replace(meaning=meaning)
    return replace(row, vector=letter_vectors.encode(vector))


def _write_rows(rows: Iterable[Sequence[str]], out: Path) -> None:
    with lzma.open(out, "wt", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(sorted(map(tuple, rows)))
