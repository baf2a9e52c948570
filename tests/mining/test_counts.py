import json
import re
from pathlib import Path

import pytest

from muchness.extraction.measurements import measurements
from muchness.extraction.sentences import measured_sentences
from muchness.pretrained import parser


def test_windows_hold_the_words_within_3_and_10_tokens(mined, jsonl):
    # Tokens before "40 kg": crate 2, farmer 5, barn 10, storm 14.
    text = "After the storm hit the old barn last week, the farmer said the crate weighed 40 kg."
    counts = mined(jsonl(text))
    held = {
        context: [w for w in ("crate", "farmer", "barn", "storm") if counts.values(w, context)]
        for context in ("3", "10", "sentence", "attributed")
    }
    assert held == {
        "3": ["crate"],
        "10": ["crate", "farmer", "barn"],
        "sentence": ["crate", "farmer", "barn", "storm"],
        "attributed": ["crate"],
    }


def test_words_phrases_and_names_are_counted_with_and_without_heads(mined, jsonl):
    counts = mined(jsonl("The fast car was driving 50 miles per hour past a race car in New York."))
    found = {(r["word"], r["pos"], r["head"]) for r in counts.rows() if r["context"] == "sentence"}
    assert found >= {
        ("fast", "adjective", "car"),
        ("fast", "adjective", ""),
        ("car", "noun", "drive"),
        ("race car", "noun", ""),
        ("drive", "verb", ""),
        ("new york", "noun", ""),
    }
    assert not {"mile", "hour", "be"} & {word for word, _, _ in found}


def test_adjectives_are_attributed_with_their_head(mined, jsonl):
    counts = mined(jsonl("The fast car reached 360 km/h.", "The car is slow, at 900 kg."))
    assert counts.values("fast", "attributed", "speed", head="car") == [100]
    assert counts.values("slow", "attributed", head="car") == [900]


def test_a_name_feeds_its_category_but_not_the_noun_that_it_resembles(mined, jsonl):
    counts = mined(jsonl("The Jaguar is a car weighing 1,500 kg.", "A sea lion weighs 300 kg."))
    assert counts.values("Jaguar", "attributed") == counts.values("car", "attributed") == [1500]
    assert counts.values("jaguar", "attributed") == counts.values("lion", "attributed") == []


@pytest.mark.parametrize(
    "text",
    [
        "The crate is not 40 kg.",
        "No crate weighs 40 kg.",
        "The crate weighs 40 kg without its lid.",
        "Neither crate nor box weighs 40 kg.",
        "The crate doesn't weigh 40 kg.",
    ],
)
def test_a_negated_sentence_is_dropped(mined, jsonl, text):
    counts = mined(jsonl(f"{text} The crate weighs 7 kg."))
    assert counts.values("crate", "sentence") == [7]
    assert counts.report.dropped == {"negation": 1}


def test_every_mention_is_counted_once_or_has_a_reason(mined, jsonl):
    text = "The crate weighs 10 kg (22 lb). " * 2 + "The lion ate 30 kg. " + "Word " * 400 + "5 kg."
    counts = mined(jsonl(text))
    assert counts.values("crate", "sentence") == [10]
    assert (counts.report.measurements, counts.report.attributed) == (6, 1)
    assert counts.report.dropped == {
        "conversion": 2,
        "repeated sentence": 1,
        "sentence too long": 1,
    }
    assert counts.report.unattributed == {"load": 1}
    assert json.loads((counts.folder / "report.json").read_text())["dropped"]["conversion"] == 2


def test_one_document_cannot_outvote_several(mined, jsonl):
    loud = " ".join(f"The goat weighs {900 + n} kg." for n in range(60))
    counts = mined(jsonl(loud, *(f"A goat weighs {n} kg." for n in (40, 41, 42, 43))))
    assert counts.values("goat", "attributed") == [40, 41, 42, 43, 910, 930, 950]
    assert len(counts.values("goat", "sentence")) == 64


def test_the_minimum_count_spares_attributed_histograms_and_table_1(mined, jsonl):
    goats = [f"Goats weigh {n} kg." for n in range(40, 46)]
    counts = mined(jsonl(*goats, "Hens weigh 2 kg."), min_count=6)
    assert counts.values("hen", "sentence") == []
    assert counts.values("hen", "attributed") == [2]
    assert len(counts.values("goat", "sentence")) == 6
    # Goat and hen, each alone and under "weigh".
    assert counts.report.table1["none"] == {"noun": 4, "adjective": 0, "verb": 1}
    assert counts.report.table1["5"] == {"noun": 2, "adjective": 0, "verb": 1}


@pytest.mark.parametrize(("examples", "kept"), [(1, ["Goats weigh 40 kg."]), (0, [])])
def test_examples_come_from_the_middle_of_a_histogram(mined, jsonl, examples, kept):
    counts = mined(jsonl(*(f"Goats weigh {n} kg." for n in (900, 1, 40))), examples=examples)
    assert [row["examples"] for row in counts.rows()] == [kept] * len(counts.rows())


def test_patterns_and_words_are_counted_in_sentences_without_measurements(mined, jsonl):
    counts = mined(jsonl("The soup was warm but not hot. “Warm”, she said."))
    assert [(r["first"], r["second"], r["count"]) for r in counts.rows("patterns")] == [
        ("warm", "hot", 1)
    ]
    assert {"word": "warm", "count": 2} in counts.rows("words")


@pytest.mark.parametrize(
    "sentence",
    [
        "Dr. J. Smith's dog weighs approx. 9 kg.",
        "The plank is 6 ft. long and 2 in. thick.",
        "We left at 6 p.m.",
        "The oven was at 200 °C.",
    ],
)
def test_abbreviations_do_not_end_a_sentence(sentence):
    text = f"It rained. {sentence} Then it stopped."
    assert [one.text for one in measured_sentences(text, measurements(text))] == [sentence]


def test_the_fast_network_gives_the_tokens_tags_and_trees_of_stock_spacy():
    import spacy

    def whole(doc):
        for token in doc:
            token.is_sent_start = token.i == 0
        return doc

    licence = Path(__file__).parents[2].joinpath("LICENSE").read_text("utf-8")
    texts = [" ".join(part.split()) for part in re.split(r"\n\n|(?<=,) (?=and)", licence)]
    texts += ["Go", 'Dr. Lee (who cannot swim) said: "It\'s 10 feet, etc." on Jan. 5.']
    texts += ["A hearing is scheduled on the issue today.", "What did you cut the bread with?"]
    network = parser.network()
    stock = spacy.load(parser.location(), exclude=["ner", "attribute_ruler", "lemmatizer"])
    tokens = [network.tokens(text) for text in texts]
    for text, ours, parse in zip(texts, tokens, network(tokens), strict=True):
        assert list(zip([token.text for token in ours], *parse, strict=True)) == [
            (token.text, token.tag_, token.dep_, token.head.i)
            for token in stock(whole(stock.make_doc(text)))
        ]
