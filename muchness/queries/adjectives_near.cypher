// The common adjectives that are used like one, and so were compared with it by a language model
// example: {"word": "good"}
MATCH (a:Adjective {lemma: $word})-[:PREFERRED]-(b:Adjective)
WHERE b.lemma <> $word
RETURN DISTINCT b.lemma AS lemma
ORDER BY lemma
