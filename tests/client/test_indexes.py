"""A large build's indexes give the rows that Cypher gives."""

import random

import pytest

import muchness
from muchness import queries
from muchness.config import sources
from muchness.queries import Reader
from muchness.stores import row_indexes

INDEXED = [name for name in queries.names() if queries.named(name).is_indexed]


@pytest.mark.parametrize("name", INDEXED)
def test_an_index_has_the_rows_of_its_query(name, kb):
    query, reader = queries.named(name), kb._current().reader
    plain = Reader(reader.store)
    assert name in reader.indexes

    def same(one, other):
        if "ORDER BY" in query.cypher:
            return one == other
        return len(one) == len(other) and all(row in other for row in one)

    assert same(reader.rows(name, **query.example), plain.rows(name, **query.example))
    for parameter in query.example:
        held = sorted(reader.indexes[name].keys())
        keys = [*random.Random(0).sample(held, min(12, len(held))), "zzz\0'"]
        batched = plain.each(name, keys)
        for key in keys:
            rows = plain.rows(name, **{parameter: key})
            assert same(reader.rows(name, **{parameter: key}), rows)
            assert same(batched.get(key, []), rows)


@pytest.fixture
def build(home, tmp_path, monkeypatch):
    """Builds a dog of some mass, with an index for just its estimates and its frequency."""
    monkeypatch.setattr(row_indexes, "LEAST_ROWS", 0)
    wanted, kept = row_indexes._wanted, ("attributed_histogram", "adjective_frequency")
    monkeypatch.setattr(
        row_indexes, "_wanted", lambda manifest: (w for w in wanted(manifest) if w[0].name in kept)
    )
    (tmp_path / "muchness.yaml").write_text("measurements: pets.csv\nlexicons: heat.csv\nkeep: 1\n")
    (tmp_path / "heat.csv").write_text("word,value\nwarm,1\nhot,2\n")

    def make(mass):
        (tmp_path / "pets.csv").write_text(f"word,amount\ndog,{mass} kg\n")
        muchness.build(tmp_path / "muchness.yaml", drop_source=[s.name for s in sources.declared()])
        return set(row_indexes.folder().glob(f"*/{row_indexes.FILE}"))

    return make


def test_a_rebuild_makes_only_the_indexes_that_its_change_reaches_and_drops_the_old(build):
    before, after = build(10), build(20)
    assert len(before) == len(after) == 2 and len(before & after) == 1
    with muchness.open() as kb:
        assert kb.quantity("dog", "mass").histogram == [(20, 1)]


def test_a_damaged_index_is_made_again(build):
    for file in build(17):
        file.write_bytes(file.read_bytes().replace(b"17:1", b"71:1"))
    with muchness.open() as kb:
        assert kb.quantity("dog", "mass").histogram == [(17, 1)]
