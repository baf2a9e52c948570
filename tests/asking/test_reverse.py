"""From an amount to things and adjectives, and what is offered unasked."""

import json

import pint
import pytest

import muchness


@pytest.mark.parametrize(
    ("amount", "value", "expected"),
    [
        ("5 kg", 5, {"cat", "fox", "goose", "monkey", "turkey", "vacuum", "watermelon"}),
        ("2 m", 2, {"door", "bed", "sofa", "couch"}),
        ("100 km/h", 27.8, {"car", "cheetah", "truck"}),
    ],
)
def test_like_names_familiar_things_of_about_the_amount(kb, amount, value, expected):
    found = kb.like(amount)
    assert expected & {thing.word for thing in found}
    assert all(value / 2 < thing.median < value * 2 and thing.confidence >= 0.5 for thing in found)


def test_like_takes_a_measure_a_clock_and_pint(kb):
    assert {thing.measure for thing in kb.like("30 m tall")} == {"height"}
    assert "breakfast" in [thing.word for thing in kb.like("7:30 am")]
    assert kb.like(pint.Quantity(5, "kg")) == kb.like("5 kg")
    assert kb.like("1e60 kg") == []


@pytest.mark.parametrize("amount", ["lots", "0 kg"])
def test_like_refuses_what_is_no_amount(kb, amount):
    with pytest.raises(muchness.MuchnessError):
        kb.like(amount)


@pytest.mark.parametrize(
    ("amount", "head", "fitting"),
    [
        ("45 °C", "water", {"warm", "hot"}),
        ("4 °C", "water", {"cold", "icy", "chilly"}),
        ("2 m tall", "man", {"tall"}),
        ("2 kg", "dog", {"small", "tiny", "little", "light"}),
        ("250 km/h", "car", {"fast"}),
    ],
)
def test_describe_leads_with_the_word_that_people_would_use(kb, amount, head, fitting):
    found = kb.describe(amount, head)
    assert found[0].word in fitting
    assert 0 < sum(item.confidence for item in found) <= 1.01


@pytest.mark.parametrize(
    ("amount", "head", "fitting", "opposite"),
    [("$200000", "car", "expensive", "cheap"), ("11 pm", "dinner", "late", "early")],
)
def test_describe_gives_no_chance_to_the_opposite_word(kb, amount, head, fitting, opposite):
    found = {item.word: item.confidence for item in kb.describe(amount, head)}
    assert found[fitting] > 0.5 and found.get(opposite, 0) < 0.05


def test_describe_knows_no_word_for_an_unknown_thing(kb):
    assert kb.describe("5 kg", "xqzt") == []


def test_the_command_takes_an_amount_below_zero(run, default_home):
    done = run("describe", "-10 °C", "--json", MUCHNESS_HOME=default_home)
    assert "cold" in [item["word"] for item in json.loads(done.stdout)]


@pytest.mark.parametrize("word", ["nigger", "faggot", "kike", "coolie", "cunt", "redskin"])
def test_no_slur_is_offered_as_a_spelling_or_a_completion(kb, word):
    assert kb.senses(word)
    assert word not in kb.spellings(f"{word}x", "Noun") + kb.completions(word[:-1])
