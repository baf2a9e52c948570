// The words that an adjective may entail
// example: {"word": "huge"}
// indexed
MATCH (a:Adjective {lemma: $word})-[e:ENTAILS]->(b:Adjective)
WHERE e.odds IS NOT NULL
RETURN a.lemma AS lemma, b.lemma AS other, e.odds AS odds, coalesce(e.source, 'user') AS source
ORDER BY lemma, other, source, odds
