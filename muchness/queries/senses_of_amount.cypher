// Well-known senses whose estimate lies in a range
// example: {"dimension": "mass", "aspects": [""], "least": 100.0, "most": 400.0, "categories": ["animal"], "zipf": 3.0}
MATCH (s:Sense)-[e:ESTIMATED]->(:Dimension {name: $dimension})
WHERE e.aspect IN $aspects AND e.median >= $least AND e.median <= $most
  AND s.category IN $categories AND s.frequency >= $zipf AND NOT coalesce(s.instance, false)
RETURN s.name AS name, s.gloss AS gloss, s.frequency AS frequency,
       e.median AS median, e.p95 AS p95, e.basis AS basis, e.count AS mentions,
       EXISTS { MATCH (s)-[:OBSERVED {kind: 'rated'}]->(:Dimension) } AS is_rated
