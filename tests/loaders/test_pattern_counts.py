import gzip
import json

import pytest

from muchness.errors import InputError
from muchness.graphmodel.schema import Counted, Parameter, Pattern
from muchness.loaders import ngrams, web1t

COUNTS = [
    ("good", 900),
    ("Good", 100),
    ("good_ADJ", 950),
    ("good but not great", 30),
    ("Good , but not great", 10),
    ("good but not great .", 20),
    ("good_ADJ but not great", 25),
    ("not great , just good", 6),
    ("cats but not dogs", 4),
]
LAYOUTS = {
    "web 1t": lambda ngram, n: f"{ngram}\t{n}\n",
    "books 2009": lambda ngram, n: f"{ngram}\t1999\t{n - 1}\t3\t2\n{ngram}\t2000\t1\t1\t1\n",
    "books 2012": lambda ngram, n: f"{ngram}\t1999\t{n - 1}\t2\n{ngram}\t2000\t1\t1\n",
    "books 2020": lambda ngram, n: f"{ngram}\t1999,{n - 1},2\t2000,1,1\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_ngram_layout_gives_the_same_counts(tmp_path, layout):
    text = "".join(LAYOUTS[layout](*count) for count in COUNTS)
    (path := tmp_path / "ngrams.gz").write_bytes(gzip.compress(text.encode()))
    assert set(ngrams.load({"file": path}, "n")) == {
        Parameter("pattern_totals:n", json.dumps({"weak-strong": 44, "strong-weak": 6})),
        Pattern("good", "great", "X but not Y", "weak-strong", 40, "n"),
        Pattern("great", "good", "not X just Y", "strong-weak", 6, "n"),
        Counted("good", "n", 1000),
    }


@pytest.mark.parametrize("line", ["good 12", "good\tmany", "good\t1999\t5", "good\t-3"])
def test_a_line_without_a_count_is_named(tmp_path, line):
    (path := tmp_path / "ngrams.txt").write_text(f"fine\t1\n{line}\n")
    with pytest.raises(InputError, match=r"ngrams\.txt, line 2"):
        ngrams.load({"file": path}, "n")


@pytest.mark.parametrize(
    "words", [b"hot --> 1.5E3\nwarm --> 0.0\n", b"hot\t1000\nHot\t500\n\xe9\t1\n"]
)
def test_web_1t_counts_load_with_either_vocabulary_and_both_kinds(tmp_path, words):
    contents = {
        "words": words,
        "weak_strong": b"<*> , if not the <*>\twarm\thot\t7\n<*> but not <*>\tyou\tme\t9\n",
        "strong_weak": b"not <*> just <*>\thot\twarm\t3\n",
        "weak_strong_totals": b"<*> , if not the <*>\t70\n<*> but not <*>\t30\n",
        "strong_weak_totals": b"not <*> just <*>\t50\n",
    }
    files = {key: tmp_path / f"{key}.gz" for key in contents}
    for key, content in contents.items():
        files[key].write_bytes(gzip.compress(content))
    assert set(web1t.load(files, "w")) == {
        Parameter("pattern_totals:w", json.dumps({"weak-strong": 100, "strong-weak": 50})),
        Pattern("warm", "hot", "X if not Y", "weak-strong", 7, "w"),
        Pattern("hot", "warm", "not X just Y", "strong-weak", 3, "w"),
        Counted("hot", "w", 1500),
    }
