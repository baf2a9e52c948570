"""From models' raw answers on adjectives to orders and groups, with answers made up by hand."""

from math import log

import numpy as np
import pytest

from muchness.config import packaged
from muchness.training.adjectives import extremity, grouping, kin, lists
from muchness.training.adjectives.entailments import Entailments
from muchness.training.adjectives.suggestions import Suggestions
from muchness.training.elicitation.answers import Answers


class Lister:
    name = "lister"

    def __init__(self):
        self.asked = []

    def next_tokens(self, preamble, openings, most):
        self.asked += [(opening, preamble) for opening in openings]
        return [{" huge": -0.52, "\n": -1.0, " Big": -2.0, " va": -3.0} for _ in openings]


def test_lists_resume_and_never_show_a_word_its_own_example(tmp_path):
    answers, model = Answers(tmp_path, "lister"), Lister()
    shown = list(packaged("prompts.yaml")["lists"]["stronger"]["examples"])
    words = ["big", shown[0], shown[-1]]
    assert lists.ask(answers, lambda: model, lists.STRONGER, words) == 3
    assert lists.ask(answers, lambda: model, lists.STRONGER, [*words, "large"]) == 1
    assert not any(opening in preamble for opening, preamble in model.asked)
    assert lists.read(answers, lists.STRONGER)[shown[0]] == {"huge": -0.5, "va": -3.0}


def test_a_word_is_more_extreme_by_its_adverb_and_by_its_rating(tmp_path):
    class Judge:
        name = "judge"

        def next_tokens(self, preamble, openings, most):
            strong = {" extremely": -0.2, " slightly": -5.0, "9": -0.1, "2": -4.0}
            mild = {" slightly": -0.3, " just": -2.0, "2": -0.1}
            return [strong if "vast" in opening else mild for opening in openings]

    answers = Answers(tmp_path, "judge")
    for name in (lists.DEGREE, lists.RATING):
        lists.ask(answers, Judge, name, ["vast", "roomy"])
    by_adverb, by_rating = extremity.figures(answers)
    assert by_adverb["roomy"] < 0 < by_adverb["vast"]
    assert by_rating == pytest.approx({"vast": 8.86, "roomy": 2}, abs=0.01)


def test_a_first_token_goes_to_the_word_whose_state_is_alike():
    def chances(**tokens):
        return {token: log(chance) for token, chance in tokens.items()}

    found = Suggestions(
        {
            "hot": chances(sc=0.6, fiery=0.3, warm=0.01),
            "scorching": chances(fiery=0.6, hot=0.1),
            "scant": chances(absent=0.9),
        },
        {
            "hot": chances(warm=0.8, sc=0.05),
            "scorching": chances(hot=0.6, warm=0.3),
            "scant": chances(few=0.9),
        },
        {"hot": "hot", "scorching": "sc", "scant": "sc"},
        {"hot": np.r_[1, 0.1, 0], "scorching": np.r_[0.9, 0.3, 0], "scant": np.r_[0, 0.2, 1]},
    )
    assert found.between("hot", "scorching").stronger > 4 * found.between("hot", "scant").stronger
    assert found.order("hot", "scorching") == -found.order("scorching", "hot") > 0


def test_entailments_resume_and_set_entailment_against_both_other_labels(tmp_path):
    class Model:
        def log_odds(self, pairs):
            return [(log(6), log(2)) for _ in pairs]

    pairs = [("huge", "big"), ("big", "huge"), ("tiny", "small")]
    assert Entailments(tmp_path, "nli").ask(Model, pairs, 2) == 2
    assert Entailments(tmp_path, "nli").ask(Model, pairs, 2) == 1
    assert Entailments(tmp_path, "nli").odds() == pytest.approx(dict.fromkeys(pairs, log(2)), 0.01)


def test_a_close_pair_outweighs_a_distant_one_that_contradicts_it():
    orders = {("a", "b"): 1.0, ("b", "c"): 1.0, ("c", "a"): 9.0}
    found = kin.strengths(orders, dict(zip(orders, (1, 1, 0.01), strict=True)))
    assert found["a"] < found["b"] < found["c"]


def test_a_head_founds_one_scale_for_each_of_its_senses():
    heat, spice = {"warm", "scalding", "torrid"}, {"spicy", "peppery", "piquant"}
    bonds = {w: dict.fromkeys({"hot", *held} - {w}, 1.0) for held in (heat, spice) for w in held}
    bonds["hot"] = dict.fromkeys(heat | spice, 1.0)
    points = {w: np.array([w not in spice, w not in heat], float) for w in bonds}
    found = grouping.groups(["hot", "warm", "spicy"], bonds, points)
    assert sorted(sorted(group.words - {"hot"}) for group in found) == [sorted(spice), sorted(heat)]
    assert {group.head for group in found} == {"hot"}
