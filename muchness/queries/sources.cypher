// The sources of the graph
MATCH (s:Source)
RETURN s.name AS name, s.kind AS kind, s.version AS version, s.licence AS licence
ORDER BY name
