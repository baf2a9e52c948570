"""What the sources add to amounts: `python benchmarks/quantity_ablation.py`. Needs the `lm` extra.

It builds with the model alone and with the tables alone, in scratch homes. Then it leaves measured
tables out and tests on them. `like-senses` draws on the tables, so it is made again for each.
"""

import os
import statistics
import tempfile
from pathlib import Path

import muchness
from muchness.config import paths, sources
from muchness.evaluation import evaluate, gold
from muchness.graphmodel.schema import Histogram, Observed
from muchness.inference.quantities import derived
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.observations import Trust
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.loaders import counts, shipped_rows
from muchness.training.amounts import neighbours, stated
from muchness.training.amounts.making import Maker

SPECS = {spec.name: spec for spec in sources.declared()}
SENSES = ["wordnet-nouns", "added-senses"]
MODEL = [stated.SOURCE]
TABLES = [
    name
    for name, spec in SPECS.items()
    if spec.loader == "shipped_rows" and name not in (*SENSES, *MODEL, neighbours.SOURCE)
]
FIGURES = [
    ("everyday", "within_2"),
    ("msleep", "within_2"),
    ("relative", "accuracy"),
    ("verbphysics-size", "accuracy"),
    ("verbphysics-weight", "accuracy"),
]
LEFT_OUT = {"usda-sr28": [], "amniote": ["animaltraits"], "unu-appliances": []}


def rows(*names):
    folders = ((paths.STARTER / SPECS[name].shipped["folder"], name) for name in names)
    return [row for folder, name in folders for row in shipped_rows.load({"folder": folder}, name)]


def alone(names):
    kept = {*names, *SENSES, "intensity-weights"}
    with tempfile.TemporaryDirectory() as home:
        os.environ["MUCHNESS_HOME"] = home
        (config := Path(home, "config.yaml")).write_text("gates: {min_rows: {}}")
        muchness.build(config, drop_source=[name for name in SPECS if name not in kept])
        with muchness.open() as kb:
            return [evaluate(kb, name).figures.get(figure, 0) for name, figure in FIGURES]


def masses_without(names, senses, mined, maker):
    """Each sense's mass, and the resolver of its words."""
    taxonomy = Taxonomy.of(senses)
    edges = rows(*(name for name in (*TABLES, *MODEL) if name not in names))
    edges = [e for e in edges if e.end in ("mass", "length") and not (e.head or e.aspect)]
    gathered = Gathered(taxonomy, Trust())
    gathered.add_edges([*edges, *maker.spread(edges)])
    gathered.add_histograms(mined, {})
    found = derived.estimates(gathered, ["mass"]).to_pydict()
    return dict(zip(found["start"], found["median"], strict=True)), gathered.resolver


def within(factor, pairs):
    return statistics.fmean(
        bool(ours) and 1 / factor <= ours / true <= factor for ours, true in pairs
    )


def main():
    print("with only", *(" ".join(figure) for figure in FIGURES), sep=" | ")
    for label, names in (("the model", MODEL), ("the tables", TABLES)):
        print(label, *(f"{figure:.3f}" for figure in alone(names)), sep=" | ", flush=True)

    senses, loaded = rows(*SENSES), counts.load({"folder": paths.STARTER / "counts"}, "starter")
    mined = [
        h for h in loaded if isinstance(h, Histogram) and h.id.count("|noun||||attributed|mass")
    ]
    maker = Maker(Path(), Path(), Path(__file__).parents[1] / "answers", paths.STARTER)
    for name, also in LEFT_OUT.items():
        masses, resolver = masses_without([name, *also], senses, mined, maker)
        tests = [e for e in rows(name) if isinstance(e, Observed) and e.end == "mass"]
        pairs = [(masses.get(e.start), e.median) for e in tests if not e.start.endswith(".00")]
        print(f"without {name}: {within(3, pairs):.3f} of its {len(pairs)} within 3", flush=True)
        if name == "amniote":
            texts = ((m, [m.word, *resolver.kinds_named_by(m.word)]) for m in gold.msleep())
            ids = ((m, [s.id for text in ways for s in resolver.likely(text)]) for m, ways in texts)
            pairs = [(next(filter(None, map(masses.get, found)), None), m.low) for m, found in ids]
            print(f"  and msleep: {within(2, pairs):.3f} within 2")


if __name__ == "__main__":
    main()
