import pytest

from muchness.errors import InputError
from muchness.graphmodel.schema import Histogram
from muchness.loaders import measurement_table


def load(tmp_path, text, **options):
    (path := tmp_path / "weights.csv").write_text(text, encoding="utf-8")
    rows = measurement_table.load({"file": path}, "mine", **options)
    return [r for r in rows if isinstance(r, Histogram)]


def test_rows_of_one_word_make_one_histogram(tmp_path):
    (found,) = load(tmp_path, "Word;Amount;Unit\nPallet  Jack;70,5;kg\npallet jack;70500;g\n")
    assert (found.word, found.dimension, found.count) == ("pallet jack", "mass", 2)
    assert found.median == pytest.approx(70.5, rel=0.01)


def test_a_full_stop_after_a_word_is_no_part_of_it(tmp_path):
    found = load(tmp_path, "word,amount\nCat.,4 kg\ncat,5 kg\nP.C.,9 kg\n")
    assert {(one.word, one.count) for one in found} == {("cat", 2), ("p.c.", 1)}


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
        ("crate,,<30 kg", "is a bound"),
        ("crate,,5 kg (x12)", "and nothing else"),
        ("crate,g,5 kg", "but its unit is 'g'"),
        ("Total,kg,20", "is a sum"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, problem):
    with pytest.raises(InputError, match=problem) as caught:
        load(tmp_path, f"word,unit,amount\ndrum,kg,20\n{row}\n")
    assert caught.value.line == 3


@pytest.mark.parametrize(
    "text",
    [
        'word,amount\ncar,"1,200 kg"\nlaptop,1.375 kg\ncoffee,"3,50 €"\n',
        "word;amount;unit\nlaptop;1,375;kg\ncat;4,250;kg\n",
        "word;amount;unit\ncar;1.200;kg\ntruck;7.500;kg\n",
        "word;amount;unit\ncar;1.200;kg\ncat;4,5;kg\ndog;20.5;kg\n",
    ],
)
def test_a_number_that_nothing_settles_is_refused(tmp_path, text):
    with pytest.raises(InputError, match=r"line 2: .*thousands or decimals.*`decimal: comma`"):
        load(tmp_path, text)


@pytest.mark.parametrize(("decimal", "kilograms"), [("comma", 1200), ("point", 1.2)])
def test_the_user_can_state_the_decimal_mark(tmp_path, decimal, kilograms):
    (found,) = load(tmp_path, "word;amount;unit\ncar;1.200;kg\n", decimal=decimal)
    assert found.median == pytest.approx(kilograms, rel=0.01)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("word,amount,Amount\ncat,4 kg,9 lb\n", "line 1: there are two columns named amount"),
        ("word,amount,aspects\ncat,25 cm,height\n", "line 1: the column 'aspects' is not read"),
        ("word,amount,kind\ncat,25 cm,height\n", "line 1: the column 'kind' is not read"),
        ("word,amount,aspect\ncat,4 kg,height\n", "line 2: '4 kg' is no height"),
        ("word,amount,aspect\ncat,25 cm wide,height\n", "line 2: '25 cm wide' is no height"),
    ],
)
def test_a_column_that_would_be_passed_over_or_contradicted_is_refused(tmp_path, text, problem):
    with pytest.raises(InputError, match=problem):
        load(tmp_path, text)


def test_a_word_keeps_its_hint_and_a_cell_its_aspect(tmp_path):
    (found,) = load(tmp_path, "word,amount\nCrane (bird),1.2 m tall\n")
    assert (found.word, found.aspect) == ("crane (bird)", "height")
