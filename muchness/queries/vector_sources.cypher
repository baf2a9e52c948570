// The sources that gave adjectives their vectors, as JSON
// indexed
MATCH (p:Parameter)
WHERE p.name STARTS WITH 'adjective_vectors:'
RETURN p.value AS source
ORDER BY source
