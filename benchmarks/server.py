"""The explorer under a steady load, on the live build.

    python benchmarks/server.py [--rate 200] [--seconds 60]
    python benchmarks/server.py --crowd 50  # its peak memory under so many clients at once

Requests leave on schedule whether or not earlier ones have returned, and each is timed from when it
was due, so a server that falls behind cannot hide it.
"""

import argparse
import random
import re
import statistics
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlencode

import psutil

import muchness

CONNECTIONS = 16
COMMONEST = """MATCH (w:{}) WHERE w.frequency > 0
RETURN w.lemma AS word, w.frequency AS frequency ORDER BY frequency DESC, word LIMIT {}"""
local = threading.local()


def commonest(most: int = 300) -> list[list[str]]:
    """The commonest nouns, and adjectives."""
    with muchness.open() as kb:
        labels = ("Noun", "Adjective")
        return [
            [row["word"] for row in kb.cypher(COMMONEST.format(label, most))] for label in labels
        ]


def addresses(count: int, nouns: list[str], adjectives: list[str]) -> list[str]:
    """A seeded mix of routes."""
    chance = random.Random(0)

    def one() -> str:
        (noun, other), words = chance.sample(nouns, 2), chance.sample(adjectives, 3)
        route, parameters = chance.choice(
            [
                ("/api/quantity", {"word": noun, "dimension": "mass"}),
                ("/api/compare", {"a": words[0], "b": words[1]}),
                ("/api/compare", {"a": noun, "b": other, "dimension": "length"}),
                ("/api/check", {"word": noun, "amount": f"{chance.randint(1, 999)} kg"}),
                ("/api/scales", {"word": words[0]}),
                ("/api/rank", {"words": words}),
                ("/api/search", {"q": noun[:3]}),
                ("/", {"q": f"{noun} length"}),
            ]
        )
        return f"{route}?{urlencode(parameters, doseq=True)}"

    return [one() for _ in range(count)]


def get(port: int, address: str, due: float, **headers: str) -> tuple[int | str, float]:
    """The status or the error, and milliseconds since the request was due."""
    local.connection = getattr(local, "connection", None) or HTTPConnection("127.0.0.1", port, 120)
    try:
        local.connection.request("GET", address, headers=headers)
        response = local.connection.getresponse()
        response.read()
        return response.status, 1000 * (time.perf_counter() - due)
    except (OSError, HTTPException) as error:
        local.connection.close()
        return type(error).__name__, 1000 * (time.perf_counter() - due)


def first_visits(port: int, nouns: list[str], adjectives: list[str]) -> None:
    """Asks once about each word, which reads it from the store."""
    asked = [f"/api/quantity?{urlencode({'word': w, 'dimension': 'mass'})}" for w in nouns]
    asked += [f"/api/scales?{urlencode({'word': w})}" for w in adjectives]
    asked += [f"/api/compare?{urlencode({'a': w, 'b': 'good'})}" for w in adjectives]
    waits = [get(port, address, time.perf_counter())[1] for address in asked]
    print(f"{len(asked)} first visits, one at a time: {statistics.mean(waits):.0f} ms each")


def load(port: int, wanted: list[str], rate: int, server: psutil.Process) -> bool:
    used, start, pending = sum(server.cpu_times()[:2]), time.perf_counter(), []
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        for number, address in enumerate(wanted):
            due = start + number / rate
            time.sleep(max(0, due - time.perf_counter()))
            pending.append(pool.submit(get, port, address, due))
    seconds, used = time.perf_counter() - start, sum(server.cpu_times()[:2]) - used
    statuses, waits = zip(*(future.result() for future in pending), strict=True)
    cuts = statistics.quantiles(waits, n=100)
    print(f"{len(wanted):,} requests at {len(wanted) / seconds:.0f} a second: {Counter(statuses)}")
    print(f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.0f} ms")
    print(f"server CPU {1000 * used / len(wanted):.1f} ms a request")
    return set(statuses) == {200}


def crowd(port: int, clients: int, server: psutil.Process) -> bool:
    """Each client asks as fast as it is answered, of ten times the words, some of them misspelt."""
    nouns, adjectives = commonest(3000)
    wanted = addresses(60 * clients, nouns + [f"{word}qe" for word in nouns[::20]], adjectives)
    with ThreadPoolExecutor(clients) as pool:
        statuses = Counter(pool.map(lambda address: get(port, address, 0)[0], wanted))
    peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]
    seconds = sum(server.cpu_times()[:2])
    print(f"{clients} clients: {statuses}, {int(peak) >> 10} MB at most, {seconds:.1f} s of CPU")
    return set(statuses) == {200}


def oversized(port: int) -> None:
    for name, address, headers in (
        ("a 50 kB address", "/?q=" + "a" * 50_000, {}),
        ("a 1 GB body, announced", "/api/status", {"Content-Length": str(10**9)}),
    ):
        status, wait = get(port, address, time.perf_counter(), **headers)
        print(f"{name}: {status} in {wait:.1f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--crowd", type=int)
    options = parser.parse_args()
    words = commonest()
    wanted = addresses(options.rate * options.seconds, *words)
    command = [sys.executable, "-m", "muchness", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = int(re.search(r":(\d+)/", process.stdout.readline())[1])
            get(port, "/", time.perf_counter())  # Waits for the start.
            if options.crowd:
                sys.exit(not crowd(port, options.crowd, psutil.Process(process.pid)))
            first_visits(port, *words)
            passed = load(port, wanted, options.rate, psutil.Process(process.pid))
            local.connection.close()
            oversized(port)
        finally:
            process.terminate()
    sys.exit(not passed)
