// The clusters that hold an adjective, the commonest sense first
// example: {"word": "hot"}
// indexed
MATCH (a:Adjective {lemma: $word})-[i:IN_CLUSTER]->(c:Cluster)
RETURN a.lemma AS lemma, c.id AS cluster, c.head AS head, c.opposite AS opposite,
       c.attribute AS attribute, c.pole AS pole, coalesce(i.sense, 1) AS number,
       coalesce(i.source, 'user') AS source, i.synset AS synset, i.marker AS marker, i.label AS label
ORDER BY lemma, number, cluster, source
