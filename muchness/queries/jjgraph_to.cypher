// The adjectives that JJGRAPH intensifies into this one
// example: {"word": "hot"}
MATCH (a:Adjective)-[p:PARAPHRASE]->(:Adjective {lemma: $word}), (s:Source {kind: 'ppdb'})
WHERE s.name = p.source
RETURN DISTINCT a.lemma AS start
ORDER BY start
