// What text says of a noun
// example: {"word": "car"}
MATCH (n:Noun {lemma: $word})-[has:HAS_HISTOGRAM]->(h:Histogram)-[measures:IN_DIMENSION]->(d:Dimension)
WHERE h.context = 'attributed' AND h.head = '' AND h.aspect = ''
RETURN n, has, h, measures, d
ORDER BY h.id
