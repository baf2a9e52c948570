// The orders that users gave: corrections, and ladder edges drawn on the server
// indexed
MATCH (a:Adjective)-[s:STATED]->(b:Adjective)
RETURN a.lemma AS first, coalesce(s.relation, '<') AS relation, b.lemma AS second,
       coalesce(s.source, 'user') AS source
UNION
MATCH (a:Adjective)-[w:WEAKER_THAN]->(b:Adjective)
WHERE w.origin IS NULL
RETURN a.lemma AS first, '<' AS relation, b.lemma AS second, 'user' AS source
