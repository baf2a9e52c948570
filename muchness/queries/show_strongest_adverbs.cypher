// The strongest adverbs
MATCH (r:Adverb)-[:GRADES]->(:Scale {id: 'adverbs-of-degree'})
WHERE r.strength > 0 AND r.flag IS NULL
RETURN r.lemma AS adverb, r.strength AS strength
ORDER BY strength DESC, adverb LIMIT 25
