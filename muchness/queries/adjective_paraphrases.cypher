// What some adjectives mean after an adverb, in every source
// example: {"words": ["hot"], "everything": false}
MATCH (a:Adjective)
// Written as a range so that Neo4j can still use its index.
WHERE a.lemma IN $words OR a.lemma >= CASE WHEN $everything THEN '' END
MATCH (a)-[p:PARAPHRASE]->(b:Adjective)
WHERE p.source IS NOT NULL AND p.adverb IS NOT NULL
RETURN a.lemma AS lemma, b.lemma AS other, p.adverb AS adverb, p.source AS source
ORDER BY lemma, other, source, adverb
