// JJGRAPH: every paraphrase that came from PPDB
MATCH (a:Adjective)-[p:PARAPHRASE]->(b:Adjective), (s:Source {kind: 'ppdb'})
WHERE s.name = p.source
RETURN a.lemma AS start, p.adverb AS adverb, b.lemma AS target
ORDER BY start, target, adverb
