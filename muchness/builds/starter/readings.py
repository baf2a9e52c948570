"""How heavy a language model takes a noun to be, from the unit that it would weigh it in."""

import numpy as np
from scipy import linalg, special
from wordfreq import zipf_frequency

from muchness.builds.starter.kriging import BLOCK, Floats, Likeness
from muchness.builds.starter.senses import Sense
from muchness.config import packaged
from muchness.extraction.amounts import read_amount
from muchness.pretrained.language_model import LanguageModel

# The model is slow, and knows common words best. People are all of a size.
ASKED_FROM_ZIPF = {"animal": 1.8, "person": 4.0}
ASKED_FROM_ZIPF_OTHERWISE = 2.8
HEAD_SHARE = 0.7  # A tree shrew is mostly a shrew.


def of(things: list[Sense], likeness: Likeness, model: LanguageModel) -> Floats:
    """A reading for each noun: the model's own for a common word, and its like's for the rest."""
    asked = np.flatnonzero([_is_asked(thing) for thing in things])
    read = _expected_unit([things[at].lemma for at in asked], model)
    weights = linalg.solve(likeness.between(asked, asked), read - read.mean(), assume_a="pos")
    blocks = np.split(np.arange(len(things)), range(BLOCK, len(things), BLOCK))
    spread = [likeness.between(block, asked) @ weights for block in blocks]
    readings: Floats = read.mean() + np.concatenate(spread)
    place = {(thing.lemma, thing.category): at for at, thing in enumerate(things)}
    last_words = [(thing.lemma.replace("-", " ").split()[-1], thing.category) for thing in things]
    heads = [place.get(word, at) for at, word in enumerate(last_words)]
    return HEAD_SHARE * readings[heads] + (1 - HEAD_SHARE) * readings


def _expected_unit(nouns: list[str], model: LanguageModel) -> Floats:
    """The mean log10 of the unit's mass in kg, over the model's choice of unit."""
    prompt = packaged("nouns.yaml")["prompt"]
    texts = [prompt["text"].format(noun=n, unit=unit) for n in nouns for unit in prompt["units"]]
    chances = special.softmax(np.reshape(model.log_probabilities(texts), (len(nouns), -1)), axis=1)
    expected: Floats = chances @ np.log10(
        [read_amount(f"2 {u}").value / 2 for u in prompt["units"]]
    )
    return expected


def _is_asked(thing: Sense) -> bool:
    least = ASKED_FROM_ZIPF.get(thing.category, ASKED_FROM_ZIPF_OTHERWISE)
    return " " not in thing.lemma and zipf_frequency(thing.lemma, "en") >= least
