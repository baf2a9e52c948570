"""The best method's rules, on a graph small enough to work out by hand."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from math import exp

import pytest

from muchness.errors import MuchnessError
from muchness.graphmodel.schema import (
    Adjective,
    Cluster,
    Dimension,
    HasHistogram,
    Histogram,
    InCluster,
    OnScale,
    OppositeOf,
    Parameter,
    Paraphrase,
    Pattern,
    Preferred,
    Rated,
    Scale,
    Source,
    Stated,
    WeakerThan,
)
from muchness.inference.intensity.best import BestMethod, derive

WEIGHTS = {
    "order": {"figures": 1, "gloss": 1, "pattern": 2, "lexicon": 1, "language model": 0.5}
    | {"amounts": 3},
    "tie": {"bias": -1, "synonyms": 1.5},
    "opposition": {"bias": -2, "clusters": 6},
    "step": 0.8,
    "least_likeness": 0.2,
}
CLUSTERS = {
    "1": {"warm": 3, "hot": 5, "torrid": 7, "scorching": 7.1},
    "2": {"cool": 3, "cold": 5, "icy": 7},
    "3": {"civil": 4, "polite": 6},
    "4": {"zesty": 3, "hot": 5},
    "5": {"wooden": 4, "oaken": 6},
}
SYNSETS = {"torrid": "scorching"}
GRAPH = [
    Parameter("intensity_weights", json.dumps(WEIGHTS)),
    *(Source("figures", "model"), Source("wordnet", "wordnet"), Source("web", "patterns")),
    *(Source("mine", "user"), Source("stars", "lexicon")),
    Cluster("1", "hot", "of a high temperature", "temperature", "2"),
    Cluster("2", "cold", "of a low temperature", "temperature", "1"),
    Cluster("3", "polite", "showing regard for others; mannerly"),
    Cluster("4", "zesty", "having a sharp taste"),
    Cluster("5", "wooden", "made of wood"),
    OppositeOf("hot", "cold", "wordnet"),
    Adjective("hotter", base="hot", degree=1),
    Adjective("hottest", base="hot", degree=2),
    Adjective("hot", frequency=5.0),
    Adjective("tagged"),
    *{Rated(w, "figures", value) for held in CLUSTERS.values() for w, value in held.items()},
    *(
        row
        for cluster, held in CLUSTERS.items()
        for w in held
        for row in (
            Adjective(w, gradable=0.1 if cluster == "5" else 0.9),
            InCluster(w, cluster, SYNSETS.get(w, w), 2 if cluster == "4" else 1, "wordnet"),
        )
    ),
]


@pytest.fixture(scope="module")
def best_of(graph_of):
    def make(*rows):
        evidence = [*GRAPH, *rows]
        return BestMethod(graph_of([*evidence, *derive(graph_of(evidence))]))

    return make


@pytest.fixture(scope="module")
def best(best_of):
    return best_of()


@pytest.fixture(scope="module")
def corrected(best_of):
    return best_of(
        Stated("torrid", "warm", "<", "mine"),
        Stated("warm", "toasty", "=", "mine"),
        Stated("hot", "volcanic", "<", "mine"),
        Rated("civil", "mine", 9),
        Rated("polite", "mine", 2),
        Paraphrase("icy", "cold", "very", None),
    )


def test_the_score_is_the_sum_of_each_sources_weighted_evidence(best_of):
    best = best_of(
        Paraphrase("hot", "warm", "slightly", "wordnet"),
        Pattern("warm", "hot", "X but not Y", "weak-strong", 3, "web"),
        Preferred("hot", "warm", 1.0, "figures"),
        *(Rated("warm", "stars", 1), Rated("hot", "stars", 2), Rated("cold", "stars", -4)),
    )
    found = best.compare("warm", "hot")
    shares = {"model": 2, "pattern": 1.5, "gloss": 1, "language model": -0.5, "lexicon": 0.25}
    assert {item.kind: item.score for item in found.evidence} == pytest.approx(shares)
    assert (found.relation, found.score) == ("<", pytest.approx(4.25))
    assert found.confidence == pytest.approx(1 / (1 + exp(exp(-1) - 4.25)), abs=0.001)


def test_swapping_the_words_mirrors_the_answer(best):
    there, back = best.compare("warm", "torrid"), best.compare("torrid", "warm")
    assert (there.relation, back.relation) == ("<", ">")
    assert (there.score, there.confidence) == (-back.score, back.confidence)


def test_close_synonyms_tie_whatever_order_the_words_come_in(best):
    for words in permutations(["torrid", "hot", "scorching"]):
        assert best.rank(words).order == [["hot"], ["scorching", "torrid"]]


def test_a_full_scale_runs_from_one_extreme_to_the_other(best):
    found = best.rank(["hot", "icy", "warm", "cool", "torrid", "cold"])
    assert found.order == [["icy"], ["cold"], ["cool"], ["warm"], ["hot"], ["torrid"]]


@pytest.mark.parametrize("words", [("hot", "cold"), ("icy", "warm"), ("not hot", "not cold")])
def test_opposites_are_named_and_not_ranked(best, words):
    compared, ranked = best.compare(*words), best.rank(words)
    assert (compared.relation, compared.score, ranked.order) == ("unknown", None, [])
    assert "opposites" in compared.reason
    assert "opposites" in ranked.reason


@pytest.mark.parametrize("word", ["blorp", "tagged", "very", "very blorp", "", "not"])
def test_a_word_without_evidence_is_unknown(best, word):
    assert best.compare("hot", word).relation == "unknown"
    found = best.rank(["hot", word, "warm"])
    assert (found.order, found.unknown) == ([["warm"], ["hot"]], [word])
    assert best.scales(word) == best.stronger(word) == []


@pytest.mark.parametrize(
    "order",
    [
        ["very slightly warm", "a bit warm", "warm", "very warm", "extremely warm"],
        ["hottish", "hot", "hotter", "hottest"],
        ["not hot", "warm", "hot", "super-hot"],
        ["cold", "not cold", "warm", "hot"],
        ["not torrid", "not warm"],
    ],
)
def test_adverbs_affixes_and_negation_move_a_word(best, order):
    assert best.rank(order).order == [[text] for text in order]


@pytest.mark.parametrize(
    ("weak", "strong", "degrees"), [("warm", "hot", 310), ("cool", "cold", 270)]
)
def test_measurements_count_toward_the_end_of_the_scale(best_of, weak, strong, degrees):
    rows = [Source("news", "corpus"), Dimension("temperature", "K")]
    for word, kelvin in ((weak, 290), (strong, degrees)):
        figures = dict.fromkeys(["median", "p5", "p25", "p75", "p95", "mean"], kelvin)
        place = (word, "adjective", "day", "temperature", "", "sentence", "news")
        rows += [
            Histogram(word, word, *place, 9, **figures, deviation=0, bins=f"{kelvin}:9"),
            HasHistogram(word, word, "Adjective"),
        ]
    evidence = best_of(*rows).compare(weak, strong).evidence
    assert [(item.source, item.score) for item in evidence if item.kind == "amounts"] == [
        ("news", 1)
    ]


def test_too_many_words_are_refused(best):
    with pytest.raises(MuchnessError, match="200 or fewer"):
        best.rank(map(str, range(201)))


@pytest.mark.parametrize(
    ("question", "reply", "meaning"),
    [
        ("Is it warm?", "It is hot.", "yes"),
        ("Is it torrid?", "It is warm.", "no"),
        ("Is it hot?", "It is icy.", "no"),
        ("Is it hot?", "It isn't hot.", "no"),
        ("Is it warm?", "It is not cold.", "yes"),
        ("Isn't it hot?", "It is very hot.", "yes"),
        ("Is it hot?", "Very.", "yes"),
        ("Is it hot?", "Not really.", "no"),
        ("Is it hot?", "It is blorpous.", "uncertain"),
        ("Is it hot?", "Ask Sam.", "uncertain"),
    ],
)
def test_a_reply_means_yes_if_it_goes_far_enough_the_same_way(best, question, reply, meaning):
    assert best.answer(question, reply).answer == meaning


def test_a_word_sits_on_the_scale_of_each_sense_the_commonest_first(best):
    assert [(ladder.name, ladder.order) for ladder in best.scales("hot")] == [
        ("hot (temperature)", [["warm"], ["hot"], ["scorching", "torrid"]]),
        ("zesty (having a sharp taste)", [["zesty"], ["hot"]]),
    ]


def test_ladder_edges_join_neighbouring_rungs_of_gradable_clusters_only(graph_of):
    rows = list(derive(graph_of(GRAPH)))
    assert {row.id for row in rows if isinstance(row, Scale)} == {"1", "2", "3", "4"}
    assert {row.start for row in rows if isinstance(row, OnScale) and row.rank == 1} == {
        *("warm", "cool", "civil", "zesty")
    }
    edges = {
        (row.start, row.end) for row in rows if isinstance(row, WeakerThan) and row.scale == "1"
    }
    assert edges == {("warm", "hot"), ("hot", "torrid"), ("hot", "scorching")}


def test_stronger_and_weaker_list_the_nearest_first_and_can_keep_to_common_words(best):
    found = [(item.word, item.steps) for item in best.stronger("warm")]
    assert found == [("hot", 1), ("scorching", 2), ("torrid", 2)]
    assert [item.word for item in best.stronger("warm", common=True)] == ["hot"]
    assert [item.word for item in best.weaker("hot")] == ["warm", "zesty"]


@pytest.mark.parametrize(
    ("a", "relation", "b", "source"),
    [
        ("torrid", "<", "warm", "mine"),
        ("toasty", ">", "torrid", "mine"),
        ("toasty", "=", "warm", "mine"),
        ("polite", "<", "civil", "mine"),
        ("icy", "<", "cold", "user"),
    ],
)
def test_what_a_user_states_or_implies_outranks_the_model(corrected, a, relation, b, source):
    found = corrected.compare(a, b)
    assert (found.relation, found.confidence) == (relation, 1)
    assert [(item.source, item.kind) for item in found.evidence] == [(source, "user")]


def test_corrections_hold_in_rankings_and_ladders(corrected):
    ranked = corrected.rank(["warm", "hot", "torrid", "scorching"]).order
    for order in (ranked, corrected.scales("hot")[0].order):
        place = {word: at for at, rung in enumerate(order) for word in rung}
        assert place["torrid"] < place["warm"]


def test_a_word_known_only_from_a_correction_is_placed_by_its_neighbour(corrected):
    assert corrected.compare("warm", "volcanic").relation == "<"
    assert "volcanic" in [item.word for item in corrected.stronger("hot")]


def test_threads_agree_with_one_thread_while_the_words_are_being_read(best, best_of):
    pairs = [(a, b) for n in range(40) for a, b in (("warm", f"blorp{n}"), ("hot", "very hot"))]
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(best_of().compare, *zip(*pairs, strict=True)))
    assert found == [best.compare(*pair) for pair in pairs]
