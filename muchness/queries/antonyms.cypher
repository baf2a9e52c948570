// An adjective's antonyms
// example: {"word": "fast"}
MATCH (:Adjective {lemma: $word})-[:OPPOSITE_OF]-(other:Adjective)
RETURN DISTINCT other.lemma AS word
ORDER BY word
