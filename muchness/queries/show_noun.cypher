// How much a thing is
// example: {"word": "car"}
MATCH (n:Noun {lemma: $word})-[estimate:ESTIMATED]->(d:Dimension)
WHERE estimate.aspect = ''
RETURN n, estimate, d
ORDER BY d.name
