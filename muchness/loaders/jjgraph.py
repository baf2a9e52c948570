"""JJGRAPH (Cocos et al. 2018, section 3.2), as networkx 1.x wrote it: links name nodes by index."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from muchness.extraction.bootstrap import intensifying_adverbs
from muchness.graphmodel.schema import Adverb, Paraphrase, Row


def load(files: Mapping[str, Path], source: str) -> Iterator[Row]:
    graph = json.loads(files["graph"].read_bytes())
    words = [node["id"] for node in graph["nodes"]]
    edges = [
        Paraphrase(words[link["source"]], words[link["target"]], adverb, source)
        for link in graph["links"]
        # The authors' key is "adverb" and the rebuild's is "adv". A few links have no adverb.
        if (adverb := " ".join(link.get("adverb", link.get("adv", "")).split()))
    ]
    rounds = intensifying_adverbs(edges)
    for adverb in sorted({edge.adverb for edge in edges}):
        yield Adverb(adverb, intensifying=adverb in rounds, round=rounds.get(adverb))
    yield from edges
