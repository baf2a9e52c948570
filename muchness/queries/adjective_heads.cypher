// The nouns that an adjective modifies near a measurement of one dimension
// example: {"word": "hot", "dimension": "temperature"}
MATCH (:Adjective {lemma: $word})-[:HAS_HISTOGRAM]->(h:Histogram)
WHERE h.dimension = $dimension AND h.head <> ''
RETURN DISTINCT h.head AS head
ORDER BY head
