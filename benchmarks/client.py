"""First answers in CPU time, beside those of another version.

    python benchmarks/client.py [OTHER_CHECKOUT OTHER_HOME]

Each version answers from its own default build, in turns, about the same words and text. The text
is from the mirror's Wikipedia. Bytecode is cached for both, as after an install.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import muchness

TURNS = 2
COMMANDS = ("quantity lion mass", "rank okay good superb", "rank warm hot scalding")
TEXT_BYTES = 100_000


def common(kb, pattern, seed):
    """Words of at least one use in a million, in a seeded order."""
    query = f"MATCH {pattern} WHERE w.frequency > 3 RETURN DISTINCT w.lemma AS word ORDER BY word"
    words = [row["word"] for row in kb.cypher(query)]
    random.Random(seed).shuffle(words)
    return words


def nouns_and_ladders(kb, seed):
    """Nouns with a mass, and lists of adjectives of one scale. No word comes twice."""
    nouns = common(kb, "(w:Noun)-[:ESTIMATED]->(:Dimension {name: 'mass'})", seed)
    ladders, seen = [], set()
    for word in common(kb, "(w:Adjective)-[:ON_SCALE]->(:Scale)", seed):
        held = [w for ladder in kb.scales(word)[:1] for rung in ladder.order for w in rung]
        if len(new := [w for w in held if w not in seen]) > 1:
            random.Random(seed).shuffle(new)
            ladders.append(new)
            seen.update(new)
    return nouns, ladders


def paragraphs(size, skip=0):
    import pyarrow

    files = sorted(Path(os.environ["MUCHNESS_MIRROR"], "corpus/wikipedia-2023").glob("*.zst"))
    with pyarrow.input_stream(files[0], compression="zstd") as stream:
        lines = stream.read(20 * (size + skip)).split(b"\n")[:-1]
    found, total = [], 0
    for text in (text for line in lines for text in json.loads(line)["text"].split("\n")[:30]):
        if len(text) > 100 and skip <= (total := total + len(text)) < skip + size:
            found.append(text)
    return found


def first_answers(inputs):
    """Runs in a new process of either version, and prints milliseconds."""
    import spacy

    nouns, ladders, texts = json.loads(Path(inputs).read_text())
    kb, found = muchness.open(), {}
    kb.quantity("lion", "mass"), kb.compare("good", "great")
    for name, calls in {
        "quantity": [(kb.quantity, word, "mass") for word in nouns[:400]],
        "compare nouns": [(kb.compare, *nouns[n : n + 2], "mass") for n in range(400, 1000, 2)],
        "compare adjectives": [(kb.compare, *ladder[:2]) for ladder in ladders[:200]],
    }.items():
        taken = [milliseconds(*call) for call in calls]
        found[f"{name}, mean"] = statistics.mean(taken)
        found[f"{name}, median"] = statistics.median(taken)
    nlp = spacy.blank("en")
    nlp.add_pipe("muchness")
    nlp("A warm cat weighs 3 kg.")
    found["spaCy, 100 KB"] = milliseconds(lambda: list(nlp.pipe(texts)))
    print(json.dumps(found))


def milliseconds(call, *arguments):
    started = time.process_time()
    call(*arguments)
    return 1000 * (time.process_time() - started)


def cold(arguments, **options):
    """A command's milliseconds of CPU."""
    command = [sys.executable, "-m", "muchness", *arguments]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    _, status, used = os.wait4(subprocess.Popen(command, **quiet, **options).pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 5, 6), arguments
    return 1000 * (used.ru_utime + used.ru_stime)


def main(other=None, other_home=None):
    import pandas

    with muchness.open() as kb, tempfile.TemporaryDirectory() as folder:
        inputs = Path(folder, "inputs.json")
        inputs.write_text(json.dumps([*nouns_and_ladders(kb, 1), paragraphs(TEXT_BYTES)]))
        caching = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
        caching.setdefault("PYTHONPYCACHEPREFIX", folder)
        versions = {"this": {"env": caching}}
        if other:
            theirs = caching | {"PYTHONPATH": other, "MUCHNESS_HOME": other_home}
            versions["other"] = {"env": theirs, "cwd": other}
        taken = []
        for _ in range(TURNS):
            for name, options in versions.items():
                command = [sys.executable, Path(__file__).absolute(), "--first", inputs]
                times = json.loads(subprocess.check_output(command, **options))
                taken += [(what, name, ms) for what, ms in times.items()]
            for words in COMMANDS * 3:
                taken += [(words, name, cold(words.split(), **o)) for name, o in versions.items()]
    table = pandas.DataFrame(taken, columns=["ms of CPU", "version", "ms"])
    table = table.pivot_table("ms", "ms of CPU", "version", "median", sort=False)
    if other:
        table["times as fast"] = table["other"] / table["this"]
    print(table.to_string(float_format="{:,.2f}".format))


if __name__ == "__main__":
    first_answers(sys.argv[2]) if sys.argv[1:2] == ["--first"] else main(*sys.argv[1:])
