"""What each source adds to noun estimates: `python benchmarks/quantity_ablation.py`.

It builds in a scratch home, and needs the gold sets. Adjectives' sources are left out, for speed.
"""

import os
import tempfile
from pathlib import Path

import muchness
from muchness.config import sources
from muchness.evaluation import evaluate

NEEDED = {"starter", "wordnet-nouns", "noun-vectors", "intensity-weights"}
MEASURES = [
    ("relative", "accuracy"),
    ("verbphysics-size", "accuracy"),
    ("verbphysics-weight", "accuracy"),
    ("msleep", "within_3"),
    ("msleep", "within_10"),
]


def main():
    print("without", *(f"{name} {measure}" for name, measure in MEASURES), sep=" | ")
    others = [spec.name for spec in sources.declared() if spec.name not in NEEDED]
    for source in ("starter", "noun-vectors"):
        with tempfile.TemporaryDirectory() as home:
            os.environ["MUCHNESS_HOME"] = home
            (config := Path(home, "config.yaml")).write_text("gates: {min_rows: {}}")
            muchness.build(config, drop_source=[*others, source])
            with muchness.open() as kb:
                figures = [evaluate(kb, name).figures[measure] for name, measure in MEASURES]
        print(source, *(f"{figure:.3f}" for figure in figures), sep=" | ")


if __name__ == "__main__":
    main()
