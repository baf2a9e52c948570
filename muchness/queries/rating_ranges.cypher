// The largest value that each lexicon gives, whatever its sign
// indexed
MATCH (s:Source)
WHERE s.name IS NOT NULL
WITH s
MATCH (:Adjective)-[r:RATED]->(s)
WHERE r.value IS NOT NULL
RETURN s.name AS source, max(abs(r.value)) AS largest
ORDER BY source
