// One lexicon's value for an adjective
// example: {"word": "good", "lexicon": "vader"}
MATCH (:Adjective {lemma: $word})-[r:RATED]->(:Source {name: $lexicon})
RETURN r.value AS value
ORDER BY value
