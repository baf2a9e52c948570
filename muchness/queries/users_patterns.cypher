// The patterns that come from none of the given sources
// example: {"others": ["starter", "web1t"]}
MATCH (a:Adjective)-[p:PATTERN]->(b:Adjective)
WHERE NOT coalesce(p.source, 'user') IN $others
RETURN a.lemma AS first, coalesce(p.kind, 'weak-strong') AS kind, b.lemma AS second,
       coalesce(p.source, 'user') AS source
ORDER BY first, second, source, kind
