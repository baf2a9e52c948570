"""A user's IS_A edge on the server reaches senses, at `infer` and at the next build."""

import muchness
from muchness.builds import deriving
from muchness.graphmodel.schema import Dimension, IsA, Means, Observed, Sense, Source
from muchness.graphmodel.tables import Tables
from muchness.inference import derive
from muchness.stores.neo4j import publishing
from muchness.stores.neo4j.evidence import user_evidence

DOG = [
    Source("zoo", "measured"),
    Dimension("mass", "kg"),
    Sense("dog.n.01", "dog", "a pet", "animal", frequency=5.0, source="zoo"),
    Means("dog", "dog.n.01", "Noun", 1, 1.0, "zoo"),
    Observed("dog.n.01", "mass", "", 20.0, "zoo", "measured", "dogs", 50),
]
PLACE = "MATCH (s:Sense {id: 'dog.n.01'}) CREATE (:Noun {lemma: 'zorkie'})-[:IS_A]->(s)"


def test_infer_gives_a_users_noun_the_amounts_of_the_sense_that_it_is_put_under(database):
    graph = deriving.with_derived(Tables.merge([Tables.of(DOG)]))
    publishing.publish_tables(database, graph, "one")
    database.write(PLACE)
    assert IsA("zorkie", "dog.n.01", "neo4j", "Noun", "Sense") in user_evidence(database.address)
    publishing.infer(database.address, derive)
    with muchness.open(database.address) as kb:
        assert 10 < kb.quantity("zorkie", "mass").median < 40


def test_a_build_takes_in_an_edge_to_a_users_own_sense_and_does_not_copy_it_back(project, database):
    muchness.build(**project.options)
    database.write("CREATE (:Noun {lemma: 'zorkie'})-[:IS_A]->(:Sense {id: 'pet', name: 'mine'})")
    muchness.build()
    placed = "MATCH (n:Noun)-[:IS_A]->(s:Sense) RETURN n.lemma AS word, s.id AS sense"
    for store in (None, database.address):
        with muchness.open(store) as kb:
            assert kb.cypher(placed) == [{"word": "zorkie", "sense": "pet"}]
    assert database.read("MATCH (s:Sense {id: 'pet'}) RETURN s.name AS n", {}) == [{"n": "mine"}]
