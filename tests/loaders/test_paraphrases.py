"""The PPDB lines here are synthetic: they follow the published layout of the real files."""

import gzip
import json
import tracemalloc

import pytest

from muchness.errors import InputError
from muchness.graphmodel.schema import Adverb, Paraphrase
from muchness.loaders import jjgraph, ppdb

FEATURES = "PPDB2.0Score=3.9 p(e|f)=1.2 p(LHS|e)=NA"
OTHER_RULES = [
    ("[NP]", "the big dog", "dog"),
    ("[VP]", "quickly run", "sprint"),
    ("[ADJP]", "very [JJ,1]", "[JJ,1]"),
    ("[JJ]", "big", "large"),
    ("[ADJP]", "very big", "really large"),
    ("[X]", "so that", "thus"),
]


def rule(label, phrase, paraphrase, entailment=" ||| Equivalence"):
    return f"{label} ||| {phrase} ||| {paraphrase} ||| {FEATURES} ||| 0-0 1-0{entailment}\n"


def loaded(path, text):
    path.write_bytes(gzip.compress(text.encode()))
    return list(ppdb.load({"file": path}, "mine"))


@pytest.mark.parametrize("entailment", ["", " ||| Equivalence"], ids=["1.0", "2.0"])
def test_adverbs_are_bootstrapped_in_three_rounds(tmp_path, entailment):
    rules = [
        ("[ADJP]", "very big", "bigger"),
        ("[ADJP]", "bigger", "very big"),
        ("[JJ]", "lovely", "very pleasant"),
        ("[X]", "kind of pleasant", "lovely"),
        ("[ADJP]", "kind of damp", "moist"),
        ("[ADJP]", "barely damp", "moist"),  # Only a fourth round would reach this adverb.
        *OTHER_RULES,
    ]
    assert loaded(tmp_path / "ppdb.gz", "".join(rule(*r, entailment) for r in rules)) == [
        Adverb("kind of", True, 3),
        Adverb("very", True, 1),
        Paraphrase("big", "bigger", "very", "mine"),
        Paraphrase("damp", "moist", "kind of", "mine"),
        Paraphrase("pleasant", "lovely", "kind of", "mine"),
        Paraphrase("pleasant", "lovely", "very", "mine"),
    ]


def test_a_malformed_line_is_named(tmp_path):
    with pytest.raises(InputError, match=r"ppdb\.gz, line 2: this is not a PPDB rule"):
        loaded(tmp_path / "ppdb.gz", rule(*OTHER_RULES[0]) + "[JJ] ||| big ||| large\n")


def test_a_cut_off_gzip_is_named(tmp_path):
    text = "".join(rule("[NN]", f"word{n}", "thing") for n in range(5000))
    (path := tmp_path / "ppdb.gz").write_bytes(gzip.compress(text.encode())[:-500])
    with pytest.raises(InputError, match=r"ppdb\.gz, line \d+: the compressed file is cut off"):
        list(ppdb.load({"file": path}, "mine"))


def test_memory_does_not_grow_with_the_file(tmp_path):
    text = "".join(rule("[NN]", f"word{n}", "thing") for n in range(50_000))
    loaded(path := tmp_path / "ppdb.gz", text)
    tracemalloc.start()
    list(ppdb.load({"file": path}, "mine"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(text) / 5


@pytest.mark.parametrize("key", ["adverb", "adv"])
def test_jjgraph_keeps_parallel_edges_and_self_edges(tmp_path, key):
    links = [(0, 1, "so"), (0, 1, "so"), (1, 1, "truly"), (1, 0, "")]
    graph = {
        "nodes": [{"id": "dry"}, {"id": "drier"}],
        "links": [{"source": u, "target": v, key: adverb} for u, v, adverb in links],
    }
    (path := tmp_path / "graph.json").write_text(json.dumps(graph))
    assert list(jjgraph.load({"graph": path}, "jj")) == [
        Adverb("so", True, 1),
        Adverb("truly", False),
        *[Paraphrase("dry", "drier", "so", "jj")] * 2,
        Paraphrase("drier", "drier", "truly", "jj"),
    ]


def test_jjgraph_rendered_as_ppdb_comes_back(data, tmp_path):
    rows = jjgraph.load({"graph": data / "evidence/jjgraph/graph.json"}, "mine")
    edges = {row for row in rows if isinstance(row, Paraphrase)}
    rules = [("[ADJP]", f"{e.adverb} {e.start}", e.end) for e in edges] + OTHER_RULES
    back = loaded(tmp_path / "ppdb.gz", "".join(rule(*r) for r in rules))
    found = {row for row in back if isinstance(row, Paraphrase)}
    # The rest have no adverb before the adjective, as in "right and proper".
    assert found <= edges
    assert len(found) > 0.85 * len(edges)
    assert {"a little", "kind of", "just so"} <= {edge.adverb for edge in found}
