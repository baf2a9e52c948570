// How many mentions of adjectives each dimension has
MATCH (h:Histogram)
WHERE h.pos = 'adjective' AND h.head = '' AND h.context = 'sentence' AND h.count IS NOT NULL
RETURN h.dimension AS dimension, sum(h.count) AS mentions
ORDER BY dimension
