# The scheduled build's config. `muchness init` writes every key.
neo4j:
  uri: bolt://127.0.0.1:7687
