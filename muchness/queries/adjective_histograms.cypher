// The histograms of one adjective
// example: {"word": "fast"}
MATCH (:Adjective {lemma: $word})-[:HAS_HISTOGRAM]->(h:Histogram)
RETURN h AS histogram
