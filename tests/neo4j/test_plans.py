"""Lookups start from an index, whatever Neo4j believes about the graph."""

import pytest

from muchness import queries
from muchness.graphmodel import schema
from muchness.queries import Reader, keyed

KEYS = {"word", "words", "id", "ids"}
LOOKUPS = [name for name in queries.names() if KEYS & {*queries.named(name).example}]
WORDS = [kind(f"w{n}") for n in range(300) for kind in (schema.Noun, schema.Adjective, schema.Verb)]


def operators(plan):
    yield plan["operatorType"]
    for child in plan.get("children", []):
        yield from operators(child)


@pytest.fixture(scope="module")
def misleading(connected):
    """Many words and nothing else: a scan of any other label or edge seems to cost nothing."""
    connected.empty()
    connected.publish(WORDS)
    return connected


@pytest.mark.parametrize("name", LOOKUPS)
def test_a_lookup_uses_an_index_and_scans_nothing(name, misleading, monkeypatch):
    def planned(cypher, parameters):
        with misleading.session() as session:
            plan = session.run(f"CYPHER replan=force EXPLAIN {cypher}", parameters).consume().plan
        return list(operators(plan))

    monkeypatch.setattr(misleading, "read", planned)
    query = queries.named(name)
    used = Reader(misleading).rows(name, **query.example)
    if query.is_indexed:
        used += Reader(misleading).read(keyed.for_many(query.cypher), {"keys": ["w1", "w2"]})
    assert any("IndexSeek" in operator for operator in used)
    assert not [operator for operator in used if "Scan" in operator]
