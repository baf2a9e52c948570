"""How long `muchness check` takes on a long catalogue: `python benchmarks/catalogue_speed.py`.

The titles are those of two model-labelled catalogues, with made-up brands and model numbers.
An argument gives other numbers of rows, such as 10000,100000. A fifth of the titles are distinct.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent / "catalogues"


def write(path, rows):
    pick = random.Random(0)
    things = [
        row
        for file in ((HERE / "dev.csv", HERE / "test.csv"))
        for row in csv.DictReader(file.open())
    ]

    def product(number):
        brand = "".join(random.Random(number % 500).choices("aeioubklmnrstvz", k=7)).title()
        thing = pick.choice(things)
        return f"{brand} X{number} {thing['title']}", float(thing["weight (g)"])

    products = [product(number) for number in range(rows // 5)]
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Title", "Weight (g)"])
        for title, grams in products * 5:
            slip = 1000 if pick.random() < 0.02 else 1
            writer.writerow([title, f"{grams * slip * pick.uniform(0.8, 1.2):.2f}"])


def main():
    for rows in map(int, (sys.argv[1:] or ["100000,1000000"])[0].split(",")):
        with tempfile.TemporaryDirectory() as folder:
            write(table := Path(folder, "catalogue.csv"), rows)
            command = ["-m", "muchness", "check", table, "--output", Path(folder, "checked.csv")]
            process = subprocess.Popen([sys.executable, *command], stderr=subprocess.DEVNULL)
            _, status, used = os.wait4(process.pid, 0)
            assert os.waitstatus_to_exitcode(status) == 5
            seconds, megabytes = used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
            print(f"{rows:>9,} rows: {seconds:6.1f} s of CPU, {megabytes:,.0f} MB")


if __name__ == "__main__":
    main()
