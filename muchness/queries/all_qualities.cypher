// Every quality that adjectives express in degrees
MATCH (q:Quality)
WHERE q.head IS NOT NULL
RETURN q.id AS id, q.head AS head, coalesce(q.gloss, q.head) AS gloss, q.attribute AS attribute,
       q.opposite AS opposite
ORDER BY id
