// Every adjective of one lexicon, with its value
// example: {"lexicon": "vader"}
MATCH (a:Adjective)-[r:RATED]->(:Source {name: $lexicon})
RETURN a.lemma AS word, r.value AS value
ORDER BY word, value
