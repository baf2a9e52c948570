"""Attribution's precision and recall, on measurements that were labelled without its answers.

MUCHNESS_MIRROR=... python benchmarks/attribution.py [--errors]
MUCHNESS_MIRROR=... python benchmarks/attribution.py --draw SEED > unlabelled.tsv

A label lists the names of the thing, event or activity that has the measurement, between bars. It
is empty for a measurement of no one thing: an age, a distance, a change, a payment, some stuff.
"""

import argparse
import csv
import json
import os
import random
import re
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

from muchness.extraction.attribution import Topic, attributions
from muchness.extraction.measurements import default_grammar
from muchness.extraction.sentences import Sentence
from muchness.mining.corpus.files import corpus_files
from muchness.mining.corpus.shards import shards
from muchness.mining.corpus.wikitext import Prose
from muchness.mining.counting import Tally, usable_sentences

SAMPLE_SIZE = 400
LABELS = Path(__file__).with_name("attribution-labels.tsv")


def documents() -> Iterator[dict[str, str]]:
    """All but the eighth of the corpus on which the rules were written."""
    for file in corpus_files([Path(os.environ["MUCHNESS_MIRROR"], "corpus")]):
        for shard, _ in shards(file):
            read = (json.loads(record.content) for record in shard.records)
            yield from (one for one in read if zlib.crc32(str(one["id"]).encode()) % 8)


def sentences(text: str) -> Iterator[Sentence]:
    return usable_sentences(Prose(text), default_grammar().mentions(text), Tally())


def shown(text: str, start: int, end: int) -> str:
    marked = f"{text[max(0, start - 190) : start]}[[{text[start:end]}]]{text[end : end + 70]}"
    return " ".join(marked.split())


def draw(seed: int) -> None:
    found = [
        (document, measurement)
        for document in documents()
        for sentence in sentences(document["text"])
        for measurement in sentence.measurements
    ]
    out = csv.writer(sys.stdout, delimiter="\t", lineterminator="\n")
    out.writerow(["document", "offset", "title", "text"])
    for document, one in random.Random(seed).sample(found, SAMPLE_SIZE):
        text = shown(document["text"], one.start, one.end)
        out.writerow([document["id"], one.start, document["title"], text])


def is_named(word: str, label: str) -> bool:
    """Whether a word ends with one of the label's names: "polar bear" does for "bear"."""
    return bool(label and re.search(rf"(?:^|[ -])(?:{label})$", word, re.IGNORECASE))


def score(errors: bool) -> None:
    with LABELS.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    labels = {(row["document"], int(row["offset"])): row["thing"] for row in rows}
    wanted, answers = {name for name, _ in labels}, {}
    for document in (one for one in documents() if str(one["id"]) in wanted):
        text, topic = document["text"], Topic(document["title"], document["text"])
        for sentence in sentences(text):
            keys = {one: (str(document["id"]), one.start) for one in sentence.measurements}
            if labels.keys().isdisjoint(keys.values()):
                continue
            for word, said in next(attributions([(sentence, topic)])):
                if (key := keys[one := word.measurement]) in labels and said.counted_for:
                    answers[key] = said.counted_for[0]
                    if errors and not is_named(answers[key], labels[key]):
                        print(answers[key], labels[key], shown(text, one.start, one.end), sep="\t")
    right = sum(is_named(word, labels[key]) for key, word in answers.items())
    for name, total in (("precision", len(answers)), ("recall", sum(map(bool, labels.values())))):
        print(f"{name:10} {right} of {total}, {right / total:.1%}")


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--draw", type=int, metavar="SEED")
    arguments.add_argument("--errors", action="store_true")
    options = arguments.parse_args()
    score(options.errors) if options.draw is None else draw(options.draw)
