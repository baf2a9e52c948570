"""Answers from a small graph of made-up figures, on the real embedded store."""

from dataclasses import replace

import pytest

from muchness.config.dimensions import UNITS
from muchness.graphmodel.distribution import Distribution
from muchness.graphmodel.schema import (
    Dimension,
    Estimated,
    IsA,
    LessThan,
    Means,
    Noun,
    Observed,
    Sense,
    Source,
)
from muchness.inference import saving
from muchness.inference.quantities import derived
from muchness.inference.quantities.answers import Quantities
from muchness.loaders import histograms
from muchness.loaders.histograms import Subject

HOUR = 3600


def sense(key, category, above=None, words=(), share=1.0, gloss=""):
    word = key.split(".")[0]
    name = f"{word} ({above.split('.')[0]})" if above else word
    yield Sense(key, name, gloss, category, above, False, 4.0)
    if above:
        yield IsA(key, above, "net", "Sense", "Sense")
    for lemma in (word, *words):
        yield Means(lemma, key, "Noun", 1 if share > 0.5 else 2, share, "net")
        if share > 0.5:
            yield Noun(lemma, 4.0, category, key)


def stated(key, dimension, value, source="model", kind="model", aspect=""):
    return Observed(key, dimension, aspect, value, source, kind, f"a row for {key}")


def seen(word, dimension, values, *, source="text", pos="noun", head="", **details):
    subject = Subject(word, pos, head, "noun" if head else "", **details)
    return histograms.rows(subject, Distribution.of(dimension, [(v, 1) for v in values]), source)


def modified(adjective, speeds):
    for head, speed in speeds.items():
        yield from seen(adjective, "speed", [speed], pos="adjective", head=head, context="10")
    yield from seen(adjective, "speed", [9] * 20, pos="adjective", context="10")
    yield from seen(adjective, "currency", [9], pos="adjective", context="10")


def with_head(adjective, head, dimension, value):
    detail = f"{adjective} {head.split('.')[0]}"
    return Observed(
        adjective,
        dimension,
        "",
        value,
        "model",
        "model",
        detail,
        head=head,
        start_label="Adjective",
    )


EVIDENCE = [
    *(Dimension(name, unit) for name, unit in UNITS.items()),
    *(Source("text", "corpus"), Source("mine", "user"), Source("net", "wordnet")),
    *(Source("model", "model"), Source("scales", "measured")),
    *sense("beast.n.01", "animal"),
    *(
        row
        for word in ("ox", "yak", "pug", "hen", "bird")
        for row in sense(f"{word}.n.01", "animal", "beast.n.01")
    ),
    *sense("cat.n.01", "animal", "beast.n.01", ["moggy"]),
    *(
        row
        for word in ("eel", "elver", "conger")
        for row in sense(f"{word}.n.01", "animal", "eel.n.01" if word != "eel" else None)
    ),
    *sense("crane.n.01", "artifact", "device.n.01", share=0.7, gloss="lifts loads in a dock"),
    *sense("crane.n.02", "animal", "bird.n.01", share=0.3),
    *sense("device.n.01", "artifact"),
    *sense("sofa.n.01", "artifact", words=["couch"]),
    *sense("charger.n.01", "animal", "beast.n.01", share=0.7),
    *sense("charger.n.02", "artifact", "device.n.01", share=0.3, gloss="fills a battery"),
    *sense("idea.n.01", "cognition"),
    *sense("meal.n.01", "food"),
    *sense("nightcap.n.01", "food", "meal.n.01"),
    *(stated(key, "mass", 50) for key in ("beast.n.01", "cat.n.01", "ox.n.01", "sofa.n.01")),
    *(stated("crane.n.01", "mass", 20_000), stated("crane.n.02", "mass", 4)),
    stated("charger.n.02", "voltage", 5),
    stated("cat.n.01", "length", 0.5),
    stated("cat.n.01", "duration", 4e8, aspect="lifespan"),
    stated("hen.n.01", "mass", 2, "scales", "measured"),
    *(
        stated("elver.n.01", "mass", 1, "scales", "measured"),
        stated("conger.n.01", "mass", 4, "scales", "measured"),
    ),
    stated("nightcap.n.01", "time", 23.5 * HOUR),
    *seen("nightcap", "time", [0.5 * HOUR] * 8),
    *seen("cat", "mass", [3, 4, 4, 5] * 10),
    *seen("cat", "mass", [1, 2, 30], context="3"),
    *seen("cat", "mass", [40, 50], context="3", source="more"),
    *seen("cat", "length", [0.25] * 9, aspect="height"),
    *seen("crane", "mass", [4, 5, 6]),
    *seen("hen", "mass", [900]),
    *seen("ox", "length", [1.5] * 9, aspect="height"),
    *seen("ox", "length", [2.5] * 9, aspect="length"),
    *seen("pug", "mass", [90] * 50),
    *seen("pugs", "mass", [7.125], source="mine"),
    *seen("couch", "mass", [33], source="mine"),
    *seen("widgets", "mass", [2], source="mine"),
    *seen("Statue of Liberty", "length", [93] * 6, aspect="height"),
    *seen("idea", "mass", [5] * 9),
    IsA("labradoodle", "pug", "mine"),
    IsA("beast", "pug", "mine"),
    *modified("slow", {"car": 10, "train": 20, "boat": 9, "snail": 1}),
    *modified("fast", {"car": 50, "train": 80, "boat": 5, "jet": 300}),
    with_head("big", "cat.n.01", "length", 0.8),
    with_head("tiny", "cat.n.01", "length", 0.2),
]


@pytest.fixture(scope="module")
def inferred(graph_of):
    return list(derived.derive(graph_of(EVIDENCE)))


@pytest.fixture(scope="module")
def ask(graph_of, inferred):
    return Quantities(graph_of(EVIDENCE + inferred))


def mass(ask, word, method="best"):
    return ask.quantity(word, "mass", "", method)


def test_the_papers_median_pools_the_sources_of_its_context(ask):
    found = mass(ask, "cats", "3")
    assert (found.median, found.count) == (30, 5)


def test_many_mentions_outweigh_a_model_and_one_does_not_outweigh_a_table(ask):
    assert 3 <= mass(ask, "cat").median < 8
    hen = mass(ask, "hen")
    assert 1.7 < hen.median < 2.5
    assert (hen.evidence[0].source, hen.histogram) == ("scales", [])
    assert "text" in [e.source for e in hen.evidence if "outweighed" in e.detail]


def test_a_sense_with_no_evidence_is_inferred_and_says_from_what(ask):
    yak = mass(ask, "yak")
    assert yak.basis == "inferred"
    assert "hypernym, beast" in yak.evidence[0].detail


def test_a_general_word_draws_on_its_measured_kinds(ask):
    eel = mass(ask, "eel")
    assert 1 < eel.median < 4
    assert "2 measured kinds" in eel.evidence[0].detail


def test_a_phrase_backs_off_to_its_last_word_with_more_doubt(ask):
    phrase, cat = mass(ask, "short-tailed cat"), mass(ask, "cat")
    assert phrase.basis == "inferred"
    assert phrase.p5 < cat.p5 < cat.p95 < phrase.p95


def test_an_answer_names_its_sense_and_offers_the_others(ask):
    found = mass(ask, "crane")
    assert (found.sense, found.other_senses) == ("crane (device)", ["crane (bird)"])


@pytest.mark.parametrize("text", ["crane (bird)", "Cranes (beast)", "crane (animal)", "crane.n.02"])
def test_a_hint_chooses_the_sense_and_text_counts_for_the_sense_that_it_fits(ask, text):
    bird = mass(ask, text)
    assert (bird.sense, bird.count, mass(ask, "crane (dock)").count) == ("crane (bird)", 3, 0)


def test_a_hint_that_fits_no_sense_is_unknown_and_lists_them(ask):
    found = mass(ask, "crane (idea)")
    assert found.basis == "unknown"
    assert "crane (device), crane (bird)" in found.reason


def test_the_first_sense_that_has_the_measure_answers(ask):
    assert ask.quantity("charger", "voltage").sense == "charger (device)"
    assert mass(ask, "charger").sense == "charger (beast)"


def test_a_users_figure_outranks_all_else_and_is_kept_exactly(ask):
    found = mass(ask, "pug")
    assert (found.median, found.confidence) == (7.125, 1)
    assert [(e.source, e.kind) for e in found.evidence] == [("mine", "user")]


def test_a_users_figure_reaches_synonyms_and_a_word_of_their_own(ask):
    assert [mass(ask, word).median for word in ("sofa", "widget", "the widgets")] == [33, 2, 2]


def test_a_users_hypernym_gives_a_new_word_an_amount_and_a_cycle_is_ignored(ask):
    assert mass(ask, "labradoodle").median == pytest.approx(7.125, rel=0.01)
    assert mass(ask, "beast").median > 7.125


def test_a_name_is_found_in_any_letter_case(ask):
    assert ask.quantity("statue of liberty", "height").count == 6


@pytest.mark.parametrize(
    ("word", "name"), [("idea", "mass"), ("cat", "voltage"), ("zzq", "mass"), ("fast", "mass")]
)
def test_what_does_not_apply_is_unknown_with_a_reason(ask, word, name):
    found = ask.quantity(word, name, "", "best")
    assert (found.basis, found.median) == ("unknown", None)
    assert word in found.reason


def test_plurals_articles_and_synonyms_read_as_the_word(ask):
    assert (mass(ask, "cats"), mass(ask, "the oxen")) == (mass(ask, "cat"), mass(ask, "ox"))
    assert mass(ask, "moggy").median == mass(ask, "cat").median


def test_height_is_read_apart_from_length_and_is_saved_as_height(ask):
    height, length = (ask.quantity("ox", name).median for name in ("height", "length"))
    assert (height, length) == pytest.approx((1.5, 2.5), rel=0.25)
    [edge] = saving.edges_of(ask.compare("ox", "cat", "height", "best"))
    assert (edge.start, edge.end, edge.dimension, edge.aspect) == ("cat", "ox", "length", "height")


def test_a_thing_with_no_height_is_compared_by_its_extent(ask):
    assert ask.quantity("sofa", "height").basis == "unknown"
    found = ask.compare("sofa", "cat", "height", "best")
    assert (found.relation, found.aspect) == (">", "height")


def test_a_height_is_no_length_for_a_thing_that_is_said_to_be_far_longer(graph_of):
    vague = replace(stated("sofa.n.01", "length", 900), error=3.0)
    low = stated("sofa.n.01", "length", 0.8, aspect="height")

    def lengths(*rows):
        edges = derived.derive(graph_of([*EVIDENCE, *rows]))
        own = (e for e in edges if isinstance(e, Estimated) and e.start == "sofa.n.01")
        return [edge.median for edge in own if (edge.end, edge.aspect) == ("length", "")]

    assert (lengths(low), lengths(low, vague)) == ([0.8], [])
    stray = replace(stated("sofa.n.01", "length", 0.5, source="other"), error=3.0)
    assert lengths(low, replace(vague, count=9), stray) == []


def test_an_animals_duration_is_its_lifespan(ask):
    assert ask.quantity("cat", "duration").aspect == "lifespan"
    assert ask.check("cat", "12 years").verdict == "plausible"


def test_times_are_pooled_round_midnight_and_written_as_edges(ask, inferred):
    assert not HOUR < ask.quantity("nightcap", "time").median < 23 * HOUR
    ends = {
        (e.start_label, e.start) for e in inferred if isinstance(e, Estimated) and e.end == "time"
    }
    assert ends == {("Sense", "nightcap.n.01"), ("Noun", "nightcap")}


def test_algorithm_1_takes_the_majority_of_shared_heads(ask):
    found = ask.compare("slow", "fast", "speed", "10")
    assert found.relation == "<"
    assert sorted(e.score > 0 for e in found.evidence) == [False, True, True]


def test_algorithm_1_can_infer_its_dimension_and_counts_stated_heads(ask):
    mined, said = (
        ask.compare(*pair, "auto", "best") for pair in (("fast", "slow"), ("tiny", "big"))
    )
    assert [(c.relation, c.dimension) for c in (mined, said)] == [(">", "speed"), ("<", "length")]


def test_an_adjective_moves_any_head_however_it_is_asked(ask):
    tiny, plain, big = (mass(ask, words).median for words in ("tiny ox", "ox", "big ox"))
    assert tiny < plain < big == ask.quantity("big", "mass", "oxen").median


def test_a_missing_noun_is_unknown_and_not_the_smaller(ask):
    assert ask.compare("cat", "zzq", "mass", "3").relation == "unknown"


def test_less_than_joins_observed_neighbours_under_a_hypernym(inferred):
    chain = [
        (e.start, e.end) for e in inferred if isinstance(e, LessThan) and e.dimension == "mass"
    ]
    assert sorted(chain) == [("cat", "pug"), ("elver", "conger"), ("hen", "cat")]


@pytest.mark.parametrize(
    ("amount", "verdict", "hint"),
    [
        ("9 lb", "plausible", None),
        ("4000 kg", "too high", "4000 g?"),
        ("4 g", "too low", "4 kg?"),
        ("0 kg", "too low", None),
        ("12 V", "unknown", None),
        ("under 900 kg", "plausible", None),
        ("over 4000 kg", "too high", "4000 g?"),
    ],
)
def test_check_judges_an_amount_and_hints_at_a_slip(ask, amount, verdict, hint):
    found = ask.check("cat", amount)
    assert (found.verdict, found.hint) == (verdict, hint)
