// The standard scores that models and norms give an adjective
// example: {"word": "superb"}
// indexed
MATCH (a:Adjective {lemma: $word})-[r:SCORED]->(s:Source)
WHERE r.value IS NOT NULL AND r.feature IS NOT NULL AND s.name IS NOT NULL
RETURN a.lemma AS lemma, s.name AS source, r.feature AS feature, r.value AS value
ORDER BY lemma, feature, source, value
