// What every lexicon says of an adjective
// example: {"word": "good"}
// indexed
MATCH (a:Adjective {lemma: $word})-[r:RATED]->(s:Source)
WHERE r.value IS NOT NULL AND s.name IS NOT NULL
RETURN a.lemma AS lemma, s.name AS source, coalesce(s.kind, 'user') AS kind, r.value AS value
ORDER BY lemma, source, value
