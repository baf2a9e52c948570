"""The starter's senses and amounts, made from end to end for a few hundred words. Needs `lm`."""

import pyarrow.parquet as pq
import pytest
import yaml

from muchness.config import packaged, paths
from muchness.evaluation import gold
from muchness.pretrained import static_vectors
from muchness.pretrained.language_model import REVISIONS
from muchness.pretrained.vectors import embed
from muchness.training.amounts import making
from muchness.training.amounts.making import Maker
from muchness.training.senses.synsets import WordNet

pytest.importorskip("transformers")

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
WORDS = "apple bird couch crane lion man sofa doughnut donut mammal reptile person tank"
ASKED = 150  # Beside a state for each subject.
EXAMPLES = set(packaged("elicitation.yaml")["states"]["examples"])


class SmallWordNet(WordNet):
    """The words of every tenth labelled noun and a few more, with those of their hypernyms."""

    def __init__(self, folder):
        super().__init__(folder)
        nouns = self.senses["noun"]
        heads = [
            h
            for entry in packaged("elicitation.yaml")["adjectives"].values()
            for h in entry["heads"]
        ]
        words = {
            *WORDS.split(),
            *heads,
            *(item.word for item in gold.everyday_senses(dev=True)[::10]),
        }
        words |= {item.word for item in gold.everyday(dev=True)[:144]}
        above = {up for word in words & nouns.keys() for s in nouns[word] for up in self.lineage(s)}
        words |= {self.concepts[sense].words[0].lower() for sense in above}
        self.senses = {
            "noun": {word: nouns[word] for word in sorted(words & nouns.keys())},
            "verb": {},
        }


@pytest.fixture(scope="module")
def made(data, wordnet_folder, tmp_path_factory):
    out = tmp_path_factory.mktemp("starter")
    (out / "counts").symlink_to(paths.STARTER / "counts")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MUCHNESS_MIRROR", str(data))
        patch.setattr(making, "WordNet", SmallWordNet)
        patch.setattr(
            static_vectors,
            "of",
            lambda words: dict(zip(sorted(words), embed(sorted(words)), strict=True)),
        )
        patch.setitem(packaged("elicitation.yaml"), "model", MODEL)
        patch.setitem(packaged("elicitation.yaml"), "revision", REVISIONS[MODEL])
        inputs = (wordnet_folder, data / "evidence", out / "answers", out)
        first = Maker(*inputs)
        first.senses(["a fuel tank"])
        first.tables()
        maker = Maker(*inputs, ask=len(set(first.subjects.values()) - EXAMPLES) + ASKED)
        maker.model()
        maker.trust()
        yield maker, out


def observed(out, source):
    rows = pq.read_table(out / "amounts" / source / "OBSERVED.parquet").to_pylist()
    return {(row["start"], row["aspect"] or row["end"]): row for row in rows}


def test_synonyms_share_their_everyday_sense_and_species_are_added(made):
    taxonomy = made[0].taxonomy
    assert taxonomy.meanings("couch")[0].id == taxonomy.meanings("sofa")[0].id == "sofa.n.01"
    assert "bird.n.01" in taxonomy.lineage(taxonomy.meanings("fernwren")[0].id)


def test_tables_join_their_senses_and_name_their_rows(made):
    apple = observed(made[1], "usda")["apple.n.01", "mass"]
    assert (0.15 < apple["median"] < 0.25, apple["detail"][:6]) == (True, "Apples")
    assert 1.7 < observed(made[1], "nhanes")["man.n.01", "height"]["median"] < 1.8


def test_no_more_is_asked_than_allowed_and_the_answers_are_spread(made):
    others = ("asked-", "states-")
    files = [f for f in (made[1] / "answers").rglob("*.tsv") if not f.name.startswith(others)]
    assert sum(len(file.read_text("utf-8").splitlines()) for file in files) == ASKED
    assert len(observed(made[1], "smollm3")) > ASKED / 5
    assert ("sofa.n.01", "mass") in observed(made[1], "like-senses")


def test_a_measured_table_is_trusted_more_than_text(made):
    sources = yaml.safe_load((made[1] / "amounts" / "trust.yaml").read_bytes())["sources"]
    assert sources["amniote"]["mass"][1] < sources["starter"]["mass"][1]
