// The heaviest animals
MATCH (n:Noun)-[e:ESTIMATED]->(:Dimension {name: 'mass'})
WHERE n.category = 'animal' AND e.count > 0
RETURN n.lemma AS animal, e.caption AS mass, e.count AS mentions, e.median AS kilograms
ORDER BY kilograms DESC, animal
LIMIT 25
