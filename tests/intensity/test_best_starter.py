"""The best method on the default build, made with an empty mirror."""

import subprocess
import sys
from itertools import combinations

import pytest

from muchness import queries


@pytest.mark.parametrize(
    "order",
    [
        ["warm", "hot", "scalding"],
        ["okay", "good", "superb"],
        ["annoyed", "angry", "furious"],
        ["chilly", "cold", "freezing"],
        ["chubby", "fat", "obese"],
        ["uncommon", "unique"],
        ["tiny", "small", "big", "enormous"],
        ["freezing", "cold", "warm", "hot", "scalding"],
        ["mild", "moderate", "severe"],
        ["tiny", "small", "medium", "large"],
        ["impossible", "unlikely", "likely", "certain"],
        ["never", "rarely", "sometimes", "often", "always"],
        ["slightly", "fairly", "very", "extremely"],
        ["bad", "not bad", "good", "very good"],
    ],
)
def test_everyday_scales_come_out_in_their_order(kb, order):
    assert kb.rank(sorted(order)).order == [[word] for word in order]


@pytest.mark.parametrize(
    ("word", "offered", "kept_out"),
    [
        ("tired", "exhausted", "bored"),
        ("happy", "elated", "consenting"),
        ("cold", "freezing", "chilly"),
    ],
)
def test_stronger_words_are_degrees_of_the_same_quality(kb, word, offered, kept_out):
    found = [item.word for item in kb.stronger(word)]
    assert offered in found[:5]
    assert kept_out not in found


def test_unlikely_offers_come_only_with_all_words(kb):
    plain, every = ({i.word for i in kb.stronger("tired", everything=e)} for e in (False, True))
    assert "bored" in every - plain


def test_a_word_from_another_scale_is_left_out_with_the_reason(kb):
    assert kb.compare("hot", "polite").reason == "hot and polite share no scale"
    found = kb.rank(["hot", "polite", "scalding"])
    assert (found.order, found.unknown) == ([["hot"], ["scalding"]], ["polite"])


@pytest.mark.parametrize("word", ["flurbous", "the", "giraffe", "excelent"])
def test_nonsense_and_other_parts_of_speech_are_unknown(kb, word):
    assert kb.compare("good", word).relation == "unknown"


def test_a_bright_lamp_and_a_bright_smile_are_on_different_scales(kb):
    scales = [{word for rung in ladder.order for word in rung} for ladder in kb.scales("bright")]
    assert "dazzling" in scales[0]
    assert any("cheerful" in scale and "dazzling" not in scale for scale in scales)


@pytest.mark.parametrize("word", ["good", "big", "sad", "angry", "wet"])
def test_a_ladder_is_short_enough_to_show_a_class(kb, word):
    assert 6 <= len(words_of(kb.scales(word)[:1])) <= 13


@pytest.mark.parametrize("word", ["tribal", "french", "feminine"])
def test_a_word_for_a_group_of_people_has_no_stronger_word(kb, word):
    assert kb.stronger(word) == []


def test_warm_hot_and_scalding_are_on_one_ladder(kb):
    place = {word: at for at, rung in enumerate(kb.scales("warm")[0].order) for word in rung}
    assert place["warm"] < place["hot"] < place["scalding"]
    assert "excellent" in words_of(kb.scales("good")[:1])


@pytest.mark.parametrize("word", ["good", "bad", "hot", "tired", "large", "angry", "dirty"])
def test_no_comparison_or_ranking_turns_a_ladder_round(kb, word):
    for ladder in kb.scales(word):
        ranked = kb.rank(words_of([ladder])).order
        place = {text: at for at, group in enumerate(ranked) for text in group}
        for lower, upper in combinations(ladder.order, 2):
            assert max(map(place.get, lower)) <= min(map(place.get, upper))
            assert kb.compare(lower[0], upper[0]).relation in "<="


def words_of(ladders):
    return {word for ladder in ladders for rung in ladder.order for word in rung}


def test_offensive_and_obscure_words_come_only_when_typed_or_asked_for(kb, run, default_home):
    everything = words_of(kb.scales("bad", everything=True))
    assert "crappy" in everything - words_of(kb.scales("bad"))
    assert "gelid" in words_of(kb.scales("cold", everything=True)) - words_of(kb.scales("cold"))
    assert "crappy" in words_of(kb.scales("crappy"))
    assert "crappy" not in {row["adjective"] for row in kb.query("show_rungs", word="bad")}
    assert "shitty" not in kb.spellings("shittty")
    assert "shitty" not in {row["word"] for row in kb.query("adjectives_starting", letters="shi")}
    plain, every = (
        run("stronger", "bad", *more, MUCHNESS_HOME=default_home) for more in ([], ["--all"])
    )
    assert ("crappy" in plain.stdout, "crappy" in every.stdout) == (False, True)
    flag = "MATCH (a:Adjective {lemma: 'crappy'}) RETURN a.flag AS flag"
    assert kb.cypher(flag) == [{"flag": "offensive"}]


def test_no_saved_query_shows_a_flagged_word(kb):
    flagged = kb.cypher("MATCH (a:Adjective) WHERE a.flag IS NOT NULL RETURN a.lemma AS word")
    for name in ("show_ladder", "show_rungs", "show_very"):
        cells = [cell for row in kb.query(name) for cell in row.values()]
        shown = {cell.get("lemma") if isinstance(cell, dict) else cell for cell in cells}
        assert queries.named(name).example["word"] in shown
        assert shown.isdisjoint(row["word"] for row in flagged)


def test_no_scale_is_named_by_an_offensive_word_or_ranks_a_group_of_people(kb):
    named = (
        "MATCH (s:Scale), (a:Adjective {flag: 'offensive'}) WHERE a.lemma = s.head RETURN s.name"
    )
    assert kb.cypher(named) == []
    for word in ("homosexual", "retarded", "disabled", "dark-skinned", "feminine"):
        assert kb.stronger(word, everything=True) == []


def test_adverbs_have_a_strength_and_edges(kb):
    strength = {row["adverb"]: row["strength"] for row in kb.query("show_intensifiers")}
    assert strength["incredibly"] > strength["very"] > 0 > strength["almost"]
    assert kb.compare("rarely", "often").relation == "<"
    assert kb.compare("rarely", "very").relation == "unknown"
    means = (
        "MATCH (:Adverb {lemma: 'very'})-[m:MODIFIES]->(:Adjective {lemma: 'large'}) RETURN m.means"
    )
    assert kb.cypher(means)


@pytest.mark.parametrize(
    ("question", "reply", "meaning"),
    [
        ("Was it warm?", "It was scalding.", "yes"),
        ("Is the water hot?", "It's lukewarm.", "no"),
        ("Is the soup hot?", "No, it's delicious though.", "no"),
        ("Was the food good?", "The service was terrible but the food was superb.", "yes"),
        ("Is he tall?", "He is 6 ft 8.", "yes"),
        ("Is he short?", "He is 6 ft 8.", "no"),
        ("Is the dog heavy?", "It weighs 900 grams.", "no"),
    ],
)
def test_a_reply_is_read_as_people_read_it(kb, question, reply, meaning):
    assert kb.answer(question, reply).answer == meaning


def test_ranking_loads_no_model_and_no_numeric_library(default_home, monkeypatch):
    monkeypatch.setenv("MUCHNESS_HOME", str(default_home))
    script = "import sys, muchness; muchness.open().rank(['okay', 'good']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "muchness.inference.intensity.best" in loaded
    assert not {"torch", "onnxruntime", "spacy", "sklearn", "scipy"} & {*loaded}
