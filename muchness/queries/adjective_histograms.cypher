// The histograms of one adjective
// example: {"word": "fast"}
MATCH (:Adjective {lemma: $word})-[:HAS_HISTOGRAM]->(h:Histogram)
WHERE h.median IS NOT NULL
RETURN h AS histogram
ORDER BY h.id
