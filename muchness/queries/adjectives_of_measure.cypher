// The adjectives that have amounts in a measure, with their places on their everyday scales
// example: {"dimension": "temperature", "aspect": ""}
MATCH (a:Adjective)-[o:OBSERVED]->(:Dimension {name: $dimension})
WHERE o.aspect = $aspect AND a.flag IS NULL AND a.base IS NULL
WITH DISTINCT a
OPTIONAL MATCH (a)-[place:ON_SCALE {sense: 1}]->(s:Scale)
RETURN a.lemma AS word, a.frequency AS frequency, s.head AS head, place.rank AS rung
ORDER BY word, head, rung
