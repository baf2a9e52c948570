// The antonyms of some adjectives
// example: {"words": ["hot"], "everything": false}
MATCH (a:Adjective)
WHERE $everything OR a.lemma IN $words
MATCH (a)-[o:OPPOSITE_OF]->(b:Adjective)
RETURN a.lemma AS lemma, b.lemma AS other, coalesce(o.source, 'user') AS source
ORDER BY lemma, other, source
