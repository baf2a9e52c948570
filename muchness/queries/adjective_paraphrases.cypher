// What an adjective means after an adverb, in every source
// example: {"word": "hot"}
// indexed
MATCH (a:Adjective {lemma: $word})-[p:PARAPHRASE]->(b:Adjective)
WHERE p.source IS NOT NULL AND p.adverb IS NOT NULL
RETURN a.lemma AS lemma, b.lemma AS other, p.adverb AS adverb, p.source AS source
ORDER BY lemma, other, source, adverb
