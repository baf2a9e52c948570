// Rungs as a table
// example: {"word": "tiny"}
MATCH (:Adjective {lemma: $word})-[:ON_SCALE]->(s:Scale)
WITH s
MATCH (s)<-[place:ON_SCALE]-(a:Adjective)
WHERE (a.flag IS NULL AND place.minor IS NULL) OR a.lemma = $word
RETURN s.name AS scale, place.rank AS rung, a.lemma AS adjective
ORDER BY scale, rung, adjective
