// How often each source of patterns holds an adjective
// example: {"word": "good"}
MATCH (:Adjective {lemma: $word})-[c:COUNTED]->(s:Source)
RETURN s.name AS source, c.count AS count
ORDER BY source, count
