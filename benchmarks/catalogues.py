"""How well `check` finds slips in catalogues, on the live build.

    python benchmarks/catalogues.py           # the development sets
    python benchmarks/catalogues.py --test    # the held-out catalogue
    python benchmarks/catalogues.py --fit     # searches the constants of config/catalogues.yaml

A tenth of the rows are multiplied or divided by a factor, in each of several seeded draws. An
unknown row is neither caught nor a false alarm. The listings are read from MUCHNESS_MIRROR.
"""

import os
import random
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

import muchness
from muchness.config import measures, packaged
from muchness.extraction.amounts import read_amount
from muchness.inference.catalogues.judging import Offer, expected_of
from muchness.inference.catalogues.matching import Matcher

HERE = Path(__file__).parent / "catalogues"
DRAWS = 20
KINDS = {"length": "length", "other": "weight"}
FLAGS = ("too high", "too low")
# The constants that --fit chooses, and the values that it tries.
CHOICES = {
    ("unnamed",): [0.3, 1, 2, 4],
    ("toy",): [0.3, 1, 3],
    ("discord",): [0, 0.3, 0.6],
    ("faintest", "length"): [0.03, 0.06, 0.12],
    ("faintest", "other"): [0.1, 0.2, 0.35],
    ("graph_scale", "length"): [1, 1.4, 1.8],
    ("graph_scale", "other"): [0.7, 1, 1.4],
    ("most_spread", "length"): [0.3, 0.35, 0.4],
    ("most_spread", "other"): [0.6, 0.8, 1],
    ("product_spread", "length"): [0.15, 0.2, 0.25],
    ("product_spread", "other"): [0.5, 0.6, 0.7],
    ("table_scale", "other"): [1, 1.1, 1.2],
    ("like_its_table", "length"): [0.5, 0.65, 0.8],
    ("toy_spread", "other"): [0.6, 0.75],
}
LEAST_GAIN = 0.004  # Less than this is a row or two.
FALSE_ALARMS = 0.025  # The thresholds flag this share of the good rows, to stay under 3%.


def catalogue(name, column):
    table = pd.read_csv(HERE / f"{name}.csv")
    unit = column.partition("(")[2].rstrip(")")
    return [(title, n, unit) for title, n in zip(table.title, table[column], strict=True)]


def listings():
    table = pd.read_csv(Path(os.environ["MUCHNESS_MIRROR"], "gold/listings/dev.csv"))
    weights = (weight.split() for weight in table["Item Weight"])
    return [
        (t, float(n), unit) for t, (n, unit) in zip(table["Product Name"], weights, strict=True)
    ]


def draw(rows, factor, seed):
    pick = random.Random(seed)
    return {at: factor ** pick.choice((1, -1)) for at in pick.sample(range(rows), rows // 10)}


def slipped(kb, rows, factor):
    """The shares of slips caught, of good rows flagged or unknown, and of hints given and right."""
    seen = Counter()
    for seed in range(DRAWS):
        slips = draw(len(rows), factor, seed)
        amounts = [f"{n * slips.get(at, 1):.6f} {unit}" for at, (_, n, unit) in enumerate(rows)]
        table = pd.DataFrame({"title": [row[0] for row in rows], "amount": amounts})
        for at, row in enumerate(kb.check_table(table).itertuples()):
            kind = "slip" if at in slips else "good"
            seen.update([kind, (kind, "flagged" if row.verdict in FLAGS else row.verdict)])
            if row.hint:
                true = read_amount(f"{rows[at][1]:.6f} {rows[at][2]}").value
                is_right = abs(read_amount(row.hint.rstrip("?")).value / true - 1) < 0.01
                seen.update(["hint", ("hint", is_right)])
    return {
        "caught": seen["slip", "flagged"] / seen["slip"],
        "false alarms": seen["good", "flagged"] / seen["good"],
        "unknown": seen["good", "unknown"] / seen["good"],
        "hinted": seen["hint"] / max(seen["slip", "flagged"] + seen["good", "flagged"], 1),
        "hints right": seen["hint", True] / max(seen["hint"], 1),
    }


def alone(kb, rows, factor):
    """The same, with each row checked on its own: as it is, and slipped up or down in turn."""
    good = [kb.check(title, f"{n:.6f} {unit}").verdict for title, n, unit in rows]
    bad = [
        kb.check(title, f"{n * factor ** (-1) ** at:.6f} {unit}").verdict
        for at, (title, n, unit) in enumerate(rows)
    ]
    return {
        "caught": sum(verdict in FLAGS for verdict in bad) / len(rows),
        "false alarms": sum(verdict in FLAGS for verdict in good) / len(rows),
        "unknown": good.count("unknown") / len(rows),
    }


def trials(*names):
    found = {}
    for name in names:
        found[f"{name}, length × 10"] = catalogue(name, "length (cm)"), 10
        found[f"{name}, weight × 1,000"] = catalogue(name, "weight (g)"), 1000
    return found | ({"listings, weight × 1,000": (listings(), 1000)} if "dev" in names else {})


def densities(matcher, rows, factor):
    """How well each true amount fits what is expected of it, and then each slip of it."""
    amounts = [read_amount(f"{n:.6f} {unit}") for _, n, unit in rows]
    measure, slips = measures.of(amounts[0].dimension), draw(len(rows), factor, 0)
    entries = [Offer(n, replace(a, value=a.value * slips.get(n, 1))) for n, a in enumerate(amounts)]
    expected = matcher.expect(matcher.match(row[0] for row in rows), measure)
    mixture, true = expected_of(entries, expected, measure)[0], np.array([a.value for a in amounts])
    good, *bad = (mixture.fits(np.log10(true * f)).max(axis=1) for f in (1, factor, 1 / factor))
    return good, np.concatenate(bad)


def fit(kb):
    """Coordinate descent on the slips caught at 1% to 5% of false alarms. Then the thresholds."""
    settings, sets = packaged("catalogues.yaml"), trials("dev", "dev-2")

    def measured(kind):
        matcher = Matcher(kb._current().quantities)
        wanted = (name for name in sets if kind not in KINDS or KINDS[kind] in name)
        return {name: densities(matcher, *sets[name]) for name in wanted}

    def caught(name, good, bad):
        share = np.mean(bad[:, None] < np.quantile(good, np.linspace(0.01, 0.05, 17)))
        return share * (3 if "listings" in name else 1)  # They alone are real.

    for (*path, key), values in CHOICES.items():
        place, gains = settings[path[0]] if path else settings, {}
        for value in dict.fromkeys([place[key], *values]):
            place[key] = value
            gains[value] = sum(caught(name, *found) for name, found in measured(key).items())
        place[key] = max(gains, key=lambda v: gains[v] + LEAST_GAIN * (v == next(iter(gains))))
        print(*path, key, place[key], flush=True)
    goods = {name: good for name, (good, _) in measured("").items()}
    for kind, part in (("length", "length"), ("other", "listings")):
        pooled = np.concatenate([good for name, good in goods.items() if part in name])
        print("threshold", kind, f"{np.quantile(pooled, FALSE_ALARMS):.2g}")


def main():
    kb = muchness.open()
    if "--fit" in sys.argv:
        return fit(kb)
    results = {}
    names = ["test"] if "--test" in sys.argv else ["dev", "dev-2"]
    for name, (rows, factor) in trials(*names).items():
        results[name] = slipped(kb, rows, factor)
        results[f"{name}, each row alone"] = alone(kb, rows, factor)
    return print(pd.DataFrame(results).T.to_string(float_format="{:.1%}".format, na_rep=""))


if __name__ == "__main__":
    main()
