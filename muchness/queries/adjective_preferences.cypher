// The words that a language model puts above some adjectives
// example: {"words": ["warm"], "everything": false}
MATCH (a:Adjective)
// Written as a range so that Neo4j can still use its index.
WHERE a.lemma IN $words OR a.lemma >= CASE WHEN $everything THEN '' END
MATCH (a)-[p:PREFERRED]->(b:Adjective)
WHERE p.odds IS NOT NULL
RETURN a.lemma AS lemma, b.lemma AS other, p.odds AS odds, coalesce(p.source, 'user') AS source
ORDER BY lemma, other, source, odds
