// One constant of the build, as JSON
// example: {"name": "lexicon"}
MATCH (p:Parameter {name: $name})
RETURN p.value AS value
