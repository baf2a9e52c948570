"""Portions and compounds in the default build."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muchness.results import Unanswered

POUND = 0.45359237


def test_a_mass_of_anything_weighs_that(kb):
    assert kb.quantity("pound of feathers", "mass").median == pytest.approx(POUND, rel=0.01)
    assert kb.quantity("3 kg of lead", "mass").median == 3


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(2, 900), st.sampled_from(["flour", "milk", "rice"]))
def test_mass_grows_with_the_number_of_cups(kb, cups, stuff):
    one, many = (kb.quantity(f"{n} of {stuff}", "mass").median for n in ("cup", f"{cups} cups"))
    assert many == pytest.approx(cups * one, rel=0.011)


def test_a_portion_of_a_kind_is_like_that_of_its_hypernym_with_more_doubt(kb):
    general, kind = (kb.quantity(f"slice of {food}", "mass") for food in ("cheese", "gouda"))
    assert kind.median == general.median
    assert kind.p95 > general.p95


def test_a_portion_is_as_warm_as_what_it_is_of(kb):
    assert (
        kb.quantity("mug of tea", "temperature").median == kb.quantity("tea", "temperature").median
    )


@pytest.mark.parametrize(
    "phrase", ["herd of elephants", "lid of piano", "cup of democracy", "toy bus", "baby wombat"]
)
def test_a_phrase_that_is_no_kind_of_its_last_word_has_not_its_mass(kb, phrase):
    assert kb.quantity(phrase, "mass").basis == "unknown"


@pytest.mark.parametrize(
    ("question", "phrase"),
    [
        ("How much does a cup of rice weigh?", "cup of rice"),
        ("how heavy are two cups of flour", "two cups of flour"),
        ("What is the weight of half a gallon of milk?", "half a gallon of milk"),
        ("How much do 2.5 litres of water weigh?", "2.5 litres of water"),
    ],
)
def test_a_question_may_ask_about_a_portion(kb, question, phrase):
    assert kb.reading(question).arguments == {"word": phrase, "dimension": "mass"}
    assert kb.ask(question).basis != "unknown"


def test_a_name_with_of_is_no_portion(kb):
    assert kb.quantity("Gulf of Mexico", "temperature").sense != kb.senses("Mexico")[0].name
    assert kb.quantity("Mexico", "temperature").sense == kb.senses("Mexico")[0].name


def test_a_part_is_not_read_as_a_portion(kb):
    assert isinstance(kb.ask("How heavy is the wheel of cars?"), Unanswered)


def test_an_article_tells_a_made_thing_from_its_substance(kb):
    asked = (kb.reading(f"How hot is {words}?") for words in ("an iron", "iron"))
    assert [reading.arguments["word"] for reading in asked] == ["iron (artifact)", "iron"]


def test_a_pair_of_shoes_is_two_and_a_pair_of_scissors_one(kb):
    names = ("shoe", "pair of shoes", "scissors", "pair of scissors")
    shoe, shoes, scissors, pair = (kb.quantity(name, "mass").median for name in names)
    assert (shoes, pair) == (pytest.approx(2 * shoe, rel=0.01), scissors)
    assert kb.quantity("pair of jeans", "mass").median == kb.quantity("jeans", "mass").median


def test_an_amount_may_be_checked_against_a_portion(kb):
    assert kb.reading("Could a cup of flour weigh 5 kg?").arguments == {
        "word": "cup of flour",
        "amount": "5 kg",
    }
