// An adjective's own properties
// example: {"word": "hot"}
// indexed
MATCH (a:Adjective {lemma: $word})
RETURN a.lemma AS lemma, a.frequency AS frequency, a.gradable AS gradable, a.base AS base,
       a.degree AS degree, a.vector AS letters, a.strength AS strength, a.flag AS flag
ORDER BY lemma
