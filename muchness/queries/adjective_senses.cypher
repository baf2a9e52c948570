// The clusters that hold some adjectives, the commonest sense first
// example: {"words": ["hot"], "everything": false}
MATCH (a:Adjective)
// Written as a range so that Neo4j can still use its index.
WHERE a.lemma IN $words OR a.lemma >= CASE WHEN $everything THEN '' END
MATCH (a)-[i:IN_CLUSTER]->(c:Cluster)
RETURN a.lemma AS lemma, c.id AS cluster, c.head AS head, coalesce(c.gloss, '') AS gloss,
       c.opposite AS opposite, c.attribute AS attribute,
       i.synset AS synset, coalesce(i.sense, 1) AS number,
       i.marker AS marker, coalesce(i.source, 'user') AS source
ORDER BY lemma, number, cluster, source
