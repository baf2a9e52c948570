// The antonyms of some adjectives
// example: {"words": ["hot"]}
UNWIND $words AS word
MATCH (a:Adjective {lemma: word})-[o:OPPOSITE_OF]->(b:Adjective)
RETURN a.lemma AS lemma, b.lemma AS other, coalesce(o.source, 'user') AS source
ORDER BY lemma, other, source
