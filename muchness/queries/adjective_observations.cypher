// The amounts of some typical things with an adjective
// example: {"word": "tall"}
// indexed
MATCH (a:Adjective {lemma: $word})-[o:OBSERVED]->(d:Dimension)
RETURN a.lemma AS start, d.name AS `end`,
       o.aspect AS aspect, o.median AS median, o.source AS source, o.kind AS kind,
       o.detail AS detail, o.count AS count, o.p5 AS p5, o.p95 AS p95, o.error AS error, o.head AS head
