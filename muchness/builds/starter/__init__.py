"""Making the starter evidence that ships in the package: figures and words, and no sentences."""

import json
import logging
from collections.abc import Callable
from pathlib import Path

import pyarrow.parquet as pq

from muchness.config import paths
from muchness.loaders.adjectives import adjectives as known_adjectives

log = logging.getLogger("muchness")


def make(corpus: str, wordnet: Path, out: Path, progress: Callable[[int, int], None]) -> None:
    from muchness.builds.starter import adjectives, nouns
    from muchness.extraction.mining import corpus_files, mine

    mined = paths.cache() / "starter"
    mine(corpus_files([corpus]), mined, cache=paths.cache() / "shards", progress=progress)
    pack_counts(mined, out / "counts")
    log.info("predicting the amounts of nouns")
    nouns.make(wordnet, out / "counts", out / "nouns")
    log.info("learning the strength of adjectives")
    adjectives.make(wordnet, out / "adjectives")


def pack_counts(mined: Path, out: Path) -> None:
    """The miner's output without its example sentences, its paths, or words of no use."""
    import pyarrow.compute as pc

    out.mkdir(parents=True, exist_ok=True)
    words = pq.read_table(mined / "words.parquet")
    tables = {
        "histograms": pq.read_table(mined / "histograms.parquet").drop_columns("examples"),
        "patterns": pq.read_table(mined / "patterns.parquet"),
        "words": words.filter(pc.field("word").isin(sorted(known_adjectives()))),
    }
    for name, table in tables.items():
        pq.write_table(table, out / f"{name}.parquet", compression="zstd", compression_level=19)
    report = json.loads((mined / "report.json").read_bytes())
    for file in report["files"]:
        file["address"] = "/".join(Path(file["address"]).parts[-2:])
    (out / "report.json").write_text(json.dumps(report, indent=1) + "\n", "utf-8")
