import json

from pytest import approx

from muchness.evaluation import newsquant


def label(value, unit, written="x"):
    return {"value": value, "unit": written, "normalized_unit": unit}


def test_amounts_are_matched_once_each_in_stored_units(tmp_path):
    labels = [label("1-2", "kilometre"), label("3", "pound-mass"), label("3", "pound-mass")]
    labels += [label("7", "point"), label("66", "year of age", "-")]
    entries = [
        {"text": "Ann, 66, ran 1000-2000 m with 3 lb for $9 and 7 points.", "quantities": labels},
        {"text": "The other half.", "quantities": [label("5", "dollar")]},
    ]
    (path := tmp_path / "set.json").write_text(json.dumps(entries))

    score = newsquant.score(newsquant.read(path, "development"), newsquant.by_measurements)
    assert (score.precision, score.recall, score.f1) == approx((2 / 3, 2 / 4, 4 / 7))
    assert len(newsquant.read(path, "development", "written")[0].amounts) == 3
    assert newsquant.read(path, "test")[0].amounts == [("USD", 5, 5)]


def test_the_grammar_holds_its_score_on_the_development_half(data):
    sentences = newsquant.read(data / "gold/newsquant/NewsQuant.json", "development")
    assert newsquant.score(sentences, newsquant.by_mentions).f1 >= 0.92
