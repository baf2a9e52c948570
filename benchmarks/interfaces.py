"""Every question through each interface, in milliseconds of CPU, on the live build, on Linux.

    python benchmarks/interfaces.py [--store bolt://127.0.0.1:7687] [--seed 0]

Words are drawn by the seed, and none is asked twice. Each figure is a mean over new words, after
one call that loads the code. HTTP and MCP count the server's time, and Neo4j the client's and, if
it runs on this machine, the server's, but for tables and text. `--store` needs the same build.
"""

import argparse
import asyncio
import ctypes
import gc
import os
import re
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from urllib.parse import urlencode, urlsplit

import catalogue_speed
import pandas
import psutil
from client import cold, milliseconds, nouns_and_ladders, paragraphs

import muchness

CALLS = 15
SERVER = [sys.executable, "-m", "muchness"]


def questions(nouns, ladders, pick):
    """For each row of the table: the client's method, and what makes its next arguments."""
    noun, ladder = iter(nouns).__next__, iter(ladders).__next__
    adjectives = [word for held in ladders for word in held]
    titles = pandas.read_csv(catalogue_speed.HERE / "dev.csv").title.tolist()

    def mass():
        return f"{10 ** pick.uniform(-1, 2.9):.3g} kg"

    def reply(filler):
        weak, strong = ladder()[:2]
        return {"question": f"Was it {weak}?", "reply": f"{filler}It was {strong}."}

    def listed():
        return ", ".join(noun() for _ in range(20))

    return {
        "quantity": ("quantity", lambda: {"word": noun(), "dimension": "mass"}),
        "quantity, every measure": ("quantity", lambda: {"word": noun()}),
        "quantity, misspelt": ("quantity", lambda: {"word": noun() + "qe", "dimension": "mass"}),
        "senses": ("senses", lambda: {"word": noun()}),
        "compare nouns": ("compare", lambda: {"a": noun(), "b": noun(), "dimension": "mass"}),
        "compare adjectives": ("compare", lambda: dict(zip("ab", ladder(), strict=False))),
        "rank 2 to 5 adjectives": ("rank", lambda: {"words": ladder()[:5]}),
        "rank 30 adjectives": ("rank", lambda: {"words": pick.sample(adjectives, 30)}),
        "rank 30 nouns": (
            "rank",
            lambda: {"words": [noun() for _ in range(30)], "dimension": "mass"},
        ),
        "scales": ("scales", lambda: {"word": ladder()[0]}),
        "stronger": ("stronger", lambda: {"word": ladder()[0]}),
        "answer": ("answer", lambda: reply("")),
        "answer, 900 characters": ("answer", lambda: reply("We went there on a Monday. " * 32)),
        "check a noun": ("check", lambda: {"word": noun(), "amount": mass()}),
        "check a title": ("check", lambda: {"word": pick.choice(titles), "amount": mass()}),
        "like": ("like", lambda: {"amount": mass()}),
        "describe": ("describe", lambda: {"amount": mass(), "head": noun()}),
        "ask": ("ask", lambda: {"text": f"How heavy is a {noun()}?"}),
        "ask, 20 things": ("ask", lambda: {"text": f"Sort {listed()} by weight"}),
    }


def cpu(*processes):
    """By each process's own clock: psutil counts in hundredths of a second."""
    clocks = [ctypes.c_int() for _ in processes]
    for process, clock in zip(processes, clocks, strict=True):
        assert ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)) == 0
    return sum(time.clock_gettime(clock.value) for clock in clocks)


def timed(asked, call, clock, calls=CALLS):
    found = {}
    for name, (method, cases) in asked.items():
        call(method, cases[0])
        started = clock()
        for arguments in cases[1 : 1 + calls]:
            call(method, arguments)
        found[name] = 1000 * (clock() - started) / calls
    return found


def from_cold(method, arguments):
    given = dict(arguments)
    options = (
        ["--dimension", given.pop("dimension")]
        if method in ("rank", "compare") and "dimension" in given
        else []
    )
    words = [
        word for value in given.values() for word in (value if isinstance(value, list) else [value])
    ]
    return cold([{"scales": "scale"}.get(method, method), *words, *options])


def in_python(asked, store=None):
    port = store and urlsplit(store).port
    listening = (c for c in psutil.net_connections() if c.status == "LISTEN" and c.pid)
    servers = [psutil.Process(c.pid) for c in listening if c.laddr.port == port][:1]
    with muchness.open(store) as kb:
        return timed(
            asked,
            lambda method, arguments: getattr(kb, method)(**arguments),
            lambda: time.process_time() + cpu(*servers),
            CALLS // 3 if store else CALLS,
        )


def over_http(asked):
    with subprocess.Popen([*SERVER, "serve", "--port", "0"], stdout=subprocess.PIPE) as server:
        port = int(re.search(rb":(\d+)/", server.stdout.readline())[1])
        connection = HTTPConnection("127.0.0.1", port)

        def call(method, arguments):
            connection.request("GET", f"/api/{method}?{urlencode(arguments, doseq=True)}")
            response = connection.getresponse()
            assert (response.read(), response.status)[1] == 200, arguments

        try:
            return timed(asked, call, lambda: cpu(psutil.Process(server.pid)))
        finally:
            server.terminate()


async def over_mcp(asked):
    from mcp import Client, StdioServerParameters

    command = StdioServerParameters(command=SERVER[0], args=[*SERVER[1:], "mcp"], env=os.environ)
    async with Client(command) as agent:
        loop, servers = asyncio.get_running_loop(), psutil.Process().children()

        def call(method, arguments):
            result = asyncio.run_coroutine_threadsafe(agent.call_tool(method, arguments), loop)
            assert not result.result().is_error, arguments

        return await asyncio.to_thread(timed, asked, call, lambda: cpu(*servers))


def in_bulk(stores, seed):
    """Catalogues and text, which only some interfaces take."""
    import spacy

    found = {"cold": {}} | {name: {} for name in stores}
    with tempfile.TemporaryDirectory() as folder:
        for rows in (100, 10_000):
            catalogue_speed.write(table := Path(folder, "table.csv"), rows)
            found["cold"][row := f"check {rows:,} rows"] = cold(["check", table])
            for name, store in stores.items():
                with muchness.open(store) as kb:
                    gc.collect()  # Or one timing would pay for all that came before it.
                    found[name][row] = milliseconds(kb.check_table, table)
    for name, store in stores.items():
        nlp = spacy.blank("en")
        nlp.add_pipe("muchness", config={"store": store})
        nlp("A warm cat weighs 3 kg.")
        for size in (2, 100) if store else (2, 100, 1000):
            texts = paragraphs(1000 * size, skip=200_000 + 1000 * (size + seed))
            gc.collect()
            found[name][f"spaCy, {size:,} KB"] = milliseconds(list, nlp.pipe(texts))
    return found


def main(store, seed):
    with muchness.open() as kb:
        nouns, ladders = nouns_and_ladders(kb, seed)
    asked = {
        name: (method, [arguments() for _ in range(1 + CALLS)])
        for name, (method, arguments) in questions(nouns, ladders, Random(seed)).items()
    }
    table = {
        "cold": {name: from_cold(method, cases[1]) for name, (method, cases) in asked.items()},
        "Python": in_python(asked),
        "HTTP": over_http(asked),
        "MCP": asyncio.run(over_mcp(asked)),
    } | ({"Neo4j": in_python(asked, store)} if store else {})
    stores = {"Python": None} | ({"Neo4j": store} if store else {})
    for name, rows in in_bulk(stores, seed).items():
        table[name] |= rows
    print(pandas.DataFrame(table).to_string(float_format="{:,.1f}".format, na_rep=""))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store")
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
