// How common an adjective is, on Zipf's scale
// example: {"word": "hot"}
// indexed
MATCH (a:Adjective {lemma: $word})
RETURN a.frequency AS frequency
