"""The adjective dictionary of SO-CAL (Taboada et al. 2011): whole values from -5 to 5."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from muchness.graphmodel.schema import Rated, Row
from muchness.textfiles import lines


def load(files: Mapping[str, Path], source: str) -> Iterator[Row]:
    # A few words are listed twice. The later value stands, as it does in SO-CAL itself.
    values = dict(line.split() for _, line in lines(files["adjectives"], "latin-1") if line.strip())
    for entry, value in values.items():
        if "(" not in entry:  # Brackets mark SO-CAL's own templates, such as (full)_of_PRP.
            yield Rated(entry.replace("_", " "), source, float(value))
