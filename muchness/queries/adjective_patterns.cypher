// The patterns in which an adjective comes first, in every source
// example: {"word": "good"}
// indexed
MATCH (a:Adjective {lemma: $word})-[p:PATTERN]->(b:Adjective)
WHERE p.source IS NOT NULL AND p.kind IS NOT NULL AND p.count > 0
RETURN a.lemma AS lemma, b.lemma AS other, coalesce(p.pattern, 'X, Y') AS pattern, p.kind AS kind,
       p.count AS count, p.source AS source
ORDER BY lemma, other, source, pattern, count
