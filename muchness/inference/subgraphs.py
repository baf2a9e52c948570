"""Parts of the graph as networkx graphs."""

import networkx as nx

from muchness.queries import Reader


def among(reader: Reader, adjectives: list[str]) -> "nx.MultiDiGraph[str]":
    """Edges have a `type`, a `source`, and a `label`: their adverb, pattern or scale."""
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    graph.add_nodes_from(adjectives)
    rows = reader.rows("edges_among", words=adjectives) if adjectives else []
    for row in sorted(rows, key=repr):
        details = {name: row[name] for name in ("type", "label", "source")}
        graph.add_edge(row["first"], row["second"], **details)
    return graph
