// The adjectives of every quality
MATCH (a:Adjective)-[e:EXPRESSES]->(q:Quality)
RETURN a.lemma AS lemma, q.id AS quality, coalesce(e.sense, 1) AS sense, e.minor AS minor
ORDER BY lemma, sense, quality
