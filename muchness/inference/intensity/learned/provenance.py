"""What kind of source each one is, as the graph itself says."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from muchness.errors import MuchnessError
from muchness.queries import Reader
from muchness.results import SourceInfo


@dataclass(frozen=True)
class Provenance:
    """Each source's kind, each lexicon's largest rating, and the source of the words' vectors."""

    kinds: Mapping[str, str]
    largest: Mapping[str, float]
    vectors: str

    @classmethod
    def of(cls, reader: Reader) -> Self:
        kinds = {row.name: row.kind or "user" for row in reader.typed(SourceInfo, "sources")}
        largest = dict(reader.typed(lambda source, largest: (source, largest), "rating_ranges"))
        vectors = reader.typed(lambda source: str(json.loads(source)), "vector_sources")
        if len(vectors) > 1:
            raise MuchnessError(
                f"{' and '.join(vectors)} both give vectors for adjectives, and a word holds only "
                "one. Take one out with --drop-source."
            )
        return cls(kinds, largest, vectors[0] if vectors else "user")

    def of_kind(self, kind: str) -> list[str]:
        return [name for name, own in self.kinds.items() if own == kind]
