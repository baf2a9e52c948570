// The antonyms of an adjective
// example: {"word": "hot"}
// indexed
MATCH (a:Adjective {lemma: $word})-[o:OPPOSITE_OF]->(b:Adjective)
RETURN a.lemma AS lemma, b.lemma AS other, coalesce(o.source, 'user') AS source
ORDER BY lemma, other, source
