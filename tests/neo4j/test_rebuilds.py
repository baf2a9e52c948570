"""Whole builds on both stores, with people reading and adding to the graph meanwhile."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import muchness
from muchness.builds import history
from muchness.graphmodel import live

RISING = [["mild"], ["warm"], ["hot"], ["scalding"]]
ADD_EVIDENCE = """MATCH (hot:Adjective {lemma: 'hot'})
    CREATE (hot)-[:STATED {relation: '<', source: 'neo4j'}]->(:Adjective {lemma: 'volcanic'})"""
SAVED = "MATCH (a)-[:WEAKER_THAN {origin: 'saved'}]->(b) RETURN a.lemma AS a, b.lemma AS b"
STATED = "MATCH (:Adjective)-[s:STATED]->(b:Adjective) RETURN b.lemma AS word, s.source AS source"


def test_four_readers_of_each_store_get_whole_answers_through_ten_rebuilds(project, database):
    editions, done = {muchness.build(**project.options).id: 0}, threading.Event()
    together = """MATCH (b:Build), (:Adjective)-[r:RATED]->(:Source)
        RETURN b.id AS id, min(r.value) AS least, count(*) AS n"""

    def read(store):
        seen = set()
        with muchness.open(store) as kb:
            while True:
                last = done.wait(0.25)
                if live.history()[0].id not in {build for build, *_ in seen}:
                    kb.refresh()
                order = kb.rank(["hot", "mild", "scalding", "warm"], method="lexicon").order
                assert order in (RISING, RISING[::-1])
                seen.add(tuple(kb.cypher(together)[0].values()))
                if last:
                    return seen, kb.status().id

    with ThreadPoolExecutor(8) as pool:
        readers = [pool.submit(read, store) for store in [None, database.address] * 4]
        try:
            for edition in range(1, 11):
                project.edit(edition)
                editions[muchness.build().id] = edition
        finally:
            done.set()
    for seen, final in (reader.result() for reader in readers):
        assert len(seen) > 1
        assert seen <= {(build, 1 + edition / 100, 44) for build, edition in editions.items()}
        assert editions[final] == 10


def test_what_users_added_survives_a_rebuild_and_a_rollback(project, database, run):
    first = muchness.build(**project.options).id
    database.write(
        """MATCH (a:Adjective {lemma: 'filler1'})
        CREATE (:Note {text: 'mine'})-[:ABOUT]->(a)"""
    )
    database.write(ADD_EVIDENCE)
    for store in ([], ["--store", database.address]):
        saved = run("compare", "warm", "hot", "--method", "lexicon", "--save", *store)
        assert saved.returncode == 0, saved.stderr

    def check(build, retired):
        note = "MATCH (n:Note)-[:ABOUT]->(a) RETURN n.text AS text, a.retired AS retired"
        assert database.read(note, {}) == [{"text": "mine", "retired": retired}]
        assert database.read(STATED, {}) == [{"word": "volcanic", "source": "neo4j"}]
        for store in (None, database.address):
            with muchness.open(store) as kb:
                assert kb.status().id == build
                assert kb.cypher(SAVED) == [{"a": "warm", "b": "hot"}]

    project.edit(2, without=["filler1"])
    check(muchness.build().id, retired=True)
    assert history.rollback() == first
    check(first, retired=None)


def test_evidence_on_the_server_is_a_source_until_its_user_deletes_it(project, database):
    first = muchness.build(**project.options).id
    database.write(ADD_EVIDENCE)
    assert muchness.build().changed
    assert not muchness.build().changed
    for store in (None, database.address):
        with muchness.open(store) as kb:
            assert kb.cypher(STATED) == [{"word": "volcanic", "source": "neo4j"}]
            assert "neo4j" in [source.name for source in kb.status().sources]
            assert kb.compare("volcanic", "hot").relation == ">"
    database.write("MATCH ()-[s:STATED]->() DELETE s")
    assert muchness.build().id == first
    assert database.read(STATED, {}) == []


def test_an_unchanged_build_mends_a_server_that_lost_rows(project, database, content_of):
    muchness.build(**project.options)
    version = database.version()
    assert not muchness.build().changed
    assert database.version() == version
    database.write("MATCH (a:Adjective {lemma: 'hot'}) DETACH DELETE a")
    assert not muchness.build().changed
    assert database.content() == content_of(live.folder().tables())


def test_a_wrong_password_gives_one_message_and_changes_nothing(project, database, run, own, home):
    first = muchness.build(**project.options).id
    project.edit(1)
    refused = run("build", NEO4J_PASSWORD="not-the-password")
    assert refused.returncode == 1
    assert len(refused.stderr.splitlines()) == 1
    assert "refused the user name or password" in refused.stderr
    assert "not-the-password" not in refused.stderr
    assert live.folder().id == database.marker().build == first

    built = run("build", "--json")
    assert json.loads(built.stdout)["published"] == database.address
    assert own.password not in built.stdout + built.stderr
    files = [path for path in home.rglob("*") if path.is_file()]
    assert not [path for path in files if own.password.encode() in path.read_bytes()]
