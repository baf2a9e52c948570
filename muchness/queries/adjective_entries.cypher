// Some adjectives' own properties
// example: {"words": ["hot", "hotter"]}
UNWIND $words AS word
MATCH (a:Adjective {lemma: word})
RETURN a.lemma AS lemma, a.frequency AS frequency, a.gradable AS gradable, a.base AS base,
       a.degree AS degree, a.vector AS vector
ORDER BY lemma
