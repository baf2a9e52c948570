"""A model's states, and what is learned from them, with a model whose states are made up."""

import zlib

import numpy as np
import pytest

from muchness.config import measures
from muchness.graphmodel.schema import Observed, Sense
from muchness.graphmodel.tables import Tables
from muchness.inference.quantities.observations import Trust
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.training.amounts import neighbours
from muchness.training.elicitation import prompts, states
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.applicability import Applicability

PROMPT = prompts.for_states()
KINDS = {"gadget": (0.2, "9 V"), "boulder": (900.0, "none")}
SUBJECTS = [f"{kind} {number}" for kind in KINDS for number in range(40)]
ASKED = [subject for subject in SUBJECTS if not subject.endswith(" 0")]
TAXONOMY = Taxonomy(Tables.of(Sense(s, s, category="artifact", frequency=3.0) for s in SUBJECTS))


class Model:
    """Things of a kind have like states. One activation is huge, and says nothing."""

    name = "model"

    def __init__(self):
        self.read = 0

    def states(self, preamble, openings):
        self.read += len(openings)
        return np.array([_noise(line) / 2 + _noise(line.split()[0]) for line in openings])

    def complete(self, preamble, openings, whole):
        return [KINDS[line.split()[0]][1] for line in openings]


def _noise(text):
    found = np.random.default_rng(zlib.crc32(text.encode())).normal(size=200)
    return (found * [1000 * (":" in text), *[1] * 199]).astype(np.float32)


@pytest.fixture
def answers(tmp_path):
    answers = Answers(tmp_path, "model")
    states.ask(answers, Model, PROMPT, SUBJECTS)
    answers.ask(Model, prompts.for_measure("voltage")[0], ASKED)
    return answers


@pytest.fixture
def applies(answers):
    return Applicability(answers, TAXONOMY, {s: s for s in SUBJECTS}, states.read(answers, PROMPT))


def test_a_later_subject_joins_the_same_space_and_none_is_read_twice(answers):
    model = Model()
    assert states.ask(answers, lambda: model, PROMPT, [*SUBJECTS, "gadget 99"]) == model.read == 1
    held = states.read(answers, PROMPT)
    assert held["gadget 99"] @ held["gadget 1"] > 0.3 > 0 > held["gadget 99"] @ held["boulder 1"]


def test_a_thing_that_was_not_asked_about_has_a_measure_if_its_like_do(applies):
    voltage = measures.named("voltage")
    assert applies.chance("gadget 0", voltage) > 0.9 > 0.1 > applies.chance("boulder 0", voltage)
    assert applies.chance("gadget 0", measures.named("time")) == 0


def test_amounts_spread_by_states_and_only_to_what_has_the_measure(answers, applies):
    direct = [Observed(s, "mass", "", KINDS[s.split()[0]][0], "table", "rated", "") for s in ASKED]
    direct += [Observed(s, "voltage", "", 9, "table", "rated", "") for s in ASKED if "gadget" in s]
    held = states.read(answers, PROMPT)
    spread = neighbours.observations(TAXONOMY, direct, held, applies, Trust())
    found = {(row.start, row.end): row.median for row in spread}
    assert 0.1 < found["gadget 0", "mass"] < 0.4
    assert 450 < found["boulder 0", "mass"] < 1800
    assert found["gadget 0", "voltage"] == pytest.approx(9)
    assert ("boulder 0", "voltage") not in found
