"""The amounts that word vectors predict for nouns, as the starter evidence holds them."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import pyarrow.parquet as pq

from muchness.graphmodel.schema import Predicted, Row

STEPS = 100  # Logarithms are stored as integers, in hundredths.


def load(files: Mapping[str, Path], source: str) -> Iterator[Row]:
    for row in pq.ParquetFile(files["file"]).read().to_pylist():
        value, error = float(f"{10 ** (row['logarithm'] / STEPS):.3g}"), row["error"] / STEPS
        yield Predicted(row["lemma"], row["dimension"], row["aspect"], value, error, source)
