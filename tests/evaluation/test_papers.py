"""Real data. The expected figures are the papers', or were measured with their authors' code."""

import json

import pytest

from muchness.evaluation import evaluate, gold, leakage, papers, sets


@pytest.fixture(autouse=True)
def mirrored(data, monkeypatch):
    monkeypatch.setenv("MUCHNESS_MIRROR", str(data))


@pytest.mark.parametrize(
    ("method", "name", "expected", "within"),
    [
        ("lexicon", "demelo", (0.277, 0.546), 0.01),
        ("lexicon", "crowd", (0.348, 0.757), 0.01),
        ("lexicon", "wilkinson", (0.311, 0.895), 0.01),
        ("paraphrase", "demelo", (0.325, 0.461), 0.03),
        ("paraphrase", "crowd", (0.744, 0.674), 0.03),
        ("paraphrase", "wilkinson", (0.795, 0.753), 0.03),
    ],
)
def test_scores_before_ranking_match_table_2(research, method, name, expected, within):
    figures = evaluate(research, name, method).figures
    assert (figures["coverage"], figures["covered_accuracy"]) == pytest.approx(expected, abs=within)


def test_socal_answers_indirect_questions_as_in_table_3(research):
    figures = evaluate(research, "iqap-annotated", "lexicon").figures
    row = [figures[name] for name in ("uncertain", "accuracy", "precision", "recall", "macro_f")]
    assert row == pytest.approx([0.33, 0.504, 0.710, 0.481, 0.574], abs=0.01)


def test_verbphysics_has_the_papers_counts_and_leaks_and_the_new_split_has_none():
    split = gold.verbphysics()
    assert [len(part) for part in split] == [587, 5418, 6007]
    assert [sum(p.dimension in gold.ATTRIBUTES for p in part) for part in split] == [
        361,
        3311,
        3650,
    ]
    clean = leakage.leak_free(split)
    for leaks, share in ((leakage.transitivity_leaks, 0.035), (leakage.object_leaks, 0.957)):
        assert len(leaks(split.train, split.test)) / 6007 == pytest.approx(share, abs=0.002)
        assert leaks(clean.train, clean.dev + clean.test) == []
    assert len(clean.train) >= 587
    assert len(clean.test) > 3000


def test_the_sets_have_their_published_sizes():
    sizes = {"half-scales": 187, "wilkinson-full": 12, "iqap": 123, "relative": 486, "msleep": 83}
    sizes |= {"spatial-size": 500, "spatial-height": 500, "object-size-dev": 109, "demelo-dev": 5}
    assert {name: len(sets.named(name).read()) for name in sizes} == sizes


def test_no_development_exchange_is_a_test_exchange():
    tested = " ".join(dialogue.reply.lower() for dialogue in gold.iqap())
    assert [d for d in gold.iqap_dev() if d.reply.lower() in tested] == []


def test_every_row_of_every_table_has_a_figure_or_names_its_file(research):
    tables = list(papers.reproduce(research))
    numbered = [f"cocos-{n}" for n in range(1, 4)] + [f"elazar-{n}" for n in range(1, 8)]
    assert set(numbered) <= {table.name for table in tables}
    for row in (row for table in tables for row in table.rows):
        lacking = any(a is None and b is not None for a, b in zip(row.ours, row.paper, strict=True))
        assert lacking == any(note.startswith("needs data: gold/") for note in row.notes), row


def test_a_build_without_the_papers_evidence_says_so(default_home, data, run):
    done = run("reproduce", "cocos-3", "--json", MUCHNESS_HOME=default_home, MUCHNESS_MIRROR=data)
    rows = {row["name"]: row for row in json.loads(done.stdout)[0]["rows"]}
    assert rows["all yes"]["ours"] == [0, 0.691, 0.346, 0.5, 0.409]
    assert rows["lexicon"]["ours"] == [None] * 5
    assert "adj_dictionary1.11.txt" in rows["lexicon"]["notes"][0]
