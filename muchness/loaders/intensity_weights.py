"""The learned weights of the best intensity method. They go in the graph, for any client."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from muchness.graphmodel.schema import Parameter, Row


def load(files: Mapping[str, Path], source: str) -> Iterator[Row]:
    yield Parameter("intensity_weights", files["file"].read_text(encoding="utf-8"))
