// Adverbs by weight
MATCH (r:Adverb)
WHERE r.weight IS NOT NULL
RETURN r.lemma AS adverb, r.weight AS weight
ORDER BY weight DESC, adverb
LIMIT 25
