// What word vectors predict for every noun
MATCH (n:Noun)-[p:PREDICTED]->(d:Dimension)
RETURN n.lemma AS word, d.name AS dimension, p.aspect AS aspect, p.value AS value, p.error AS error
ORDER BY word, dimension, aspect, value
