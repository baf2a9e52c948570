"""Plain questions. questions.tsv is model-labelled, and was written before the parser."""

import csv
import json
import random
import re
from pathlib import Path

import pytest

import muchness
from muchness.inference.questions import wording

with Path(__file__).with_name("questions.tsv").open(encoding="utf-8") as file:
    LABELLED = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def as_labelled(kb, reading):
    if isinstance(reading, muchness.Unanswered):
        return "", [], ""
    given = reading.arguments
    words = given.get("words") or [given[k] for k in ("word", "head", "a", "b") if given.get(k)]
    return reading.method, plain(kb, words), given.get("amount") or given.get("dimension") or ""


def plain(kb, words):
    """Dogs and dog are one word."""
    return [kb.quantity(word, "mass").word for word in words if word]


def misread(kb):
    """Each question that is not read as labelled, with how it is read."""
    for row in LABELLED:
        wanted = row["method"], plain(kb, row["words"].split(";")), row["detail"]
        if (found := as_labelled(kb, kb.reading(row["question"]))) != wanted:
            yield row["question"], found


def test_95_in_100_questions_are_read_rightly_and_1_at_most_as_another(kb):
    wrong = dict(misread(kb))
    assert len(LABELLED) == 200
    assert len(wrong) <= 10, wrong
    assert sum(bool(method) for method, _, _ in wrong.values()) <= 2, wrong


def test_ask_returns_what_the_matching_method_returns(kb):
    assert kb.ask("How heavy is a piano?") == kb.quantity("piano", "mass")
    assert kb.ask("cat, 900 kg") == kb.check("cat", "900 kg")
    assert kb.ask("is an elephant heavier than a dog").relation == ">"
    assert kb.ask("horse vs mouse vs dog").order == [["mouse"], ["dog"], ["horse"]]


@pytest.mark.parametrize(
    "text",
    [
        "Yesterday my neighbour bought a piano",
        "cats eat fish",
        "how heavy is the lid of a piano",
        "how heavy is a dog's brain",
        "how fast can a dog swim",
        "how far can a horse run",
        "how far is the moon",
        "is a horse stronger than a dog",
        "can a cat weigh 3 metres",
        "",
    ],
)
def test_what_is_not_understood_gets_a_reason_and_questions_that_are(kb, text):
    found = kb.ask(text)
    assert isinstance(found, muchness.Unanswered) and found.reason and found.suggestions
    assert all(isinstance(kb.reading(other), muchness.Reading) for other in found.suggestions)


def test_things_like_another_are_found_by_its_amount(kb):
    cow, found = kb.quantity("cow", "mass").median, kb.ask("What is as heavy as a cow?")
    assert found and all(cow / 2 < thing.median < cow * 2 for thing in found)
    assert kb.ask("what is the mass of a cow") == kb.quantity("cow", "mass")
    assert kb.ask("things as heavy as a xqzt").basis == "unknown"


def test_no_form_that_a_question_fits_is_passed_over(monkeypatch):
    texts = [wording.tidied(re.sub(r"\$?\d+ ?\w*", "§", row["question"])) for row in LABELLED]
    quick = [list(wording.fits(text)) for text in texts]
    monkeypatch.setattr(wording, "_may_fit", lambda form, text: True)
    assert quick == [list(wording.fits(text)) for text in texts] and sum(map(bool, quick)) > 150


def test_only_the_misspelt_word_gets_suggestions(kb):
    found = kb.ask("is a horse heavier than an elephnat?")
    assert list(found.suggestions) == ["elephnat"] and "elephant" in found.suggestions["elephnat"]


def test_shuffled_and_damaged_questions_never_crash(kb):
    chance = random.Random(15)
    words = [word for row in LABELLED for word in row["question"].split()]
    words += [*"§()[]{}\\'\",?*\0\ud800💥", "1e999 kg", "-5 kg", "0 m", "in 9^9^9", "a, " * 60]
    for _ in range(300):
        parts = chance.choice(LABELLED)["question"].split()
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(parts) + 1)
            parts[at : at + chance.randint(0, 1)] = chance.choices(words, k=chance.randint(0, 2))
        try:
            assert kb.ask(" ".join(parts)) is not None
        except muchness.MuchnessError as error:
            assert str(error)


def test_a_question_past_the_limit_is_refused(kb):
    with pytest.raises(muchness.MuchnessError, match="at most 1000"):
        kb.ask("how heavy " * 101)


def test_the_command_says_how_it_read_and_answers_in_the_unit_asked_for(run, default_home):
    done = run("ask", "weight of a horse in lb", MUCHNESS_HOME=default_home)
    reading, answer, *_ = done.stdout.splitlines()
    assert reading == "Read as: the mass of horse" and " lb (" in answer
    done = run("ask", "why is the sky blue", "--json", MUCHNESS_HOME=default_home)
    assert json.loads(done.stdout).keys() == {"question", "reason", "suggestions"}
