// The classifier's weight for each adverb, the strongest intensifier first
MATCH (r:Adverb)
WHERE r.weight IS NOT NULL
RETURN r.lemma AS adverb, r.weight AS weight, r.reverse_weight AS reverse_weight
ORDER BY weight DESC, adverb
