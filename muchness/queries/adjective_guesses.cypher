// The clusters that an adjective lies near, though it is not listed there
// example: {"word": "scalding"}
// indexed
MATCH (a:Adjective {lemma: $word})-[n:NEAR_CLUSTER]->(c:Cluster)
RETURN a.lemma AS lemma, c.id AS cluster, c.head AS head, c.opposite AS opposite,
       c.attribute AS attribute, c.pole AS pole, coalesce(n.rank, 1) AS number,
       coalesce(n.source, 'user') AS source
ORDER BY lemma, number, cluster, source
