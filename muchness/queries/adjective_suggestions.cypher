// The words that a language model's lists put above an adjective
// example: {"word": "warm"}
// indexed
MATCH (a:Adjective {lemma: $word})-[s:SUGGESTED]->(b:Adjective)
WHERE s.odds IS NOT NULL
RETURN a.lemma AS lemma, b.lemma AS other, s.odds AS odds, coalesce(s.stronger, 0.0) AS stronger,
       coalesce(s.milder, 0.0) AS milder, coalesce(s.source, 'user') AS source
ORDER BY lemma, other, source, odds
