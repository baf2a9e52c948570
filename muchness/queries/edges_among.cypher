// The edges among some adjectives, in no order
// example: {"words": ["good", "great", "superb"]}
MATCH (a:Adjective)-[r:PARAPHRASE]->(b:Adjective)
WHERE a.lemma IN $words AND b.lemma IN $words
RETURN 'PARAPHRASE' AS type, a.lemma AS first, b.lemma AS second, r.adverb AS label, r.source AS source
UNION ALL
MATCH (a:Adjective)-[r:PATTERN]->(b:Adjective)
WHERE a.lemma IN $words AND b.lemma IN $words
RETURN 'PATTERN' AS type, a.lemma AS first, b.lemma AS second, r.pattern AS label, r.source AS source
UNION ALL
MATCH (a:Adjective)-[r:OPPOSITE_OF]->(b:Adjective)
WHERE a.lemma IN $words AND b.lemma IN $words
RETURN 'OPPOSITE_OF' AS type, a.lemma AS first, b.lemma AS second, '' AS label, r.source AS source
UNION ALL
MATCH (a:Adjective)-[r:WEAKER_THAN]->(b:Adjective)
WHERE a.lemma IN $words AND b.lemma IN $words
RETURN 'WEAKER_THAN' AS type, a.lemma AS first, b.lemma AS second, r.scale AS label, r.origin AS source
