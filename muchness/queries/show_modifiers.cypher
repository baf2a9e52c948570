// A noun's modifiers
// example: {"word": "speed", "dimension": "speed"}
MATCH (n:Noun {lemma: $word})<-[of:WITH_HEAD]-(h:Histogram)<-[has:HAS_HISTOGRAM]-(a:Adjective)
WHERE h.context = 'sentence' AND h.dimension = $dimension
RETURN a, has, h, of, n
ORDER BY h.count DESC, h.id
LIMIT 8
