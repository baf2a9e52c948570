// The estimates of a noun that has evidence and no sense
// example: {"word": "prison sentence"}
// indexed
MATCH (n:Noun {lemma: $word})-[e:ESTIMATED]->(d:Dimension)
WHERE e.sense IS NULL
RETURN n.lemma AS word, d.name AS dimension,
       e.caption AS caption, e.aspect AS aspect, e.median AS median, e.p5 AS p5, e.p95 AS p95,
       e.basis AS basis, e.count AS count, e.prior AS prior, e.prior_from AS prior_from,
       e.error AS error, e.histograms AS histograms, e.sense AS sense
