// The paraphrases that come from none of the given sources
// example: {"others": ["jjgraph", "wordnet"]}
MATCH (a:Adjective)-[p:PARAPHRASE]->(b:Adjective)
WHERE NOT coalesce(p.source, 'user') IN $others
RETURN a.lemma AS first, coalesce(p.adverb, 'very') AS adverb, b.lemma AS second,
       coalesce(p.source, 'user') AS source
ORDER BY first, second, source, adverb
