"""The best method's rules, on a graph small enough to work out by hand."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, permutations
from math import exp

import pytest

from muchness.errors import MuchnessError
from muchness.graphmodel.letter_vectors import POLE_SIZE, TOPIC_SIZE, Vector, encode
from muchness.graphmodel.schema import (
    Adjective,
    Cluster,
    Dimension,
    Entails,
    Expresses,
    HasHistogram,
    Histogram,
    InCluster,
    OnScale,
    OppositeOf,
    Parameter,
    Paraphrase,
    Pattern,
    Preferred,
    Quality,
    Rated,
    Scale,
    Scored,
    SeeAlso,
    Source,
    Stated,
    Suggested,
    WeakerThan,
)
from muchness.inference.intensity.best import BestMethod, derive
from muchness.inference.intensity.learned import signals
from muchness.inference.saving import edges_of

WEIGHTS = {
    "order": {"usage": 1, "gloss": 1, "pattern": 2, "lexicon": 1, "language model": 0.5}
    | {"amounts": 3, "head": 0, "paraphrase": 0, "frequency": 0}
    | {"suggestion": 0.25, "entailment": 0.1, "valence": 0},
    "tie": {"bias": -1, "synonyms": 1.5},
    "opposition": {"bias": -2, "clusters": 8},
    "kinship": {"frequency": 1, "suggested": 2},
    "one_pole": {"bias": -1, "meaning": 2},
    "step": 0.8,
    "least_relatedness": 0.2,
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
    Cluster("1", "hot", "of a high temperature", "temperature", "2", 1),
    Cluster("2", "cold", "of a low temperature", "temperature", "1", -1),
    Cluster("3", "polite", "showing regard for others; mannerly"),
    Cluster("4", "zesty", "having a sharp taste"),
    Cluster("5", "wooden", "made of wood"),
    Quality("1", "hot", "of a high temperature", "temperature", "2"),
    Quality("2", "cold", "of a low temperature", "temperature", "1"),
    Quality("3", "polite", "showing regard for others; mannerly"),
    Quality("4", "zesty", "having a sharp taste"),
    *(Expresses(w, key, 1 + (key == "4"), "figures") for key in "1234" for w in CLUSTERS[key]),
    OppositeOf("hot", "cold", "wordnet"),
    Adjective("hotter", base="hot", degree=1),
    Adjective("hottest", base="hot", degree=2),
    Adjective("hot", frequency=5.0),
    Adjective("tagged"),
    *{
        Scored(w, "figures", "usage", value)
        for held in CLUSTERS.values()
        for w, value in held.items()
    },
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
        Paraphrase("zesty", "bland", "not very", None),
    )


def test_the_score_is_the_sum_of_each_sources_weighted_evidence(best_of):
    best = best_of(
        Paraphrase("hot", "warm", "slightly", "wordnet"),
        Pattern("warm", "hot", "X but not Y", "weak-strong", 3, "web"),
        Preferred("hot", "warm", 1.0, "figures"),
        *(Rated("warm", "stars", 1), Rated("hot", "stars", 2), Rated("cold", "stars", -4)),
    )
    found = best.compare("warm", "hot")
    shares = {"usage": 2, "pattern": 1.5, "gloss": 1, "language model": -0.5, "lexicon": 0.25}
    given = {item.kind: item.score for item in found.evidence}
    assert given == pytest.approx(shares | {"other pairs": found.score - 4.25})
    assert found.relation == "<"
    assert found.confidence == pytest.approx(1 / (1 + exp(exp(-1) - found.score)), abs=0.001)


def test_suggestions_and_entailments_count_for_the_word_that_they_put_higher(best_of):
    best = best_of(
        Suggested("warm", "hot", 4.0, 0.5, 0.25, "figures"),
        *(Entails("hot", "warm", 3.0, "figures"), Entails("warm", "hot", -2.0, "figures")),
        Entails("torrid", "hot", 3.0, "figures"),
    )
    found = {item.kind: item for item in best.compare("hot", "warm").evidence}
    assert (found["suggestion"].score, found["entailment"].score) == (-1, -0.5)
    assert found["suggestion"].detail.startswith("hot is given as stronger than warm (50%)")
    assert "entailment" not in {item.kind for item in best.compare("hot", "torrid").evidence}


def test_the_word_that_the_model_suggests_comes_first(best_of):
    best = best_of(Suggested("warm", "torrid", 1.0, 0.5, 0.0, "figures"))
    assert [item.word for item in best.stronger("warm")] == ["torrid", "hot", "scorching"]


def test_words_of_one_topic_but_unlike_meanings_are_ranked_only_in_company(best_of):
    def word(lemma, meaning):
        vector = Vector([1] * TOPIC_SIZE, [1] * POLE_SIZE, 0, meaning)
        yield Adjective(lemma, vector=encode(vector))
        yield Scored(lemma, "figures", "usage", len(lemma))

    best = best_of(*word("sad", [1, 0]), *word("gloomy", [1, 0.2]), *word("irritated", [0, 1]))
    assert best.compare("sad", "gloomy").relation == "<"
    assert best.compare("sad", "irritated").reason == "sad and irritated share no scale"
    assert best.rank(["sad", "irritated"]).order == []
    assert best.rank(["sad", "gloomy", "irritated"]).unknown == []


def test_a_new_signal_needs_a_weight_and_then_changes_answers(best_of, monkeypatch):
    monkeypatch.setattr(signals, "SIGNALS", dict(signals.SIGNALS))

    @signals.signal("letters")
    def shorter_words_are_stronger(pair):
        yield signals.Finding("spelling", len(pair.a.lemma) - len(pair.b.lemma), "by length")

    with pytest.raises(MuchnessError, match="'letters' has no fitted weight"):
        best_of()
    weights = WEIGHTS | {"order": WEIGHTS["order"] | {"letters": 3}}
    best = best_of(Parameter("intensity_weights", json.dumps(weights)))
    found = best.compare("hot", "torrid")
    assert (found.relation, found.evidence[0].source) == (">", "spelling")
    assert best.scales("hot")[0].order[-1] == ["hot"]


def test_a_build_answers_as_it_did_when_a_later_release_has_another_signal(best, monkeypatch):
    before = best.compare("hot", "torrid")
    newer = {"letters": lambda pair: [signals.Finding("spelling", 9.0, "by length")]}
    monkeypatch.setattr(signals, "SIGNALS", signals.SIGNALS | newer)
    assert best.compare("hot", "torrid") == before


def test_a_second_models_figures_stand_beside_the_firsts(best_of):
    best = best_of(
        Source("other", "model"),
        *(Scored("warm", "other", "usage", 1), Scored("hot", "other", "usage", 0)),
        *(Preferred("warm", "hot", 4.0, "figures"), Preferred("warm", "hot", 2.0, "other")),
    )
    found = {(e.source, e.kind): e.score for e in best.compare("warm", "hot").evidence}
    assert found.items() >= {("figures", "usage"): 1, ("other", "usage"): -0.5}.items()
    assert (found["figures", "language model"], found["other", "language model"]) == (1, 0.5)


def test_two_sources_of_vectors_are_refused(best_of):
    with pytest.raises(MuchnessError, match="one and two both give vectors"):
        best_of(*(Parameter(f"adjective_vectors:{name}", f'"{name}"') for name in ("one", "two")))


def test_evidence_names_its_source_whatever_that_is_called(best_of):
    weights = WEIGHTS | {"order": WEIGHTS["order"] | {"frequency": 0.1}}
    best = best_of(
        Source("counts", "frequencies"), Parameter("intensity_weights", json.dumps(weights))
    )
    found = best.compare("warm", "hot").evidence
    assert [item.source for item in found if item.kind == "frequency"] == ["counts"]


def test_evidence_that_runs_in_a_circle_gives_one_order_everywhere(best_of):
    circle = [("warm", "hot"), ("hot", "torrid"), ("torrid", "warm")]
    best = best_of(*(Preferred(a, b, 30.0, "figures") for a, b in circle))
    for order in (best.rank(["warm", "hot", "torrid"]).order, best.scales("hot")[0].order):
        assert len(order) > 1
        for lower, upper in combinations(order, 2):
            assert {best.compare(a, b).relation for a in lower for b in upper} == {"<"}


def test_clusters_that_refer_to_each_other_are_one_pole(best_of):
    best = best_of(
        Cluster("6", "tepid", "of a middling temperature", "temperature", None, 1),
        *(SeeAlso("6", "1", "wordnet"), SeeAlso("1", "6", "wordnet")),
        *(Adjective("tepid", gradable=0.9), Scored("tepid", "figures", "usage", 0)),
        InCluster("tepid", "6", "tepid", 1, "wordnet"),
    )
    assert best.compare("tepid", "torrid").relation == "<"
    assert "opposites" in best.compare("tepid", "icy").reason


def test_a_full_scale_is_saved_from_weak_to_strong_within_each_pole(best):
    edges = edges_of(best.rank(["icy", "cold", "warm", "hot"]))
    assert {(edge.start, edge.end) for edge in edges} == {("cold", "icy"), ("warm", "hot")}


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


@pytest.mark.parametrize("word", ["blorp", "tagged", "very blorp", "", "not"])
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
        ("Is it warm?", "No, it is hot.", "no"),
        ("Is it hot?", "Well, yeah, but icy inside.", "yes"),
        ("Is it hot?", "No doubt it is torrid.", "yes"),
        ("Did you go?", "Nope.", "no"),
        ("Was the soup hot?", "The plate was icy but the soup was torrid.", "yes"),
        ("Was the plate hot?", "The soup was torrid but the plate was icy.", "no"),
        ("Is it hot?", "It is 300 °C.", "uncertain"),
    ],
)
def test_a_reply_means_yes_if_it_goes_far_enough_the_same_way(best, question, reply, meaning):
    assert best.answer(question, reply).answer == meaning


def test_a_word_sits_on_the_scale_of_each_sense_the_commonest_first(best):
    assert [(ladder.name, ladder.order) for ladder in best.scales("hot")] == [
        ("hot (temperature)", [["warm"], ["hot"], ["scorching", "torrid"]]),
        ("zesty (having a sharp taste)", [["zesty"], ["hot"]]),
    ]


def test_a_minor_word_is_shown_to_those_who_type_it_and_is_still_offered(best_of):
    best = best_of(Scored("sultry", "figures", "usage", 6), Expresses("sultry", "1", 1, "", True))

    def shown(word, **options):
        return {text for rung in best.scales(word, **options)[0].order for text in rung}

    assert shown("sultry") == shown("warm", everything=True) == shown("warm") ^ {"sultry"}
    assert "sultry" in shown("sultry") & {item.word for item in best.stronger("warm")}


def test_ladder_edges_join_neighbouring_rungs_of_each_quality(graph_of):
    rows = list(derive(graph_of(GRAPH)))
    assert {row.id for row in rows if isinstance(row, Scale)} == {*"1234", "adverbs-of-degree"}
    assert {row.start for row in rows if isinstance(row, OnScale) and row.rank == 1} == {
        *("warm", "cool", "civil", "zesty")
    }
    edges = {
        (row.start, row.end) for row in rows if isinstance(row, WeakerThan) and row.scale == "1"
    }
    assert edges == {("warm", "hot"), ("hot", "torrid"), ("hot", "scorching")}


def test_stronger_and_weaker_list_everyday_words_first_and_can_keep_to_common_ones(best):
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
        ("bland", "<", "zesty", "user"),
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


def test_a_stated_order_holds_where_the_model_would_see_opposites(best_of):
    weights = WEIGHTS | {"opposition": {"bias": 5}}
    best = best_of(
        Parameter("intensity_weights", json.dumps(weights)),
        Scored("scalding", "figures", "usage", 9),
        *(Stated("warm", "roasty", "<", "mine"), Stated("roasty", "scalding", "<", "mine")),
    )
    assert best.rank(["scalding", "roasty", "warm"]).order == [["warm"], ["roasty"], ["scalding"]]


def test_a_word_known_only_from_a_correction_is_placed_by_its_neighbour(corrected):
    assert corrected.compare("warm", "volcanic").relation == "<"
    assert "volcanic" in [item.word for item in corrected.stronger("hot")]


def test_threads_agree_with_one_thread_while_the_words_are_being_read(best, best_of):
    pairs = [(a, b) for n in range(40) for a, b in (("warm", f"blorp{n}"), ("hot", "very hot"))]
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(best_of().compare, *zip(*pairs, strict=True)))
    assert found == [best.compare(*pair) for pair in pairs]
