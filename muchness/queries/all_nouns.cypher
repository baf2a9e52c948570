// Every noun that has a category, with its hypernym
MATCH (n:Noun)
WHERE n.category IS NOT NULL
OPTIONAL MATCH (n)-[:IS_A]->(above:Noun)
RETURN n.lemma AS word, n.category AS category, n.frequency AS frequency, above.lemma AS hypernym
ORDER BY word, hypernym
