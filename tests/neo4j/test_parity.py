"""Part of the default build gives the same rows and the same answers on both stores."""

import json
import re
import statistics
from dataclasses import asdict, replace
from functools import reduce
from operator import or_

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pytest
from fastapi.testclient import TestClient

import muchness
from muchness import queries
from muchness.client import Client
from muchness.english.sensitive import is_offensive
from muchness.graphmodel import schema
from muchness.graphmodel.folder import BuildFolder
from muchness.graphmodel.tables import Tables
from muchness.stores.neo4j import publishing
from muchness.web.app import create_app

QUESTIONS = [
    ("rank", (["superb", "okay", "good", "zzyzx"],), {}),
    *(
        ("rank", (["hot", "warm", "scalding", "good", "great"],), {"method": method})
        for method in ("paraphrase", "pattern", "lexicon", "lexicon+paraphrase")
    ),
    ("compare", ("warm", "hot"), {}),
    ("compare", ("warm", "scalding"), {"method": "paraphrase"}),
    ("compare", ("hott", "warm"), {}),
    ("compare", ("elephant", "dog", "mass"), {}),
    ("compare", ("car", "house", "length"), {"method": "sentence"}),
    ("compare", ("fast", "slow", "speed"), {}),
    ("quantity", ("car",), {}),
    ("quantity", ("lion", "mass"), {}),
    ("quantity", ("elefant", "mass"), {}),
    ("check", ("dog", "900 kg"), {}),
    ("answer", ("Was it good?", "It was superb."), {}),
    ("scales", ("hot",), {}),
    ("stronger", ("good",), {}),
    ("ask", ("How heavy is a lion?",), {}),
    ("ask", ("horse vs dog vs elephant",), {}),
    ("like", ("200 kg",), {}),
    ("like", ("7:30 am",), {}),
    ("describe", ("45 °C", "water"), {}),
]
# Each of the kit's questions, with the words that common sense expects, and some that it does not.
COMMON_SENSE = {
    "show_heavier_mammals": (["whale", "elephant", "giraffe"], ["dog", "horse", "shark"]),
    "show_fastest_animals": (["falcon", "cheetah"], ["snail", "feather", "plumage", "car"]),
    "show_what_fits": (["key", "watch"], ["piano", "bicycle", "car"]),
    "show_dearest_foods": (["lobster"], ["potato", "car"]),
    "show_meal_times": (["breakfast", "lunch", "dinner"], []),
    "show_words_between": (["hot"], ["warm", "lukewarm", "cold"]),
    "show_strongest_adverbs": (["extremely"], ["slightly", "somewhat", "well", "almost"]),
}


def thinned(whole):
    """The commonest words, and those that the queries name, their senses, and their edges."""
    examples = [queries.named(name).example for name in queries.names()]
    named = pa.array(re.findall(r"[a-z]+", repr([QUESTIONS, examples, COMMON_SENSE])))
    tables = {node: whole[node] for node in schema.NODES}
    for word in (schema.Adjective, schema.Noun):
        tables[word] = whole[word].filter(
            pc.field("lemma").isin(named) | (pc.field("frequency") > 4)
        )
    tables[schema.Histogram] = whole[schema.Histogram].filter(
        pc.field("word").isin(named) & (pc.field("pos") != "verb") | (pc.field("word") == "run")
    )
    senses = whole[schema.Means].filter(pc.field("start").isin(named))["end"].combine_chunks()
    above = senses
    while len(above := whole[schema.IsA].filter(pc.field("start").isin(above))["end"].unique()):
        senses = pa.concat_arrays([senses, above])
    tables[schema.Sense] = whole[schema.Sense].filter(pc.field("id").isin(senses))
    keys = {schema.name_of(node): table.column(0) for node, table in tables.items()}

    def is_kept(end, labels):
        tests = [pc.field(end).isin(keys[label].combine_chunks()) for label in labels]
        if len(labels) > 1:
            tests = [
                t & (pc.field(f"{end}_label") == n) for t, n in zip(tests, labels, strict=True)
            ]
        return reduce(or_, tests)

    for edge in schema.EDGES:
        kept = is_kept("start", edge.starts) & is_kept("end", edge.ends)
        tables[edge] = whole[edge].filter(kept)
    return Tables(tables)


@pytest.fixture(scope="module")
def folder(kb, default_home, tmp_path_factory):
    whole = BuildFolder(default_home / "builds" / kb.status().id)
    thin = BuildFolder(tmp_path_factory.mktemp("parity") / "thinned")
    thin.write(thinned(whole.tables()), whole.manifest)
    return thin


@pytest.fixture(scope="module")
def local(folder):
    with Client(folder) as client:
        yield client


@pytest.fixture(scope="module")
def remote(connected, own, folder):
    """A client that has only the server's address."""
    connected.empty()
    publishing.publish(folder, own.uri, password=own.password)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NEO4J_PASSWORD", own.password)
        client = muchness.open(own.uri)
    with client:
        yield client


@pytest.mark.parametrize("name", queries.names())
def test_a_catalogue_query_gives_the_same_rows(name, local, remote):
    here, there = local.query(name), remote.query(name)
    if "ORDER BY" not in queries.named(name).cypher:
        here, there = (
            sorted(json.dumps(r, sort_keys=True) for r in rows) for rows in (here, there)
        )
    assert len(here) == len(there)
    assert (
        next((pair for pair in zip(here, there, strict=True) if pair[0] != pair[1]), None) is None
    )


@pytest.mark.parametrize(("method", "arguments", "options"), QUESTIONS, ids=repr)
def test_the_client_gives_the_same_answer(method, arguments, options, local, remote):
    assert getattr(remote, method)(*arguments, **options) == getattr(local, method)(
        *arguments, **options
    )


@pytest.fixture(params=["kb", "remote"])
def either(request, kb):
    """The whole default build, and its thinned copy on the server."""
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("name", COMMON_SENSE)
def test_a_question_of_the_kit_has_the_rows_that_common_sense_expects(name, either, kb):
    expected, absurd = COMMON_SENSE[name]
    words = [next(iter(row.values())).partition(" (")[0] for row in either.query(name)]
    assert set(expected) <= set(words)
    assert not any(map(is_offensive, words))
    if either is kb or "LIMIT" not in queries.named(name).cypher:  # Few words make all the top.
        assert not set(absurd) & set(words)


def test_meals_come_in_the_order_of_the_day(either):
    hours = {r["meal"].split()[0]: r["seconds"] / 3600 for r in either.query("show_meal_times")}
    assert 6 < hours["breakfast"] < 10 < hours["lunch"] < 15 < hours["dinner"] < 21


def test_a_horses_weight_is_explained_by_sources_that_give_a_horses_weight(either):
    rows = either.query("show_why")
    assert len({row["kind"] for row in rows}) > 1
    assert all(row["says"] and row["mentions"] for row in rows)
    assert 300 < statistics.median(row["amount"] for row in rows) < 700


def test_a_histograms_bins_are_numbers(either):
    speeds = [row["amount"] for row in either.query("show_bins") for _ in range(row["mentions"])]
    assert 10 < statistics.median(speeds) < 70  # A car's, in metres a second.


@pytest.mark.parametrize("text", ["How heavy is a lion?", "warm", "dog 900 kg", "200 kg", "eh?"])
def test_the_explorer_shows_the_same_page(text, local, remote):
    here, there = (
        TestClient(create_app(client), base_url="http://localhost").get("/", params={"q": text})
        for client in (local, remote)
    )
    assert here.status_code == 200 and here.text == there.text


def test_status_differs_only_in_the_store(local, remote):
    here, there = (replace(client.status(), store="", missing={}) for client in (local, remote))
    assert asdict(here) == asdict(there)


def queries_of(client, monkeypatch):
    store, asked = client._current().store, []
    read = store.read
    monkeypatch.setattr(store, "read", lambda *query: asked.append(query) or read(*query))
    return asked


def test_a_catalogues_lookups_are_batched(local, remote, monkeypatch):
    weighed = "MATCH (n:Noun)-[:ESTIMATED]->(:Dimension {name: 'mass'}) RETURN n.lemma AS word"
    words = [row["word"] for row in local.cypher(weighed)]
    table = pd.DataFrame({"title": [f"Acme X{n} {w}" for n, w in enumerate(words)], "kg": 2})
    asked = queries_of(remote, monkeypatch)
    checked = remote.check_table(table)
    assert checked.equals(local.check_table(table)) and checked.matched.nunique() > 15
    assert len(asked) < 30


def test_the_scales_of_many_words_are_batched(local, remote, monkeypatch):
    words = [row["word"] for row in local.cypher("MATCH (a:Adjective) RETURN a.lemma AS word")]
    asked = queries_of(remote, monkeypatch)
    found = remote.scales_of([*words[::2], "hot", "zzyzx"])
    assert found["hot"] == local.scales("hot") and len(found) > 100 and "zzyzx" not in found
    assert len(asked) < 60
