// Why a horse weighs what it does
// example: {"word": "horse", "dimension": "mass"}
MATCH (:Noun {lemma: $word})-[e:ESTIMATED {aspect: ''}]->(d:Dimension {name: $dimension})
MATCH (:Sense {id: e.sense})-[o:OBSERVED {aspect: ''}]->(d)
RETURN e.caption AS estimate, o.detail AS says, o.median AS amount, d.unit AS unit, o.kind AS kind,
       o.source AS source, e.count AS mentions, e.prior AS prior, e.prior_from AS prior_from
ORDER BY kind DESC, source, says
