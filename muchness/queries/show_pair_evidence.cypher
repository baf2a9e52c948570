// Evidence for a pair
// example: {"words": ["good", "great"]}
MATCH (a:Adjective)-[evidence:PARAPHRASE]->(b:Adjective)
WHERE a.lemma IN $words AND b.lemma IN $words AND a.lemma <> b.lemma
RETURN evidence.source AS source, evidence.adverb + ' ' + a.lemma + ' = ' + b.lemma AS says, 1.0 AS amount
UNION ALL
MATCH (a:Adjective)-[evidence:PATTERN]->(b:Adjective)
WHERE a.lemma IN $words AND b.lemma IN $words
RETURN evidence.source AS source, a.lemma + ', ' + b.lemma + ': ' + evidence.pattern AS says, 1.0 * evidence.count AS amount
UNION ALL
MATCH (a:Adjective)-[evidence:RATED]->(s:Source)
WHERE a.lemma IN $words
RETURN s.name AS source, a.lemma + ' is rated' AS says, evidence.value AS amount
