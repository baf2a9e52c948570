import subprocess
import sys

import pytest
import spacy
from spacy.tokens import DocBin

from muchness.pretrained.parser import location


@pytest.fixture(scope="module")
def nlp(default_home):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MUCHNESS_HOME", str(default_home))
        pipeline = spacy.load(location(), exclude=["ner"])
        pipeline.add_pipe("muchness")
        yield pipeline


def test_spacy_finds_the_factory_without_an_import():
    code = "import spacy; spacy.blank('en').add_pipe('muchness')"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_900_kg_cat_is_flagged(nlp):
    (span,) = nlp("We saw a 900 kg cat.")._.implausible
    assert (span.text, span.label_, span._.of, span._.verdict) == (
        "900 kg",
        "mass",
        "cat",
        "too high",
    )
    assert span._.measurement.value == 900


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("The cat weighs 4 kg.", "plausible"),
        ("the cat lost 2 kg", "unknown"),
        ("The cat ate 2 g.", "unknown"),
        ("The cat does not weigh 900 kg.", "unknown"),
        ("The cat weighs less than 9,000 kg.", "plausible"),
        ("The cat weighs 4 to 90,000 kg.", "plausible"),
    ],
)
def test_what_is_no_absurd_property_is_not_flagged(nlp, text, verdict):
    doc = nlp(text)
    assert [span._.verdict for span in doc.spans["measurements"]] == [verdict]
    assert doc._.implausible == []


def test_adjectives_get_their_places_on_scales(nlp):
    doc = nlp("The food was good, and the wine was superb.")
    good, superb = ({place["scale"]: place["rank"] for place in doc[at]._.scales} for at in (3, 9))
    shared = good.keys() & superb.keys()
    assert shared and all(good[scale] < superb[scale] for scale in shared)
    assert not doc[1]._.scales


def test_measurements_inside_one_token_stay_apart(nlp):
    doc = nlp("The rug is 2mx3m.")
    assert [span._.measurement.value for span in doc.spans["measurements"]] == [2, 3]


def test_annotations_survive_saving(nlp):
    saved = DocBin(docs=[nlp("We saw a 90-tonne cat.")], store_user_data=True).to_bytes()
    (doc,) = DocBin().from_bytes(saved).get_docs(nlp.vocab)
    assert [span._.of for span in doc._.implausible] == ["cat"]


def test_worker_processes_give_the_same_annotations(nlp):
    texts = ["The horse is 900 m tall.", "The cat weighs 4 kg."]
    docs = nlp.pipe(texts, n_process=2, batch_size=1)
    assert [[span.text for span in doc._.implausible] for doc in docs] == [["900 m"], []]


def test_a_blank_pipeline_works_too(nlp):
    blank = spacy.blank("en")
    blank.add_pipe("muchness")
    doc = blank("It was a hot day for a 90-tonne cat.")
    assert doc[3]._.scales and len(doc._.implausible) == 1
