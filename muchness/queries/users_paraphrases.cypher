// The paraphrases that come from no public source
// indexed
OPTIONAL MATCH (s:Source) WHERE s.kind <> 'user'
WITH coalesce(collect(s.name), ['']) AS public
MATCH (a:Adjective)-[p:PARAPHRASE]->(b:Adjective)
WHERE NOT coalesce(p.source, 'user') IN public AND coalesce(p.source, 'user') <> ''
RETURN a.lemma AS first, coalesce(p.adverb, 'very') AS adverb, b.lemma AS second,
       coalesce(p.source, 'user') AS source
ORDER BY first, second, source, adverb
