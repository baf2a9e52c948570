"""The default build gives the same rows and the same answers on both stores."""

import json
from dataclasses import asdict, replace

import pytest

import muchness
from muchness import queries
from muchness.builds import neo4j
from muchness.graphmodel.folder import BuildFolder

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
]


@pytest.fixture(scope="module")
def remote(connected, own, kb, default_home):
    """A client that has only the server's address."""
    connected.empty()
    neo4j.publish(
        BuildFolder(default_home / "builds" / kb.status().id), own.uri, password=own.password
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NEO4J_PASSWORD", own.password)
        client = muchness.open(own.uri)
    with client:
        yield client


@pytest.mark.parametrize("name", queries.names())
def test_a_catalogue_query_gives_the_same_rows(name, kb, remote):
    here, there = kb.query(name), remote.query(name)
    if "ORDER BY" not in queries.named(name).cypher:
        here, there = (
            sorted(json.dumps(r, sort_keys=True) for r in rows) for rows in (here, there)
        )
    assert len(here) == len(there)
    assert (
        next((pair for pair in zip(here, there, strict=True) if pair[0] != pair[1]), None) is None
    )


@pytest.mark.parametrize(("method", "arguments", "options"), QUESTIONS, ids=repr)
def test_the_client_gives_the_same_answer(method, arguments, options, kb, remote):
    assert getattr(remote, method)(*arguments, **options) == getattr(kb, method)(
        *arguments, **options
    )


def test_status_differs_only_in_the_store(kb, remote):
    here, there = (replace(client.status(), store="", missing={}) for client in (kb, remote))
    assert asdict(here) == asdict(there)


def operators(plan):
    yield plan["operatorType"]
    for child in plan.get("children", []):
        yield from operators(child)


LOOKUPS = [name for name in queries.names() if {"word", "words"} & {*queries.named(name).example}]


@pytest.mark.parametrize("name", LOOKUPS)
def test_a_lookup_uses_an_index_and_scans_no_words(name, remote, connected):
    query = queries.named(name)
    with connected.session() as session:
        plan = session.run(f"EXPLAIN {query.cypher}", query.example).consume().plan
    assert any("IndexSeek" in operator for operator in operators(plan))
    assert not [operator for operator in operators(plan) if "Scan" in operator]
