// The words that a language model puts above some adjectives
// example: {"words": ["warm"], "everything": false}
MATCH (a:Adjective)
WHERE $everything OR a.lemma IN $words
MATCH (a)-[p:PREFERRED]->(b:Adjective)
WHERE p.odds IS NOT NULL
RETURN a.lemma AS lemma, b.lemma AS other, p.odds AS odds, coalesce(p.source, 'user') AS source
ORDER BY lemma, other, source, odds
