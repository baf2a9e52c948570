"""How well `describe` chooses its words, on the live build.

    python benchmarks/descriptions.py --fit   # prints the weights for config/questions.yaml
    python benchmarks/descriptions.py         # scores the half that --fit does not see

descriptions.tsv is model-labelled: the words for an amount, the best first, or - for none.
"""

import csv
import sys
from pathlib import Path

import choosing
import numpy as np

import muchness
from muchness.config import packaged
from muchness.inference.quantities.describing import choices

RIDGE = 0.05


def labelled(half):
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))[half::2]
    return [(row["amount"], row["head"], row["words"].strip("-").split()) for row in rows]


def fit(kb):
    """Maximises the likelihood that the word chosen would do, and that it is the best one."""
    names, cases = list(packaged("questions.yaml")["describing"]), []
    for amount, head, words in labelled(0):
        offered = choices(kb._current().quantities, amount, head)
        usable = [word for word in words or [""] if word in [c.word for c in offered]]
        for wanted in filter(None, (usable, usable[:1])):
            right = [choice.word in wanted for choice in offered]
            cases.append(choosing.Case([choice.features for choice in offered], right))
    choosing.show(choosing.fit(cases, names, RIDGE))


def score(kb):
    found = [(words, kb.describe(amount, head)) for amount, head, words in labelled(1) if words]
    first = np.mean([bool(given) and given[0].word in words for words, given in found])
    mass = np.mean([sum(d.confidence for d in given if d.word in words) for words, given in found])
    print(f"{len(found)} amounts: first word right {first:.0%}, right words' confidence {mass:.2f}")


if __name__ == "__main__":
    (fit if "--fit" in sys.argv else score)(muchness.open())
