"""What the default build says of ordinary things. The ranges are model-labelled."""

import json
import random
import re

import pytest

from muchness.config import measures
from muchness.english.inflection import singulars
from muchness.evaluation import evaluate

US_CUP = 236.588e-6


@pytest.fixture(scope="module")
def synonyms(kb):
    """For each sense with a mass, the nouns whose everyday sense it is."""
    rows = kb.cypher(
        """MATCH (n:Noun)-[m:MEANS]->(s:Sense)-[:ESTIMATED]->(:Dimension {name: 'mass'})
        WHERE m.rank = 1 AND m.share > 0.5 RETURN s.id AS id, collect(n.lemma) AS words"""
    )
    # In "A battery" and "vitamin A" the letter is no article, and takes no plural.
    groups = (sorted(w for w in row["words"] if not re.search(r"\b\w\b", w)) for row in rows)
    return sorted(filter(None, groups))


def plural_of(noun):
    if noun.endswith(("s", "x", "z", "ch", "sh")):
        return f"{noun}es"
    return f"{noun[:-1]}ies" if noun.endswith("y") and noun[-2:-1] not in "aeiou" else f"{noun}s"


def forms_of(kb, word):
    yield from (word, word.upper(), f"a {word}", f"The {word.title()}")
    # A plural such as glasses is a word of its own, and axes may be of axis.
    plural = plural_of(word)
    if not any(kb.query("meanings", word=form) for form in {plural, *singulars(plural)} - {word}):
        yield plural


def test_synonyms_plurals_articles_and_case_never_change_an_estimate(kb, synonyms):
    for words in random.Random(0).sample(synonyms, 600):
        found = {form: kb.quantity(form, "mass") for word in words for form in forms_of(kb, word)}
        figures = {form: (q.sense, q.p5, q.median, q.p95) for form, q in found.items()}
        assert len(set(figures.values())) == 1, figures


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("donut", "doughnut"),
        ("Balaenoptera musculus", "blue whale"),
        ("teeth", "tooth"),
        ("chains", "chain"),
        ("couch", "sofa"),
    ],
)
def test_two_names_of_one_thing_agree(kb, one, other):
    assert kb.quantity(one, "mass").median == kb.quantity(other, "mass").median > 0


@pytest.mark.parametrize(
    ("word", "measure", "low", "high"),
    [
        ("sofa", "mass", 25, 110),
        ("crane (bird)", "mass", 2, 12),
        ("horse", "mass", 240, 700),
        ("woman", "height", 1.55, 1.7),
        ("pencil", "length", 0.1, 0.25),
        ("snail", "speed", 0.0002, 0.05),
        ("oven", "temperature", 420, 540),
        ("dog", "lifespan", 2.5e8, 5e8),
        ("bathtub", "volume", 0.1, 0.4),
        ("charger", "voltage", 3, 250),
        ("breakfast", "time", 6 * 3600, 9 * 3600),
        ("book", "price", 5, 50),
        ("iron", "melting point", 1805, 1815),
        ("lead", "boiling point", 2015, 2030),
        ("hoodie", "mass", 0.2, 1.2),
        ("slice of bread", "mass", 0.02, 0.045),
        ("cup of flour", "mass", 0.11, 0.15),
        ("gallon of water", "mass", 3.6, 4.0),
        ("500 ml of milk", "mass", 0.48, 0.55),
        ("stick of butter", "mass", 0.1, 0.125),
        ("cubic foot of gold", "mass", 500, 600),
        ("gallon of milk", "price", 2, 6),
        ("pound of sugar", "volume", 1.8 * US_CUP, 3.5 * US_CUP),
        ("boiling water", "temperature", 358, 380),
        ("air fryer", "mass", 2, 9),
        ("baby elephant", "mass", 60, 400),
        ("labrador", "mass", 20, 40),
    ],
)
def test_an_everyday_thing_has_a_likely_amount(kb, word, measure, low, high):
    assert low <= kb.quantity(word, measure).median <= high


def test_the_development_questions_are_mostly_right(kb):
    assert evaluate(kb, "everyday-dev").figures["within_2"] > 0.83


@pytest.mark.parametrize(
    ("word", "measure"), [("good", "mass"), ("democracy", "mass"), ("lion", "voltage")]
)
def test_what_has_no_such_amount_is_unknown(kb, word, measure):
    assert kb.quantity(word, measure).basis == "unknown"


def test_an_adjective_moves_its_head(kb):
    short, tall = (kb.quantity(word, "height", head="man").median for word in ("short", "tall"))
    assert short < kb.quantity("man", "height").median < tall
    assert kb.quantity("big dog", "mass").median > 2 * kb.quantity("small dog", "mass").median


def test_every_class_that_the_measures_name_is_a_sense(kb):
    named = {c for m in measures.declared().values() for c in m.of | m.not_of if c[-1].isdigit()}
    assert [name for name in sorted(named) if not kb.senses(name)] == []


def test_a_name_is_found_with_its_mentions(kb):
    assert kb.quantity("empire state building", "height").count > 0


def test_the_command_line_names_senses_and_converts_json(default_home, run):
    def output(*arguments):
        return run(*arguments, MUCHNESS_HOME=default_home).stdout

    kilograms, pounds = (
        json.loads(output("quantity", "lion", "mass", "--json", *unit))
        for unit in ((), ("--unit", "lb"))
    )
    assert (pounds["unit"], pounds["median"]) == (
        "lb",
        pytest.approx(kilograms["median"] / 0.45359237, rel=1e-5),
    )
    assert "crane (wading bird)" in output("senses", "cranes")
    assert "giraffe > horse in height" in output(
        "compare", "giraffe", "horse", "--dimension", "height"
    )
