// The histograms of one noun
// example: {"word": "lion"}
MATCH (:Noun {lemma: $word})-[:HAS_HISTOGRAM]->(h:Histogram)
RETURN h AS histogram
