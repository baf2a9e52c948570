import pytest

from muchness.errors import InputError
from muchness.graphmodel.schema import Histogram
from muchness.loaders import measurement_table


def load(tmp_path, text):
    (path := tmp_path / "weights.csv").write_text(text, encoding="utf-8")
    return [r for r in measurement_table.load({"file": path}, "mine") if isinstance(r, Histogram)]


def test_rows_of_one_word_make_one_histogram(tmp_path):
    (found,) = load(tmp_path, "Word;Amount;Unit\nPallet  Jack;70,5;kg\npallet jack;70500;g\n")
    assert (found.word, found.dimension, found.count) == ("pallet jack", "mass", 2)
    assert found.median == pytest.approx(70.5, rel=0.01)


@pytest.mark.parametrize(
    ("amounts", "kilograms"),
    [
        (["70,5", "1.200", "1,250"], [70.5, 1200, 1.25]),
        (["70.5", "1.200", "1,250"], [70.5, 1.2, 1250]),
        (["0,125", "1.200,5"], [0.125, 1200.5]),
        (["1,00,000", "1,250"], [100_000, 1250]),
    ],
)
def test_a_column_has_one_decimal_mark(tmp_path, amounts, kilograms):
    rows = "".join(f"thing {n};{amount};kg\n" for n, amount in enumerate(amounts))
    found = load(tmp_path, f"word;amount;unit\n{rows}")
    assert [row.median for row in found] == pytest.approx(kilograms, rel=0.01)


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("crate,kg,1,200", "more cells"),
        (",kg,5", "word is empty"),
        ("crate,,5", "not a number with a unit"),
        ("crate,kg,n/a", "not a number with a unit"),
        ("crate,kg,-5", "above zero"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, problem):
    with pytest.raises(InputError, match=problem) as caught:
        load(tmp_path, f"word,unit,amount\ndrum,kg,20\n{row}\n")
    assert caught.value.line == 3
