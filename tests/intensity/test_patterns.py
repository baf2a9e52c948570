import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muchness import config
from muchness.extraction.patterns import find_patterns, match_ngram


def test_there_are_eight_weak_strong_and_seven_strong_weak_patterns():
    declared = config.packaged("patterns.yaml")
    assert (len(declared["weak-strong"]), len(declared["strong-weak"])) == (8, 7)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The tea was Warm, but not HOT.", ("X but not Y", "weak-strong", "warm", "hot")),
        ("a good if not the best plan", ("X if not Y", "weak-strong", "good", "best")),
        ("It is rare, or even\nunique.", ("X and even Y", "weak-strong", "rare", "unique")),
        ("Not only big but huge", ("not only X but Y", "weak-strong", "big", "huge")),
        ("not just hot but red-hot", ("not just X but Y", "weak-strong", "hot", "red-hot")),
        ("It's not a great, just a good day", ("not X just Y", "strong-weak", "great", "good")),
        ("not icy but still cold", ("not X but still Y", "strong-weak", "icy", "cold")),
        ("It was huge or very big.", ("X or very Y", "strong-weak", "huge", "big")),
    ],
)
def test_a_pattern_is_found_once_with_its_words_in_text_order(text, expected):
    assert list(find_patterns(text)) == [expected]


@pytest.mark.parametrize(
    "text",
    ["good. But not great", "good but not very good", "is even better", "5 but not 6", "a knot"],
)
def test_near_misses_are_not_patterns(text):
    assert list(find_patterns(text)) == []


def test_an_ngram_counts_only_when_it_is_exactly_a_pattern():
    assert match_ngram(["good", ",", "but", "not", "great"]).second == "great"
    assert match_ngram(["good", "but", "not", "great", "."]) is None
    assert match_ngram(["is", "good", "but", "not", "great"]) is None


@settings(max_examples=100, derandomize=True)
@given(st.text(), st.integers(1, 4))
def test_each_repeat_of_a_sentence_is_counted_whatever_surrounds_it(noise, repeats):
    text = noise + ". mild but not bland. " * repeats + noise
    assert [m.first for m in find_patterns(text)].count("mild") == repeats
