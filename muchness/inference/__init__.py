"""Scores, ranks and estimates, computed from subgraphs."""
