// The senses of a noun or a verb
// example: {"word": "crane"}
// indexed
MATCH (:Noun {lemma: $word})-[m:MEANS]->(s:Sense) WHERE m.share IS NOT NULL
RETURN s.id AS id, s.name AS name, s.gloss AS gloss, s.category AS category,
       m.share AS share, m.rank AS rank
UNION ALL
MATCH (:Verb {lemma: $word})-[m:MEANS]->(s:Sense) WHERE m.share IS NOT NULL
RETURN s.id AS id, s.name AS name, s.gloss AS gloss, s.category AS category,
       m.share AS share, m.rank AS rank
