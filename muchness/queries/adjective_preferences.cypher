// The words that a language model puts above an adjective
// example: {"word": "warm"}
// indexed
MATCH (a:Adjective {lemma: $word})-[p:PREFERRED]->(b:Adjective)
WHERE p.odds IS NOT NULL
RETURN a.lemma AS lemma, b.lemma AS other, p.odds AS odds, coalesce(p.source, 'user') AS source
ORDER BY lemma, other, source, odds
