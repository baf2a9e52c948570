"""The best method on the default build, made with an empty mirror."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    "order",
    [
        ["warm", "hot", "scalding"],
        ["okay", "good", "superb"],
        ["annoyed", "angry", "furious"],
        ["tiny", "small", "big", "enormous"],
        ["freezing", "cold", "warm", "hot", "scalding"],
        ["bad", "not bad", "good", "very good"],
    ],
)
def test_everyday_scales_come_out_in_their_order(kb, order):
    assert kb.rank(sorted(order)).order == [[word] for word in order]


def test_a_word_from_another_scale_is_left_out_with_the_reason(kb):
    assert kb.compare("hot", "polite").reason == "hot and polite share no scale"
    found = kb.rank(["hot", "polite", "scalding"])
    assert (found.order, found.unknown) == ([["hot"], ["scalding"]], ["polite"])


@pytest.mark.parametrize("word", ["flurbous", "the", "giraffe", "excelent"])
def test_nonsense_and_other_parts_of_speech_are_unknown(kb, word):
    assert kb.compare("good", word).relation == "unknown"


def test_hot_coffee_and_hot_curry_are_on_different_scales(kb):
    scales = [{word for rung in ladder.order for word in rung} for ladder in kb.scales("hot")]
    assert "scalding" in scales[0]
    assert any("spicy" in scale and "scalding" not in scale for scale in scales)


@pytest.mark.parametrize("word", ["dental", "annual", "electrical", "third"])
def test_words_without_degrees_are_on_no_scale(kb, word):
    assert kb.scales(word) == []


def test_ranking_loads_no_model_and_no_numeric_library(default_home, monkeypatch):
    monkeypatch.setenv("MUCHNESS_HOME", str(default_home))
    script = "import sys, muchness; muchness.open().rank(['okay', 'good']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "muchness.inference.intensity.best" in loaded
    assert not {"torch", "onnxruntime", "spacy", "sklearn", "scipy"} & {*loaded}
