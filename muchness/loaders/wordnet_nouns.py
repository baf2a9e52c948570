"""WordNet's common nouns, each by one stated sense, as the starter evidence holds them."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import pyarrow.parquet as pq

from muchness.graphmodel.schema import IsA, Noun, Parameter, Row


def load(files: Mapping[str, Path], source: str) -> Iterator[Row]:
    plurals: dict[str, str] = {}
    for row in pq.ParquetFile(files["file"]).read().to_pylist():
        yield Noun(row["lemma"], category=row["category"], sense=row["sense"])
        if row["hypernym"]:
            yield IsA(row["lemma"], row["hypernym"], source)
        plurals |= dict.fromkeys(row["plurals"], row["lemma"])
    yield Parameter("plurals", json.dumps(plurals))
