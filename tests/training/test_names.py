"""Products and portions, read from a model's kept answers."""

import pytest

from muchness.training.elicitation import prompts
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.names import Names

KEPT = {
    "aisles": "kitchen\tair 10 large 12 qzx 13 coffee 30\n",
    "products": "air\tfry 5 mattress 40\nair fry\ter 1\ncoffee\tgrinder 8\nlarge\tbowl 1\n",
    "portions": "anvil\tnone\nbread\tloaf of bread, slice of bread, pound of\n",
}


@pytest.fixture
def names(wordnet_folder, tmp_path):
    answers = Answers(tmp_path, "some/model")
    answers.folder.mkdir()
    for name, text in KEPT.items():
        (answers.folder / f"{prompts.for_names(name).key}.tsv").write_text(text, "utf-8")
    return Names(wordnet_folder, answers, pytest.fail, may_ask=False)


def test_products_are_whole_words_in_order_of_chance_and_none_starts_with_a_size(names):
    assert names.products() == ["air fryer", "coffee grinder", "air mattress"]


def test_a_portion_that_was_cut_short_is_left_out(names):
    assert names.portions(["anvil", "bread", "unasked"]) == {
        "anvil": [],
        "bread": ["loaf of bread", "slice of bread"],
    }
