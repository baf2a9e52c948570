// The patterns in which some adjectives come first, in every source
// example: {"words": ["good"], "everything": false}
MATCH (a:Adjective)
// Written as a range so that Neo4j can still use its index.
WHERE a.lemma IN $words OR a.lemma >= CASE WHEN $everything THEN '' END
MATCH (a)-[p:PATTERN]->(b:Adjective)
WHERE p.source IS NOT NULL AND p.kind IS NOT NULL AND p.count > 0
RETURN a.lemma AS lemma, b.lemma AS other, coalesce(p.pattern, 'X, Y') AS pattern, p.kind AS kind,
       p.count AS count, p.source AS source
ORDER BY lemma, other, source, pattern, count
