// One sense, by its id
// example: {"id": "crane.n.05"}
// indexed
MATCH (s:Sense {id: $id})
WHERE s.name IS NOT NULL
RETURN s.id AS id, s.name AS name, s.gloss AS gloss, s.category AS category, 1.0 AS share
