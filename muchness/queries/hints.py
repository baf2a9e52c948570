"""Index hints for Neo4j, which the embedded store cannot read and the catalogue so cannot hold.

Neo4j plans by statistics that lag behind a publish, and keeps its plans. Without a hint it may
start a lookup from the ten dimensions and walk every edge back to the one word that was asked for.
"""

import re
from functools import cache

from muchness.graphmodel import schema

OPENING_MATCH = re.compile(
    r"(?P<opening>(?:\A|^UNION(?: ALL)?\s+)(?:UNWIND \$\w+ AS \w+\s+)?MATCH )(?P<pattern>.*?)"
    r"(?=(?P<where>\s+WHERE\b.*?)?\s+(?:OPTIONAL|MATCH|WITH|UNWIND|RETURN)\b)",
    re.DOTALL | re.MULTILINE,
)
NODE = re.compile(r"\((?P<variable>\w*):(?P<label>\w+)(?: \{(?P<given>\w+): \$?\w+\})?\)")

ONE_EDGE = re.compile(r"\(\w*:\w+\)-\[(?P<typed>\w+:(?:STATED|WEAKER_THAN))\]->\(\w*:\w+\)")


@cache
def seeking(cypher: str) -> str:
    """The query, with each opening MATCH told to start at its first node whose key is given."""
    return OPENING_MATCH.sub(_hinted, cypher)


def _hinted(match: re.Match[str]) -> str:
    pattern = match["pattern"]
    for node in NODE.finditer(pattern):
        label, variable = node["label"], node["variable"] or "origin"
        key = schema.key_of(schema.NODE_BY_LABEL[label])
        is_filtered = re.search(rf"WHERE {variable}\.{key} (IN|=) \$", match["where"] or "")
        if node["given"] == key or is_filtered:
            named = pattern[: node.start("variable")] + variable + pattern[node.end("variable") :]
            return f"{match['opening']}{named} USING INDEX SEEK {variable}:{label}({key})"
    if edge := ONE_EDGE.fullmatch(pattern):  # Or it may visit every word to find a few edges.
        return f"{match[0]} USING SCAN {edge['typed']}"
    return match[0]
