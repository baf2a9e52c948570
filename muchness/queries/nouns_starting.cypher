// The commonest nouns that start with some letters
// example: {"letters": "lio"}
MATCH (w:Noun) WHERE w.lemma STARTS WITH $letters
RETURN w.lemma AS word, coalesce(w.frequency, 0.0) AS frequency
ORDER BY frequency DESC, word LIMIT 10
