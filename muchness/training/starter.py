"""Making the starter evidence that ships in the package: figures and words, and no sentences."""

import json
import logging
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from muchness.config import paths
from muchness.errors import MuchnessError
from muchness.loaders.known_adjectives import known_adjectives
from muchness.mining.corpus.documents import Document, document
from muchness.mining.corpus.files import corpus_files
from muchness.mining.corpus.shards import shards
from muchness.mining.miner import mine

log = logging.getLogger("muchness")

# These keep the starter small. Money, durations and heads make up most of its bulk.
MIN_COUNT = 10
MIN_COUNT_IF_BULKY = 60


@dataclass(frozen=True)
class Materials:
    """`ask` is how many questions the model may be asked, beyond those in `answers`."""

    corpus: str
    wordnet: Path
    evidence: Path | None
    answers: Path
    ask: int = 0


def make(
    inputs: Materials, out: Path, parts: Collection[str], progress: Callable[[int, int], None]
) -> None:
    """Each part reads the earlier ones from `out`."""
    from muchness.training import adjectives
    from muchness.training.adjectives.scales import Judges
    from muchness.training.amounts.making import Maker

    evidence = inputs.evidence or (paths.mirror() or Path()) / "evidence"
    if not evidence.is_dir() and {"senses", "tables"}.intersection(parts):
        raise MuchnessError(f"{evidence} is not a folder. Name the public tables with --evidence.")
    amounts = Maker(inputs.wordnet, evidence, inputs.answers, out, inputs.ask)
    judges = Judges(inputs.answers, inputs.ask)
    steps: dict[str, Callable[[], None]] = {
        "counts": lambda: _mine(inputs.corpus, out / "counts", progress),
        "senses": lambda: amounts.senses(_texts(inputs.corpus)),
        "tables": amounts.tables,
        "model": amounts.model,
        "trust": amounts.trust,
        "adjectives": lambda: adjectives.make(inputs.wordnet, out / "adjectives", judges),
    }
    for name, step in steps.items():
        if name in parts:
            log.info("making the starter's %s", name)
            step()


def _mine(corpus: str, out: Path, progress: Callable[[int, int], None]) -> None:
    mined = paths.cache() / "starter"
    mine(corpus_files([corpus]), mined, cache=paths.cache() / "shards", progress=progress)
    pack_counts(mined, out)


def _texts(corpus: str) -> Iterator[str]:
    for shard, _ in (found for file in corpus_files([corpus]) for found in shards(file)):
        read = (document(shard.format, record) for record in shard.records)
        yield from (found.prose.text for found in read if isinstance(found, Document))


def pack_counts(mined: Path, out: Path) -> None:
    """The miner's output without its example sentences, its paths, or words of no use."""
    out.mkdir(parents=True, exist_ok=True)
    words = pq.read_table(mined / "words.parquet")
    tables = {
        "histograms": _worth_shipping(pq.read_table(mined / "histograms.parquet")),
        "patterns": pq.read_table(mined / "patterns.parquet"),
        "words": words.filter(pc.field("word").isin(sorted(known_adjectives()))),
    }
    for name, table in tables.items():
        pq.write_table(table, out / f"{name}.parquet", compression="brotli", compression_level=11)
    report = json.loads((mined / "report.json").read_bytes())
    for file in report["files"]:
        file["address"] = "/".join(Path(file["address"]).parts[-2:])
    (out / "report.json").write_text(json.dumps(report, indent=1) + "\n", "utf-8")


def _worth_shipping(histograms: pa.Table) -> pa.Table:
    """Attributed amounts, and the adjectives' heads that Algorithm 1 reads, are all kept."""
    count = pc.field("count")
    modifies = (pc.field("pos") == "adjective") & (pc.field("head_pos") == "noun")
    bulky = pc.field("dimension").isin(["currency", "duration"]) | (pc.field("head") != "")
    enough = (count >= MIN_COUNT_IF_BULKY) | (~bulky & (count >= MIN_COUNT))
    kept = (pc.field("context") == "attributed") | modifies | enough
    counts = pa.array(map(sum, histograms["counts"].to_pylist()))
    counted = histograms.append_column("count", counts)
    return counted.filter(kept).drop_columns(["count", "examples"])
