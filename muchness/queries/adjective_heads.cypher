// The measured nouns that an adjective modifies, in each dimension
// example: {"word": "fast"}
// indexed
MATCH (:Adjective {lemma: $word})-[:HAS_HISTOGRAM]->(h:Histogram)
WHERE h.head <> ''
RETURN DISTINCT h.dimension AS dimension, h.head AS head
ORDER BY dimension, head
