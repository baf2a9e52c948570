// The patterns that come from no public source
// indexed
OPTIONAL MATCH (s:Source) WHERE s.kind <> 'user'
WITH coalesce(collect(s.name), ['']) AS public
MATCH (a:Adjective)-[p:PATTERN]->(b:Adjective)
WHERE NOT coalesce(p.source, 'user') IN public AND coalesce(p.source, 'user') <> ''
RETURN a.lemma AS first, coalesce(p.kind, 'weak-strong') AS kind, b.lemma AS second,
       coalesce(p.source, 'user') AS source
ORDER BY first, second, source, kind
