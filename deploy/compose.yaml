# Neo4j, and a container that rebuilds the graph and publishes it once a day.
#
#   NEO4J_PASSWORD=... docker compose -f deploy/compose.yaml up -d --build
name: muchness

include:
  - ../docker-compose.yml

services:
  builder:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?set NEO4J_PASSWORD first}
    configs:
      - source: muchness
        target: /etc/muchness/muchness.yaml
    volumes:
      - muchness-home:/var/lib/muchness
    command:
      - sh
      - -c
      - |
        while true; do
          muchness build --config /etc/muchness/muchness.yaml --log-format json
          sleep 86400
        done

configs:
  muchness:
    content: |
      neo4j:
        uri: bolt://neo4j:7687

volumes:
  muchness-home:
