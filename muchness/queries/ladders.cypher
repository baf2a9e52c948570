// Every scale that holds an adjective, rung by rung, that of its everyday sense first
// example: {"word": "hot"}
// indexed
MATCH (:Adjective {lemma: $word})-[own:ON_SCALE]->(s:Scale)
WITH s, min(coalesce(own.sense, 1)) AS sense
MATCH (a:Adjective)-[o:ON_SCALE]->(s)
WHERE o.rank IS NOT NULL
RETURN s.id AS id, s.name AS name, s.attribute AS attribute, s.confidence AS confidence,
       sense, o.rank AS rank, a.lemma AS lemma, a.frequency AS frequency, a.flag AS flag,
       o.minor AS minor
ORDER BY sense, id, rank, lemma
