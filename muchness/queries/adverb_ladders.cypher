// The scales of adverbs, rung by rung
// indexed
MATCH (r:Adverb)-[g:GRADES]->(s:Scale)
RETURN s.id AS id, s.name AS name, g.rank AS rank, r.lemma AS lemma, r.strength AS strength,
       g.source AS source
ORDER BY id, rank, lemma
