import random
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from muchness.errors import MuchnessError
from muchness.inference.catalogues.titles import MAX_WORDS, read_title

PIECES = [
    *("set of", "pack", "for", "with", "in", "toy", "model", "chair", "lion", "cast iron", "x"),
    *("0", "12", "1:24", "1e999", "5 kg", "-3 m", '55"', "(", ")", ",", " - ", "|", "™", "½", "İ"),
    *("\0", "\n", "\ud800", "👩‍🎨", "crane (bird)", "a" * 300),
]


@pytest.mark.parametrize(
    ("title", "thing"),
    [
        ("Table, 120x60 cm", "table"),
        ("Cordless drill 18V", "drill"),
        ("Laptop 15 inch", "laptop"),
        ("Stainless steel dinner fork, set of 4", "fork"),
        ("Zentek ZX-200, Leather Wallet for Horse Lovers (Black)", "wallet"),
        ("Voltix Neoprene Laptop Bag", "bag"),
        ("very large young african elephant", "elephant"),
        ("Plush Elephant, Grey", "toy"),
        ("model tractor", "toy"),
    ],
)
def test_the_thing_is_found_past_brands_sizes_and_trailing_phrases(kb, title, thing):
    assert thing in kb.check(title, "1 kg").word


@pytest.mark.parametrize(
    ("title", "amount", "verdict"),
    [
        ("oak dining chair", "6000 kg", "too high"),
        ("oak dining chair", "6 kg", "plausible"),
        ("sterling silver ring", "4 g", "plausible"),
        ("rubber duck", "50 g", "plausible"),
        ("model train", "400 g", "plausible"),
        ("model train", "400 t", "too high"),
        ("Wireless Mouse, 2.4GHz", "90 g", "plausible"),
        ("Steel Teaspoon", "20 kg", "too high"),
        ("Steel Teaspoons, Box of 1000", "20 kg", "plausible"),
        ("Basmati Rice 25 kg", "25 kg", "plausible"),
        ("Table, 120x60 cm", "120x80x75 cm", "plausible"),
        ("Cordless drill 18V", "under 900 kg", "plausible"),
        ("Cordless drill 18V", "over 900 kg", "too high"),
        ("cat", "under 900 kg", "plausible"),
        ("Zzqx Qqzv 3000", "1 kg", "unknown"),
    ],
)
def test_one_row_is_judged_by_what_its_title_says(kb, title, amount, verdict):
    assert kb.check(title, amount).verdict == verdict


@pytest.mark.parametrize(
    ("title", "count"),
    [
        ("Forks, set of 4", 4),
        ("12-Pack Batteries", 12),
        ("Cola 6 x 330ml", 6),
        ("Eggs, Dozen", 12),
        ("Rug 120 x 60", 1),
        ("3-Seater Sofa", 1),
    ],
)
def test_a_pack_is_counted(title, count):
    assert read_title(title).count == count


@given(st.text(max_size=300) | st.lists(st.sampled_from(PIECES)).map(" ".join))
def test_any_title_is_read_in_a_bounded_number_of_words(text):
    title = read_title(text * 50)
    assert sum(len(clause.words) for clause in title.clauses) <= MAX_WORDS
    assert title.count >= 1


def test_any_title_gets_a_verdict_within_its_range(kb):
    pick = random.Random(0)
    titles = [pick.choice(["", " "]).join(pick.choices(PIECES, k=n % 9)) for n in range(600)]
    kilograms = [10 ** pick.uniform(-4, 4) for _ in titles]
    table = pd.DataFrame({"title": titles, "kg": kilograms}, dtype=object)
    checked = kb.check_table(table)
    judged = checked[checked.verdict != "unknown"]
    inside = (judged.low * 0.99 <= judged.kg) & (judged.kg <= judged.high * 1.01)
    outside = (judged.kg < judged.low * 1.01) | (judged.high * 0.99 < judged.kg)
    assert inside.where(judged.verdict == "plausible", outside).all()
    assert len(judged) > 100 and judged.confidence.between(0.5, 1).all()


def test_a_thickness_is_not_judged_as_a_length(kb):
    found = kb.check("book", "2 cm thick")
    assert (found.expected.aspect, found.verdict != "too low") == ("thickness", True)


def test_a_title_past_the_limit_is_refused(kb):
    with pytest.raises(MuchnessError, match="at most 1,000 characters"):
        kb.check("chair " * 200, "5 kg")


def test_a_long_title_is_read_alike_in_lower_case(kb):
    title = "Hairbrush Boar Bristle Paddle Cushion Base"
    assert kb.check(title.lower(), "90 g") == kb.check(title, "90 g")


def test_most_titles_that_run_on_past_their_thing_are_matched_to_it(kb):
    table = pd.read_csv(Path(__file__).parents[2] / "benchmarks/catalogues/dev-2.csv")[:190]
    matched = kb.check_table(table, "title", "weight (g)").matched
    names = ([sense.name for sense in kb.senses(thing)] for thing in table.thing)
    right = [m in own or t in m for m, own, t in zip(matched, names, table.thing, strict=True)]
    assert sum(right) > 0.65 * len(table)
