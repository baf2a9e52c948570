"""The adjectives' starter files, made from end to end for a few hundred words. Needs `lm`."""

import json
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from muchness.config import paths
from muchness.graphmodel.schema import Expresses, Preferred, Scored
from muchness.inference.intensity.learned.signals import SIGNALS
from muchness.loaders import adjective_preferences, adjective_qualities, word_scores
from muchness.pretrained.language_model import REVISIONS
from muchness.training import adjectives
from muchness.training.adjectives import usage, weights
from muchness.training.adjectives.scales import Judges

transformers = pytest.importorskip("transformers")

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
ANSWERS = Path(__file__).parents[2] / "answers"
LEAST_ZIPF, VECTOR_SIZE = 4.3, 128


@pytest.fixture(scope="module")
def vectors_of():
    """The model's own input vectors, for common words, in place of spaCy's 400 MB."""
    from wordfreq import zipf_frequency

    pinned = {"revision": REVISIONS[MODEL]}
    tokens = transformers.AutoTokenizer.from_pretrained(MODEL, **pinned).get_vocab()
    model = transformers.AutoModel.from_pretrained(MODEL, **pinned)
    table = model.get_input_embeddings().weight.detach().float().numpy()[:, :VECTOR_SIZE]
    table = table - table.mean(axis=0)
    held = {
        token[1:]: table[at] / np.linalg.norm(table[at])
        for token, at in tokens.items()
        if token.startswith("Ġ") and zipf_frequency(token[1:], "en") >= LEAST_ZIPF
    }
    return lambda words: {word: held[word].astype(float) for word in words if word in held}


@pytest.fixture(scope="module")
def starter(data, wordnet_folder, vectors_of, tmp_path_factory):
    """Its counts are the shipped ones cut to a row each, with a pattern that those lack."""
    out = tmp_path_factory.mktemp("starter")
    (out / "counts").mkdir()
    for file in (paths.STARTER / "counts").iterdir():
        if file.suffix != ".parquet":
            (out / "counts" / file.name).write_bytes(file.read_bytes())
            continue
        table = pq.read_table(file).slice(0, 1)
        if file.stem == "patterns":
            row = table.to_pylist()[0] | {"first": "good", "second": "dry", "count": 77}
            table = pa.Table.from_pylist([row], table.schema)
        pq.write_table(table, out / "counts" / file.name)
    asked, near_pairs = usage.by_adverbs, usage.near_pairs
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MUCHNESS_MIRROR", str(data))
        patch.setattr(usage, "by_adverbs", lambda model, words: asked(model, words[::10]))
        patch.setattr(usage, "near_pairs", lambda *given: near_pairs(*given)[::50])
        adjectives.make(wordnet_folder, out / "adjectives", Judges(ANSWERS), MODEL, vectors_of)
        yield out


def test_it_writes_every_shipped_file_and_a_weight_for_every_signal(starter):
    made, shipped = starter / "adjectives", paths.STARTER / "adjectives"
    assert {file.name for file in made.iterdir()} == {file.name for file in shipped.iterdir()}
    fitted = json.loads((made / "weights.json").read_bytes())
    assert fitted["order"].keys() == SIGNALS.keys()
    assert fitted["order"] != json.loads((shipped / "weights.json").read_bytes())["order"]
    assert fitted["opposition"]["poles"] < 0 < fitted["step"]


def test_the_models_figures_load(starter):
    scores = word_scores.load({"file": starter / "adjectives/usage.csv.xz"}, "model")
    value = {(row.start, row.feature): row.value for row in scores if isinstance(row, Scored)}
    assert value["always", "how often"] > value["sometimes", "how often"]
    assert np.std([v for (_, feature), v in value.items() if feature == "usage"]) == pytest.approx(
        1, 0.01
    )
    preferred = adjective_preferences.load({"file": starter / "adjectives/preferences.csv.xz"}, "")
    assert {type(row) for row in preferred} == {Preferred}


def test_the_kept_answers_put_big_and_huge_on_one_scale(starter):
    rows = adjective_qualities.load({"file": starter / "adjectives/qualities.jsonl.xz"}, "")
    held = {(row.start, row.end) for row in rows if isinstance(row, Expresses)}
    big, huge, sad = ({key for w, key in held if w == word} for word in ("big", "huge", "sad"))
    assert big & huge
    assert not big & sad


def test_the_weights_are_fitted_on_the_new_counts_and_not_the_installed_ones(starter):
    with weights.evidence(starter) as reader:
        found = [
            row for row in reader.rows("patterns_from", word="good") if row["source"] == "starter"
        ]
    assert [(row["second"], row["count"]) for row in found] == [("dry", 77)]
