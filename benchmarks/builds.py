"""CPU time and peak memory of builds: `python benchmarks/builds.py [CHECKOUT ...]`.

Each checkout of muchness runs the same commands in a new home, with no downloads. The default is
this one. To set another commit beside it: `git worktree add ../before COMMIT`, and name both.
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from wordfreq import top_n_list

ROWS, THINGS = 100_000, 20_000
SMALL = "word,amount\ncat,{} kg\ncouch,45 kg\nflux pump,3 kg\nkettle,1.7 l\nladder,2.5 m\n"


def large(first):
    """A shop's weights and lengths. Half of its things are words, and half are phrases.

    The cat has one row, so that a change to it moves estimates.
    """
    draw = random.Random(0)
    words = [word for word in top_n_list("en", THINGS)[200:] if word.isalpha() and len(word) > 3]
    words = [word for word in words if not word.startswith(("total", "subtotal", "cats"))]
    things = draw.sample(words, THINGS // 2)
    things += [" ".join(draw.sample(words, 2)) for _ in range(THINGS // 2)]
    units = {thing: draw.choice(["kg", "g", "cm"]) for thing in things}
    rows = (
        f"{thing},{draw.lognormvariate(3, 1) + 0.1:.1f} {units[thing]}\n"
        for thing in draw.choices(things, k=ROWS - 1)
    )
    return f"word,amount\ncat,{first} kg\n" + "".join(rows)


def steps(folder):
    """Each step's name and arguments, once its files are written."""
    config, table = folder / "muchness.yaml", folder / "shop.csv"
    config.write_text("measurements: [shop.csv]\n")
    yield "the first default build", ["build"]
    yield "nothing changed", ["build"]
    for name, text in (
        ("a table of 5 rows added", SMALL.format(4)),
        ("one line of it changed", SMALL.format(6)),
        (f"a table of {ROWS:,} rows in its place", large(4)),
        ("one line of that changed", large(6)),
    ):
        table.write_text(text)
        yield name, ["build", "--config", config]
    yield "diff", ["diff"]
    yield "export of DoQ", ["export", "doq", folder / "doq"]


def cost(arguments, checkout, folder):
    environment = {"MUCHNESS_HOME": folder / "home", "MUCHNESS_MIRROR": folder / "mirror"}
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(
            [sys.executable, "-m", "muchness", *arguments],
            cwd=checkout,
            env=os.environ | environment | {"PYTHONPATH": checkout},
            stdout=log,
            stderr=log,
        )
        _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit((folder / "log").read_text())
    return used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e9


def main(checkouts):
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(number)) for number in range(len(checkouts))]
        for folder in folders:
            (folder / "mirror").mkdir(parents=True)
        print("step", *checkouts, sep=" | ")
        # The checkouts take turns at each step, so that a busy machine slows them alike.
        for turn in zip(*map(steps, folders), strict=True):
            costs = map(cost, (arguments for _, arguments in turn), checkouts, folders)
            print(
                turn[0][0], *(f"{s:.1f} s, {gb:.2f} GB" for s, gb in costs), sep=" | ", flush=True
            )


if __name__ == "__main__":
    main([Path(path).resolve() for path in sys.argv[1:]] or [Path(__file__).parent.parent])
