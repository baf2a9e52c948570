"""The sentence histograms in the layout and the units of the DoQ release (Elazar et al. 2019)."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from muchness import config
from muchness.graphmodel.bins import BinColumns
from muchness.graphmodel.schema import Histogram
from muchness.graphmodel.tables import Tables
from muchness.loaders.doq import FIGURES

SUBJECT = ["word", "head", "dimension"]
BATCH_SUBJECTS = 10_000


def write(tables: Tables, out: Path) -> None:
    """For each part of speech, a file of figures, and a `_quantization` file of bins."""
    for pos in ("noun", "adjective", "verb"):
        chosen = (pc.field("context") == "sentence") & (pc.field("pos") == pos)
        subjects = _by_subject(tables[Histogram].filter(chosen))
        with (
            (out / f"{pos}s.tsv").open("w", encoding="utf-8") as plain,
            (out / f"{pos}s_quantization.tsv").open("w", encoding="utf-8") as quantized,
        ):
            for batch in subjects.to_batches(BATCH_SUBJECTS):
                for subject, figures, bins in _rows(batch):
                    plain.write(f"{subject}\t{figures}\n")
                    if bins:
                        quantized.write(f"{subject}\t{{{bins}}}\n")


def _by_subject(histograms: pa.Table) -> pa.Table:
    """A row for each word, head and dimension, with its sources pooled as `quantity` pools them.

    A release's figures have no bins to pool, and stand alone. Any other row's figures are null.
    """
    is_release = histograms["bins"].is_null()
    columns = {name: histograms[name] for name in SUBJECT}
    columns |= {name: pc.if_else(is_release, histograms[name], None) for name in FIGURES}
    columns["bins"] = histograms["bins"].fill_null("0:1")  # It only holds the row's place.
    grouped = pa.table(columns).group_by(SUBJECT, use_threads=False)
    pooled = grouped.aggregate([("bins", "list"), *((name, "first") for name in FIGURES)])
    return pooled.sort_by([(name, "ascending") for name in SUBJECT])


def _rows(subjects: pa.RecordBatch) -> Iterator[tuple[str, str, str]]:
    words, heads, dimensions = (subjects[name].to_pylist() for name in SUBJECT)
    factors = np.array([config.packaged("doq.yaml")[name] for name in dimensions], float)
    bins = BinColumns.decode(pc.binary_join(subjects["bins_list"], " "))
    pooled = bins.figures(dimensions)
    figures = [pc.coalesce(subjects[f"{name}_first"], pooled[name]) for name in FIGURES]
    rows = (np.column_stack(figures) / factors[:, None]).tolist()
    converted = bins._replace(values=bins.values / factors.repeat(np.diff(bins.edges)))
    written = pc.if_else(
        subjects["median_first"].is_null(), converted.written(_bin, ".0", ", "), ""
    )
    for word, head, dimension, row, text in zip(
        words, heads, dimensions, rows, written.to_pylist(), strict=True
    ):
        yield f"{word}\t{head}\t{dimension.upper()}", "\t".join(f"{x:.10g}" for x in row), text


def _bin(value: float) -> str:
    short = float(f"{value:.10g}")
    return f"'({short}:{short})': "
