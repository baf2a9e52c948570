"""Time publishing the live build to a new Neo4j with a 2 GB heap.

    muchness build
    python benchmarks/publish.py              # the first publish, then changes of 1%
    python benchmarks/publish.py --copies 10  # the first publish of ten times the graph

The server runs in a temporary home, so your own is not touched.
"""

import argparse
import os
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil
import pyarrow as pa
import pyarrow.compute as pc

from muchness.graphmodel import live, schema
from muchness.graphmodel.folder import BuildFolder
from muchness.graphmodel.tables import Tables
from muchness.stores.neo4j import server
from muchness.stores.neo4j.publishing import publish
from muchness.stores.neo4j.store import Neo4jStore

CHANGES = 3


def copied(tables: Tables, copies: int) -> Tables:
    """The graph beside copies of itself, whose keys end in a number."""

    def renamed(kind, number):
        table = tables[kind]
        for name in ("start", "end") if issubclass(kind, schema.Edge) else (schema.key_of(kind),):
            keys = pc.binary_join_element_wise(table[name], f"#{number}" if number else "", "")
            table = table.set_column(table.column_names.index(name), name, keys)
        return table

    return Tables(
        {kind: pa.concat_tables(renamed(kind, n) for n in range(copies)) for kind in schema.KINDS}
    )


def changed(tables: Tables, seed: int) -> Tables:
    """The graph with another value in 1% of the rows of each table that has values."""
    chance, edited = np.random.default_rng(seed), {kind: tables[kind] for kind in schema.KINDS}
    values = {
        kind: [c for c in schema.properties(kind) if c.name not in keys(kind)] for kind in edited
    }
    editable = [kind for kind in edited if any(c.type is not bool for c in values[kind])]
    share = 0.01 * sum(map(len, edited.values())) / sum(len(edited[kind]) for kind in editable)
    for kind in editable:
        table, column = edited[kind], next(c for c in values[kind] if c.type is not bool)
        chosen = chance.random(len(table)) < share
        new = pc.if_else(chosen, column.type(seed + 1000), table[column.name])
        edited[kind] = table.set_column(table.column_names.index(column.name), column.name, new)
    return Tables(edited)


def keys(kind):
    return (schema.key_of(kind),) if issubclass(kind, schema.Node) else ("origin",)


def timed(name, tables, manifest, home, started):
    folder, java = BuildFolder(home / name), psutil.Process(started.pid)
    folder.write(tables, replace(manifest, id=name))

    def clocks():
        return np.array([time.perf_counter(), time.process_time() + sum(java.cpu_times()[:2])])

    before = clocks()
    published = publish(folder, started.uri)
    seconds, cpu = clocks() - before
    rows = f"{published.written:>9,} written {published.removed:>7,} removed"
    print(f"{name:<9} {rows} {seconds:7.1f} s ({cpu:.1f} s of CPU, both sides)", flush=True)
    return seconds, cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--copies", type=int, default=1)
    copies = parser.parse_args().copies
    if (build := live.folder()) is None:
        parser.error("there is no live build: run `muchness build` first")
    tables = copied(build.tables(), copies)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MUCHNESS_HOME"] = home
        for name in ("NEO4J_USERNAME", "NEO4J_PASSWORD", "NEO4J_DATABASE"):
            os.environ.pop(name, None)
        try:
            started = server.start(0, 0, "2g")
            setting = build.manifest, Path(home), started
            first = timed("first", tables, *setting)
            with Neo4jStore(started.uri) as store:
                (nodes,) = store.read("MATCH (x) RETURN count(x) AS n", {})
                (edges,) = store.read("MATCH ()-[x]->() RETURN count(x) AS n", {})
            print(f"the server holds {nodes['n']:,} nodes and {edges['n']:,} edges")
            later = []
            for seed in range(CHANGES if copies == 1 else 0):
                tables = changed(tables, seed)
                later.append(timed(f"change-{seed + 1}", tables, *setting))
            for clock, name in enumerate(("time", "CPU") if later else ()):
                ratio = statistics.median(times[clock] for times in later) / first[clock]
                print(f"a 1% change takes {ratio:.2f} of the first publish's {name} (median)")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
