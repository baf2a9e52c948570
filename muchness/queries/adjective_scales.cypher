// The scales that hold an adjective
// example: {"word": "hot"}
// indexed
MATCH (a:Adjective {lemma: $word})-[:ON_SCALE]->(s:Scale)
RETURN DISTINCT a.lemma AS lemma, s.id AS scale
ORDER BY lemma, scale
