// Every adjective
MATCH (a:Adjective)
WHERE a.lemma IS NOT NULL
RETURN a.lemma AS lemma
ORDER BY lemma
