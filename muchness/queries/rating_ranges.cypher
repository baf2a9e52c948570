// The largest value that each lexicon gives, whatever its sign
MATCH (:Adjective)-[r:RATED]->(s:Source)
WHERE r.value IS NOT NULL AND s.name IS NOT NULL
RETURN s.name AS source, max(abs(r.value)) AS largest
ORDER BY source
