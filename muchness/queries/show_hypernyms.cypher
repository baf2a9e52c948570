// A noun's hypernyms
// example: {"word": "lion"}
MATCH (:Noun {lemma: $word})-[:IS_A*0..20]->(kind:Noun)
WITH DISTINCT kind
MATCH (kind)-[is_a:IS_A]->(above:Noun)
RETURN kind, is_a, above
ORDER BY kind.lemma, above.lemma, is_a.source
