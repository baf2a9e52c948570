"""An incremental build equals a full one, row for row, in its tables and in all made from them."""

import random
from collections import Counter
from contextlib import closing

import pytest

import muchness
from muchness import queries
from muchness.builds import assembly
from muchness.config import packaged
from muchness.config.dimensions import UNITS
from muchness.graphmodel import live, schema
from muchness.graphmodel.changes import changed_keys
from muchness.graphmodel.distribution import Distribution
from muchness.graphmodel.schema import Estimated, IsA, Means, Noun, Observed, Sense, Source
from muchness.graphmodel.tables import Tables
from muchness.inference.quantities import derived, estimating
from muchness.loaders import histograms
from muchness.loaders.histograms import Subject
from muchness.stores import embedded, embedded_cache, row_indexes

NOUNS = [first + second for first in "bdfgkmp" for second in ("ab", "ek", "im", "od", "ul")]
# Words with no sense: alone, in the plural, and at the head of a phrase or under a known one.
STRANGERS = ["zorp", "zorps", "wug", "wugs", "big wug", "red bab", "red babs", "old dek"]
AMOUNTS = [("mass", ""), ("length", ""), ("length", "height"), ("length", "diameter"), ("time", "")]


def amount(draw, dimension):
    return draw.randrange(24) * 3600.0 if dimension == "time" else round(draw.uniform(1, 9), 1)


def world(draw):
    """A forest of senses, in which some words have two, with figures from a table and a model."""
    yield from (Source("net", "wordnet"), Source("scales", "measured"), Source("lm", "model"))
    senses = []
    for number, word in enumerate([*NOUNS, *draw.sample(NOUNS, 8)]):
        key, is_first = f"{word}.n.{number:02}", number < len(NOUNS)
        above = draw.choice(senses[:9]) if number > 1 else None
        category = above.category if above else ("animal", "artifact")[number]
        frequency = draw.choice([None, 4.0, 4.0])
        senses.append(Sense(key, word, "", category, above and above.id, False, frequency))
        yield senses[-1]
        yield Means(word, key, "Noun", 2 - is_first, 0.7 if is_first else 0.3, "net")
        if is_first:
            yield Noun(word, draw.choice([0.5, 4.0]), category, key)
        if above:
            yield IsA(key, above.id, "net", "Sense", "Sense")
        for dimension, aspect in draw.sample(AMOUNTS, 2):
            source, kind = draw.choice([("scales", "measured"), ("lm", "model")])
            yield Observed(key, dimension, aspect, amount(draw, dimension), source, kind, "a row")


def histogram(draw):
    dimension, aspect = draw.choice(AMOUNTS)
    subject = Subject(draw.choice([*NOUNS, *STRANGERS * 2, "babs"]), "noun", aspect=aspect)
    bins = [(amount(draw, dimension), draw.randint(1, 9)) for _ in range(2)]
    return (draw.choice(["text", "mine", "asked"]), subject, dimension), bins


@pytest.mark.parametrize("seed", range(4))
def test_estimates_after_any_edit_are_those_of_inferring_afresh(seed):
    draw = random.Random(seed)
    sources = [Source("text", "corpus"), Source("mine", "user"), Source("asked", "model")]
    dimensions = [schema.Dimension(*entry) for entry in UNITS.items()]
    links = [IsA("wugs", "bab", "mine"), IsA(*draw.sample(NOUNS, 2), "mine")][: seed % 3]
    fixed = Tables.of([*world(draw), *sources, *dimensions, *links])
    held, earlier = dict(histogram(draw) for _ in range(60)), None
    for _ in range(8):
        parts = []
        for name in ("text", "mine", "asked"):
            found = ((s, Distribution.of(d, b)) for (of, s, d), b in held.items() if of == name)
            parts.append(histograms.of_counts(histograms.listed(found), name))
        graph = Tables.merge([fixed, *parts])
        afresh = graph.extended(derived.of_graph(graph))
        assert graph.extended(derived.of_graph(graph, earlier)).differing(afresh) == []
        assert not earlier or Estimated in afresh.differing(earlier)
        earlier = afresh
        for key in draw.sample(sorted(held), draw.randrange(3)):
            del held[key]
        held |= dict(histogram(draw) for _ in range(3))


def test_changed_keys_are_those_whose_rows_differ():
    draw = random.Random(0)

    def rows():
        made = (
            schema.OnScale(draw.choice("abcdef"), "s", 1, draw.choice([None, 1]))
            for _ in range(draw.randrange(7))
        )
        return [*made]

    for _ in range(100):
        both = rows()
        old, new = both + rows()[:2], both + rows()[:2]
        differing = (Counter(old) - Counter(new)) + (Counter(new) - Counter(old))
        tables = (Tables.merge([Tables.of(side)])[schema.OnScale] for side in (old, new))
        assert sorted(changed_keys(*tables)) == sorted({row.start for row in differing})


@pytest.fixture
def shop(project, tmp_path, monkeypatch):
    """A project with senses, word frequencies and indexes, and a table of six things."""
    Tables.of(world(random.Random(1))).write(tmp_path / "net")
    entry = {"kind": "wordnet", "loader": "shipped_rows", "licence": "CC0", "citation": "Made up."}
    entry["shipped"] = {"folder": str(tmp_path / "net")}
    monkeypatch.setitem(packaged("sources.yaml"), "net", entry)
    monkeypatch.setattr(row_indexes, "LEAST_ROWS", 0)
    project.lines = [f"{word},{at + 2} kg" for at, word in enumerate([*NOUNS[9:13], "cats", "ox"])]
    project.save = lambda: project.write("scales.csv", "\n".join(["word,amount", *project.lines]))
    project.save()
    muchness.build(restore_source="wordfreq")
    return project


def contents():
    """The live build's tables, the rows of its embedded database, and those of its indexes."""
    build, found = live.folder(), {}
    with closing(embedded_cache.store(build)) as store:
        for node in map(schema.name_of, schema.NODES):
            found[node] = store.read(f"MATCH (n:{node}) RETURN n", {})
        for edge in map(schema.name_of, schema.EDGES):
            found[edge] = store.read(f"MATCH (a)-[e:{edge}]->(b) RETURN a, e, b", {})
        for name, index in row_indexes.of_build(build, store).items():
            keys = index._database.execute("SELECT key FROM keyed").fetchall()
            found[queries.named(name).title] = [(k, row) for (k,) in keys for row in index.rows(k)]
    return build.manifest.checksums, {name: sorted(map(repr, rows)) for name, rows in found.items()}


def afresh(shop, monkeypatch):
    with monkeypatch.context() as patch:
        request = live.history()[0].request
        patch.setenv("MUCHNESS_HOME", str(shop.folder / "afresh"))
        muchness.build(shop.config, drop_source=request["dropped"])
        return contents()


def test_a_run_of_edits_leaves_what_a_full_build_makes(shop, monkeypatch):
    draw = random.Random(2)
    with monkeypatch.context() as patch:
        patch.delattr(assembly, "whole")
        patch.delattr(embedded, "create")
        for added in ("cat,3 m", "zorps,5 kg", f"{NOUNS[3]},2 m"):
            at = draw.randrange(6)
            shop.lines[at] = f"{shop.lines[at].split(',')[0]},{amount(draw, 'mass')} kg"
            shop.lines.append(added)
            shop.save()
            assert muchness.build().changed
    assert contents() == afresh(shop, monkeypatch)


def test_a_changed_lexicon_estimates_no_amount_again(shop, monkeypatch):
    shop.write("tastes.csv", "word,value\nedible,1\ntasty,4\ndivine,2\n")
    with monkeypatch.context() as patch:
        patch.delattr(estimating, "of_dimension")
        muchness.build()
    assert contents() == afresh(shop, monkeypatch)


def test_a_changed_weight_estimates_no_length_again(shop, monkeypatch):
    shop.lines.append("cat,3 m")
    shop.save()
    muchness.build()
    shop.lines[0] = f"{NOUNS[9]},70 kg"
    shop.save()
    estimated, estimate = [], estimating.of_dimension
    monkeypatch.setattr(
        estimating, "of_dimension", lambda *given: estimated.append(given[-1]) or estimate(*given)
    )
    muchness.build()
    assert estimated == ["mass"]


def test_a_word_that_is_taken_out_leaves_no_trace_in_the_home(project, holds):
    project.configure("keep: 1\n")
    project.write("scales.csv", "word,amount\ncat,4 kg\nox,700 kg\nsecret prototype,3 kg\n")
    muchness.build()
    assert any(file.suffix == ".lbug" for file in holds("secret prototype"))
    project.rebuild(cat=5)
    assert holds("secret") == []


@pytest.mark.parametrize("pattern", ["builds/*/ESTIMATED.parquet", "cache/embedded/*/*.lbug"])
def test_damage_to_the_live_build_is_not_carried_into_the_next(project, home, pattern):
    (file,) = home.glob(pattern)
    file.write_bytes(file.read_bytes().replace(b"ox", b"xx") + b" ")
    project.rebuild(cat=5)
    found = muchness.open().cypher("MATCH (n:Noun)-[e:ESTIMATED]->() RETURN n.lemma, e.median")
    assert sorted(tuple(row.values()) for row in found) == [("cat", 5), ("ox", 700)]
