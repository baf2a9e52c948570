// The histograms of one verb
// example: {"word": "run"}
MATCH (:Verb {lemma: $word})-[:HAS_HISTOGRAM]->(h:Histogram)
RETURN h AS histogram
