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

import pandas as pd

import muchness
from muchness.config import measures, packaged
from muchness.extraction.amounts import read_amount
from muchness.inference.catalogues.judging import Offer, judge_entries
from muchness.inference.catalogues.matching import Matcher

HERE = Path(__file__).parent / "catalogues"
DRAWS = 40
FLAGS = ("too high", "too low")
# The constants that --fit chooses, and the values that it tries.
CHOICES = {
    ("faintest", "length"): [0.06, 0.12, 0.25],
    ("faintest", "other"): [0.03, 0.08, 0.2],
    ("most_spread", "length"): [0.3, 0.4],
    ("most_spread", "other"): [0.6, 0.7, 0.8],
    ("threshold", "length"): [0.03, 0.06, 0.1, 0.15],
    ("threshold", "other"): [0.03, 0.06, 0.1, 0.15],
    ("product_spread", "length"): [0.2, 0.25, 0.3, 0.35],
    ("product_spread", "other"): [0.4, 0.5, 0.6, 0.7],
    ("table_scale", "length"): [1, 1.2, 1.5],
    ("table_scale", "other"): [1, 1.1, 1.2, 1.35],
    ("like_its_table", "length"): [0.5, 0.8, 0.95],
    ("like_its_table", "other"): [0.8, 0.95, 0.99],
    ("toy_spread", "other"): [0.6, 0.75, 0.9],
    ("after", "thing"): [0.03, 0.1, 0.3],
    ("after", "feature"): [0.1, 0.3, 0.6],
    ("flattening",): [0.25, 0.5, 1],
    ("unknown_word",): [0.03, 0.1, 0.3],
    ("later_phrase",): [0.03, 0.1],
    ("unnamed",): [0.003, 0.01, 0.03],
}
FALSE_ALARM = 3  # What one in a hundred good rows flagged costs, in hundredths of slips missed.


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


def trials(name):
    found = {
        f"{name}, length × 10": (catalogue(name, "length (cm)"), 10),
        f"{name}, weight × 1,000": (catalogue(name, "weight (g)"), 1000),
    }
    return found | ({"listings, weight × 1,000": (listings(), 1000)} if name == "dev" else {})


def fit(kb):
    """Two passes of coordinate descent on the development sets."""
    settings, quantities = packaged("catalogues.yaml"), kb._current().quantities
    sets = [
        ([row[0] for row in rows], [read_amount(f"{n:.6f} {unit}") for _, n, unit in rows], factor)
        for rows, factor in trials("dev").values()
    ]

    def cost(titles, amounts, factor):
        matcher, measure = Matcher(quantities), measures.of(amounts[0].dimension)
        expected, wrong = matcher.expect(matcher.match(titles), measure), 0
        for seed in range(DRAWS):
            slips = draw(len(titles), factor, seed)
            entries = [
                Offer(at, replace(a, value=a.value * slips[at], unit="") if at in slips else a)
                for at, a in enumerate(amounts)
            ]
            for at, found in enumerate(judge_entries(entries, expected, measure)):
                if (found.verdict in FLAGS) != (at in slips):
                    wrong += 1 / len(slips) if at in slips else FALSE_ALARM / (0.9 * len(titles))
        return wrong / DRAWS

    for (*path, key), values in [*CHOICES.items()] * 2:
        place, costs = settings[path[0]] if path else settings, {}
        for value in values:
            place[key] = value
            costs[value] = round(sum(cost(*one) for one in sets), 3)
        place[key] = min(costs, key=costs.get)
        print(*path, key, place[key], costs, flush=True)


def main():
    kb = muchness.open()
    if "--fit" in sys.argv:
        return fit(kb)
    results = {}
    for name, (rows, factor) in trials("test" if "--test" in sys.argv else "dev").items():
        results[name] = slipped(kb, rows, factor)
        results[f"{name}, each row alone"] = alone(kb, rows, factor)
    return print(pd.DataFrame(results).T.to_string(float_format="{:.1%}".format, na_rep=""))


if __name__ == "__main__":
    main()
