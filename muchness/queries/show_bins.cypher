// A histogram's bins as numbers
// example: {"word": "car", "dimension": "speed"}
MATCH (:Noun {lemma: $word})-[:HAS_HISTOGRAM]->(h:Histogram)-[:IN_DIMENSION]->(d:Dimension {name: $dimension})
WHERE h.context = 'attributed' AND h.head = '' AND h.aspect = ''
UNWIND split(h.bins, ' ') AS bin
RETURN toFloat(head(split(bin, ':'))) AS amount, d.unit AS unit, toInteger(last(split(bin, ':'))) AS mentions
ORDER BY amount, mentions
