// A noun's stated sense
// example: {"word": "lion"}
MATCH (n:Noun {lemma: $word})
RETURN n.category AS category, n.sense AS sense
