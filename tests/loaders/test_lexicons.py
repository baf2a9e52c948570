import pytest

from muchness.errors import InputError
from muchness.graphmodel.schema import Rated
from muchness.loaders import frequencies, lexicon, socal, textblob, vader


def test_socal_is_latin_1_and_its_later_value_stands(tmp_path):
    path = tmp_path / "adjectives.txt"
    path.write_bytes(
        b"blas\xe9\t-1\r\nzesty\t1\r\nzesty\t2\r\ntop_notch\t4\r\n(full)_of_X\t1\r\n\r\n"
    )
    rated = {row.start: row.value for row in socal.load({"adjectives": path}, "s")}
    assert rated == {"blasé": -1, "zesty": 2, "top notch": 4}


@pytest.mark.parametrize("loader", [vader, textblob])
def test_packaged_lexicons_rate_adjectives_once_and_nothing_else(loader):
    rows = list(loader.load({}, "s"))
    rated = {row.start: row.value for row in rows}
    assert len(rated) == len(rows) > 1000
    assert rated["superb"] > rated["good"] > 0 > rated["bad"]
    assert not {":)", "happiness", "abandon"} & rated.keys()


def test_frequencies_are_zipf_values_and_never_a_guess_from_parts():
    words = ["hot", "scalding", "red-hot", "blorpish", "lion"]
    found = {word: zipf for word, zipf in zip(words, frequencies.of(words), strict=True) if zipf}
    assert found.keys() == {"hot", "scalding", "lion"}
    assert 6 > found["hot"] > found["lion"] > found["scalding"] > 2


@pytest.mark.parametrize(
    "content",
    [
        b"word,value\nzingy,2.5\nbland,-1\n",
        "Our words\r\n\r\nValue;Word\r\n2,5;Zingy\r\n;\r\n−1;bland\r\n2,5;zingy\r\n".encode(
            "utf-16"
        ),
    ],
)
def test_a_users_lexicon_is_read_as_spreadsheets_save_it(tmp_path, content):
    (path := tmp_path / "mine.csv").write_bytes(content)
    rows = list(lexicon.load({"file": path}, "mine"))
    assert rows == [Rated("zingy", "mine", 2.5), Rated("bland", "mine", -1)]


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("zingy,3", "another value on line 2"),
        ("bland,high", "not a number"),
        (",1", "no word"),
        ("bland,1,5", "more cells"),
    ],
)
def test_a_bad_row_of_a_users_lexicon_is_named(tmp_path, row, problem):
    (path := tmp_path / "mine.csv").write_text(f"word,value\nzingy,2\n{row}\n")
    with pytest.raises(InputError, match=rf"mine\.csv, line 3: .*{problem}"):
        list(lexicon.load({"file": path}, "mine"))


def test_a_spreadsheets_total_is_not_taken_for_the_adjective(tmp_path):
    (path := tmp_path / "mine.csv").write_text("word,value\nmild,1\nsevere,3\nTotal,5\n")
    assert Rated("total", "mine", 5) in lexicon.load({"file": path}, "mine")
    path.write_text("word,value\nmild,1\nsevere,3\nTotal,4\n")
    with pytest.raises(InputError, match="line 4: this row is the sum"):
        list(lexicon.load({"file": path}, "mine"))


def test_a_lexicons_clear_values_settle_the_others(tmp_path):
    (path := tmp_path / "mine.csv").write_text("word;value\nmild;1,5\nsevere;1.200\n")
    assert [row.value for row in lexicon.load({"file": path}, "mine")] == [1.5, 1200]
    path.write_text("word;value\nmild;1\nsevere;1.200\n")
    with pytest.raises(InputError, match=r"line 3: .*thousands or decimals"):
        list(lexicon.load({"file": path}, "mine"))
    assert [row.value for row in lexicon.load({"file": path}, "mine", "point")] == [1, 1.2]
