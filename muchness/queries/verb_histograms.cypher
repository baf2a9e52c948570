// The histograms of one verb
// example: {"word": "run"}
MATCH (:Verb {lemma: $word})-[:HAS_HISTOGRAM]->(h:Histogram)
WHERE h.median IS NOT NULL
RETURN h AS histogram
ORDER BY h.id
