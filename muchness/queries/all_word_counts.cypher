// How often the sources of patterns hold each adjective
MATCH (a:Adjective)-[c:COUNTED]->(:Source)
RETURN a.lemma AS word, sum(c.count) AS count
ORDER BY word
