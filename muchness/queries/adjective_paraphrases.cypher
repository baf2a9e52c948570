// What some adjectives mean after an adverb, in every source
// example: {"words": ["hot"], "everything": false}
MATCH (a:Adjective)
WHERE $everything OR a.lemma IN $words
MATCH (a)-[p:PARAPHRASE]->(b:Adjective)
WHERE p.source IS NOT NULL AND p.adverb IS NOT NULL
RETURN a.lemma AS lemma, b.lemma AS other, p.adverb AS adverb, p.source AS source
ORDER BY lemma, other, source, adverb
