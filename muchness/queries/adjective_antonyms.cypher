// The antonyms of some adjectives
// example: {"words": ["hot"], "everything": false}
MATCH (a:Adjective)
// Written as a range so that Neo4j can still use its index.
WHERE a.lemma IN $words OR a.lemma >= CASE WHEN $everything THEN '' END
MATCH (a)-[o:OPPOSITE_OF]->(b:Adjective)
RETURN a.lemma AS lemma, b.lemma AS other, coalesce(o.source, 'user') AS source
ORDER BY lemma, other, source
