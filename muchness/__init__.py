"""A knowledge graph of how much."""
