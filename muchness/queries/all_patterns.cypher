// How often each pair of adjectives fills each kind of pattern
MATCH (a:Adjective)-[p:PATTERN]->(b:Adjective)
RETURN a.lemma AS first, b.lemma AS second, p.kind AS kind, sum(p.count) AS count
ORDER BY first, second, kind
