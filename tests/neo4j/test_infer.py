"""Inference on the server, over one corner of the default build."""

import pytest

from muchness.builds import deriving
from muchness.graphmodel import schema
from muchness.graphmodel.folder import BuildFolder
from muchness.graphmodel.tables import Tables
from muchness.inference import derive
from muchness.stores.neo4j import publishing
from muchness.stores.neo4j.publishing import publish_tables

ORIGINS = "MATCH ()-[r]->() WHERE r.origin IS NOT NULL RETURN DISTINCT r.origin AS origin"
RUNGS = """MATCH (:Adjective {lemma: 'zorching'})-[new:ON_SCALE]->(s)
    MATCH (:Adjective {lemma: 'scalding'})-[old:ON_SCALE]->(s)
    RETURN DISTINCT new.rank > old.rank AS above, new.origin AS origin"""


@pytest.fixture(scope="module")
def corner(kb, default_home):
    """The qualities that hold scalding, with their words, and what a build derives from them."""
    whole = BuildFolder(default_home / "builds" / kb.status().id).tables()
    memberships = list(whole.rows(schema.Expresses))
    qualities = {row.end for row in memberships if row.start == "scalding"}
    edges = [row for row in memberships if row.end in qualities]
    words = {row.start for row in edges}
    rows = [
        *edges,
        *(row for row in whole.rows(schema.Rated) if row.start in words),
        *(row for row in whole.rows(schema.Scored) if row.start in words),
        *(row for row in whole.rows(schema.Adjective) if row.lemma in words),
        *(row for row in whole.rows(schema.Quality) if row.id in qualities),
        *whole.rows(schema.Source),
        *whole.rows(schema.Parameter),
    ]
    return deriving.with_derived(Tables.merge([Tables.of(rows)]))


def test_infer_on_untouched_evidence_agrees_with_the_build(corner, database):
    publish_tables(database, corner, "one")
    version, inferred = database.version(), publishing.infer(database.address, derive)
    assert (inferred.id, inferred.written, inferred.removed) == ("one", 0, 0)
    assert database.read(ORIGINS, {}) == [{"origin": "infer"}]
    assert database.version() != version


def test_infer_takes_in_a_users_evidence_and_publish_undoes_it(corner, database, run):
    publish_tables(database, corner, "one")
    database.write(
        """MATCH (a:Adjective {lemma: 'scalding'})
        CREATE (a)-[:PARAPHRASE {adverb: 'very'}]->(:Adjective {lemma: 'zorching'})"""
    )
    before = database.content()
    inferred = run("infer", "--store", database.address)
    assert inferred.returncode == 0, inferred.stderr
    assert database.read(RUNGS, {}) == [{"above": True, "origin": "infer"}]
    publish_tables(database, corner, "one")
    assert database.content() == before
