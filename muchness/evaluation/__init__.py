"""Gold sets, metrics and the papers' tables."""
