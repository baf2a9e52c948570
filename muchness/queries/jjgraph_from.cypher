// The edges of JJGRAPH that leave an adjective
// example: {"word": "hot"}
MATCH (a:Adjective {lemma: $word})-[p:PARAPHRASE]->(b:Adjective), (s:Source {kind: 'ppdb'})
WHERE s.name = p.source
RETURN a.lemma AS start, p.adverb AS adverb, b.lemma AS target, p.source AS source
ORDER BY target, adverb, source
