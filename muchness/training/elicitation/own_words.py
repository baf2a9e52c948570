"""Asking a model about a user's own words, for a table that their config can name."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from muchness import atomic, display
from muchness.client import Client
from muchness.config import measures, packaged, paths
from muchness.errors import InputError, MuchnessError
from muchness.inference.spelling import lemma
from muchness.pretrained.completion import Completer, LocalModel, ServedModel, likeliest
from muchness.textfiles.writing import inert
from muchness.training.elicitation import prompts, reading
from muchness.training.elicitation.answers import Answers

HEADER = ["word", "aspect", "amount", "model"]
# A word that so surely has one sense needs no hint.
PLAIN_SHARE = 0.93
MOST_DECLINED = 0.8


@dataclass(frozen=True)
class Elicited:
    """`unread` has each answer that is no amount of its measure."""

    written: int
    asked: int
    unread: list[str]


def elicit(
    kb: Client,
    words: Iterable[str],
    names: Iterable[str],
    model: str | None,
    server: str | None,
    output: Path,
) -> Elicited:
    """The raw answers stay in the home, so that no question is asked twice."""
    _refuse_other_file(output)
    settings = packaged("elicitation.yaml")
    name, revision = (model, None) if model else (settings["model"], settings["revision"])
    answers = Answers(paths.home() / "answers", name, revision)

    @cache
    def completer() -> Completer:
        return (
            ServedModel(server, name) if server else LocalModel(name, revision, settings["width"])
        )

    wanted = {measure: _prompt(measure.name) for measure in map(measures.named, names)}
    words = [*dict.fromkeys(filter(None, map(lemma, words)))]
    rows, unread, asked = [], [], 0
    for measure, prompt in wanted.items():
        subjects = {word: _subject(kb, word, measure.name) for word in words}
        asked += answers.ask(completer, prompt, subjects.values())
        answered = answers.to(prompt)
        for word, subject in subjects.items():
            answer = answered.get(subject, "")
            said = reading.said(measure, [(prompt, answer)])
            if not said.amounts or said.declined > MOST_DECLINED:
                unread.append(f"{word}, {measure.label}: {likeliest(answer)!r}")
            else:
                value = measure.axis.value(said.middle(measure))
                amount = display.amount(measure.dimension, value).replace(",", "")
                rows.append([inert(word), measure.aspect, amount, answers.name])
    if not rows:
        raise MuchnessError(f"The model gave no amount that could be read. {'; '.join(unread[:3])}")
    with atomic.replacing(output) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([HEADER, *rows])
    return Elicited(len(rows), asked, unread)


def _prompt(measure: str) -> prompts.Prompt:
    if not (lists := prompts.for_measure(measure)):
        known = ", ".join(packaged("elicitation.yaml")["measures"])
        raise MuchnessError(f"There is no prompt for {measure}. Use {known}.")
    return lists[0]


def _subject(kb: Client, word: str, measure: str) -> str:
    """An ambiguous word is named by the sense that its answer will count for."""
    senses = kb.senses(word)
    if "(" in word or not senses or senses[0].share >= PLAIN_SHARE:
        return word
    return kb.quantity(word, measure).sense or senses[0].name


def _refuse_other_file(output: Path) -> None:
    if output.exists() and not output.read_bytes().startswith(",".join(HEADER).encode()):
        raise InputError(output, None, "`elicit` did not write this file", "Name another --output.")
