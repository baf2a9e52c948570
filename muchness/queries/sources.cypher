// The sources of the graph
// indexed
MATCH (s:Source)
WHERE s.kind IS NOT NULL
RETURN s.name AS name, s.kind AS kind, s.version AS version, s.licence AS licence,
       s.citation AS citation
ORDER BY name
