// The histograms of one noun
// example: {"word": "lion"}
MATCH (:Noun {lemma: $word})-[:HAS_HISTOGRAM]->(h:Histogram)
WHERE h.median IS NOT NULL
RETURN h AS histogram
ORDER BY h.id
