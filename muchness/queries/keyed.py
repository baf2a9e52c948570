"""A lookup is a query of one node's key. From it follow the queries for many keys, and for all.

Each has the key as one more column, the first. A lookup starts every WITH and RETURN on a new line.
"""

import re
from functools import cache

SOUGHT = "sought"
_START = re.compile(r"^MATCH \((\w*):(\w+) \{(\w+): \$\w+\}\)", re.MULTILINE)
_PROJECTION = re.compile(r"^(?:WITH|RETURN)(?: DISTINCT)? ", re.MULTILINE)


@cache
def for_many(cypher: str) -> str:
    """The lookup for each of the parameter `keys`."""
    return _carried(_START.sub(rf"UNWIND $keys AS {SOUGHT}\n\g<0>", cypher), kept="$keys")


@cache
def for_all(cypher: str) -> str:
    """The lookup for every node that it may start at."""

    def every(start: re.Match[str]) -> str:
        node, label, key = start[1] or "origin", start[2], start[3]
        return f"MATCH ({node}:{label}) WITH {node}, {node}.{key} AS {SOUGHT} MATCH ({node})"

    return _carried(_START.sub(every, cypher))


def labels(cypher: str) -> set[str]:
    """Those of the nodes that a lookup may start at."""
    return {start[2] for start in _START.finditer(cypher)}


def _carried(cypher: str, kept: str = "") -> str:
    named = re.sub(r"\$\w+", lambda name: kept if name[0] == kept else SOUGHT, cypher)
    return _PROJECTION.sub(rf"\g<0>{SOUGHT}, ", named)
