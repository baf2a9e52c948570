// Every scale that holds an adjective, rung by rung
// example: {"word": "hot"}
MATCH (:Adjective {lemma: $word})-[:ON_SCALE]->(s:Scale)
WITH DISTINCT s
MATCH (a:Adjective)-[o:ON_SCALE]->(s)
WHERE o.rank IS NOT NULL
RETURN s.id AS id, s.name AS name, s.attribute AS attribute, s.confidence AS confidence,
       o.rank AS rank, a.lemma AS lemma, a.frequency AS frequency
ORDER BY id, rank, lemma
