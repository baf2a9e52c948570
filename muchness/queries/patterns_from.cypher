// The intensity patterns in which an adjective comes first
// example: {"word": "good"}
MATCH (a:Adjective {lemma: $word})-[p:PATTERN]->(b:Adjective)
RETURN a.lemma AS first, b.lemma AS second, p.pattern AS pattern, p.kind AS kind,
       p.count AS count, p.source AS source
ORDER BY second, pattern, source, count
