"""Senses for the products that a model names, each under the sense of its last word that fits."""

import math
from collections.abc import Iterable

from wordfreq import zipf_frequency

from muchness.english import word_classes
from muchness.inference.quantities.senses.resolver import THINGS, forms
from muchness.pretrained.vectors import embed
from muchness.training.senses.additions import add_kind, is_known
from muchness.training.senses.inventory import LEAST_SHARE, Inventory
from muchness.training.senses.new_words import LEAST_NEW_NOUN

# What a sense loses, as a cosine of the name and its gloss, for being ten times rarer.
BY_SHARE = 0.06


def add(inventory: Inventory, names: Iterable[str]) -> list[str]:
    """Those are given back that a shop would not sell as such: an air fryer is no chicken."""
    concepts, heads, left = inventory.wordnet.concepts, {}, []
    for first, last in map(str.split, names):
        head = next((form for form in forms(last) if inventory.everyday(form)), last)
        if is_known(inventory, name := f"{first} {head}") or not _is_noun(head):
            continue
        is_dish = inventory.sense_in(first, "food") and inventory.sense_in(head, "food")
        if is_dish or inventory.sense_in(head, "artifact"):
            shares = inventory.shares[head, "noun"].items()
            heads[name] = {s: share for s, share in shares if concepts[s].category in THINGS}
        else:
            left.append(name)
    ids = sorted({sense for senses in heads.values() for sense in senses})
    glosses = [f"{', '.join(concepts[sense].words)}: {concepts[sense].gloss}" for sense in ids]
    points = dict(zip([*heads, *ids], embed([*heads, *glosses]), strict=True))
    for name, senses in heads.items():
        fits = {
            sense: points[name] @ points[sense] + BY_SHARE * math.log10(max(share, LEAST_SHARE))
            for sense, share in senses.items()
        }
        if fits:
            add_kind(inventory, [name], max(fits, key=fits.__getitem__))
    return left


def _is_noun(word: str) -> bool:
    is_common = len(word) > 2 and zipf_frequency(word, "en") >= LEAST_NEW_NOUN
    return is_common and word_classes.tag(word) in ("NN", "NNS", "")
