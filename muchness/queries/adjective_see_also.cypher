// The clusters that are akin to those of an adjective
// example: {"word": "warm"}
// indexed
MATCH (a:Adjective {lemma: $word})-[:IN_CLUSTER|NEAR_CLUSTER]->(c:Cluster)-[:SEE_ALSO]->(d:Cluster)
RETURN DISTINCT c.id AS cluster, d.id AS other, d.attribute AS attribute
ORDER BY cluster, other
