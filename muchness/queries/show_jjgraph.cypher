// JJGRAPH, as in Figure 3
// example: {"words": ["cold", "chilly", "freezing", "frigid", "icy"]}
MATCH (a:Adjective)-[paraphrase:PARAPHRASE]->(b:Adjective)
WHERE a.lemma IN $words AND b.lemma IN $words AND a.lemma <> b.lemma
RETURN a, paraphrase, b
ORDER BY a.lemma, b.lemma, paraphrase.adverb, paraphrase.source
