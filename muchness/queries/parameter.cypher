// One constant of the build, as JSON
// example: {"name": "lexicon"}
// indexed
MATCH (p:Parameter {name: $name})
WHERE p.value IS NOT NULL
RETURN p.value AS value
