// The sources of one kind
// example: {"kind": "lexicon"}
MATCH (s:Source)
WHERE s.kind = $kind
RETURN s.name AS name
ORDER BY name
