// The dearest foods
MATCH (:Sense {id: 'food.n.02'})<-[:IS_A*1..8]-(s:Sense)-[e:ESTIMATED]->(:Dimension {name: 'currency'})
WHERE s.frequency >= 2.5 AND e.error < 0.45 AND s.name = toLower(s.name) AND s.flag IS NULL
RETURN DISTINCT s.name AS food, e.caption AS price, e.median AS dollars
ORDER BY dollars DESC, food LIMIT 25
