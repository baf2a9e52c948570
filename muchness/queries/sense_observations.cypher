// What tables and models say of a sense
// example: {"id": "lion.n.01"}
// indexed
MATCH (s:Sense {id: $id})-[o:OBSERVED]->(d:Dimension)
RETURN s.id AS start, d.name AS `end`,
       o.aspect AS aspect, o.median AS median, o.source AS source, o.kind AS kind,
       o.detail AS detail, o.count AS count, o.p5 AS p5, o.p95 AS p95, o.error AS error, o.head AS head
