// Some adjectives' own properties
// example: {"words": ["hot", "hotter"], "everything": false}
MATCH (a:Adjective)
WHERE $everything OR a.lemma IN $words
RETURN a.lemma AS lemma, a.frequency AS frequency, a.gradable AS gradable, a.base AS base,
       a.degree AS degree, a.vector AS vector
ORDER BY lemma
