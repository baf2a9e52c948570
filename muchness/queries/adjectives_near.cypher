// The adjectives that a language model's lists put above or below one
// example: {"word": "good"}
MATCH (a:Adjective {lemma: $word})-[:SUGGESTED]-(b:Adjective)
WHERE b.lemma <> $word
RETURN DISTINCT b.lemma AS lemma
ORDER BY lemma
