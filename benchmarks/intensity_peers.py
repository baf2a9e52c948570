"""Single models on the three test sets, by the scorer of `muchness eval`. Needs the extra `lm`.

python benchmarks/intensity_peers.py [bert] [entailment] [lists]

Unlike a build, each peer is asked about every gold pair or word. Nothing that it says is kept.
"""

import shutil
import sys
import tempfile
from functools import cache, partial
from itertools import permutations
from pathlib import Path

import numpy as np

from muchness.evaluation import scoring, sets
from muchness.evaluation.systems import PairScores
from muchness.pretrained.completion import LocalModel
from muchness.pretrained.entailment import EntailmentModel
from muchness.training.adjectives import development, kin, lists
from muchness.training.adjectives.entailments import Entailments
from muchness.training.adjectives.scales import Judges
from muchness.training.adjectives.suggestions import Suggestions
from muchness.training.elicitation.answers import Answers

JUDGES = Judges(Path(__file__).parents[1] / "answers")
SEEDS = {"good": "awesome", "bad": "horrible", "old": "ancient"}
SEEDS |= {"pretty": "gorgeous", "ugly": "hideous"}
FRAMES = ("It was {}.", "They are {}.")


def bert(scales):
    """After Garí Soler and Apidianaki (2020): the cosine with the mean of five seed pairs' gaps.

    The layer is the one that orders the first development scales best.
    """
    import torch
    import transformers

    name = "google-bert/bert-base-uncased"
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModel.from_pretrained(name)
    pairs = development.ordered_pairs(development.half_scales()[:60])
    words = {word for held in (*scales, *pairs, *SEEDS.items()) for word in held}
    words, vectors = sorted(words, key=lambda word: (len(tokenizer.tokenize(word)), word)), {}
    for start in range(0, len(words), 32):
        batch = words[start : start + 32]
        texts = [frame.format(word) for word in batch for frame in FRAMES]
        with torch.inference_mode():
            found = model(
                **tokenizer(texts, padding=True, return_tensors="pt"), output_hidden_states=True
            )
        layers = torch.stack(found.hidden_states[1:]).unflatten(1, (len(batch), -1)).mean(2)
        for at, word in enumerate(batch):  # The word follows [CLS] and two more tokens.
            vectors[word] = layers[:, at, 3 : 3 + len(tokenizer.tokenize(word))].mean(1).numpy()
    direction = np.mean([vectors[b] - vectors[a] for a, b in SEEDS.items()], axis=0)
    along = {w: (v * direction).sum(1) / np.linalg.norm(v, axis=1) for w, v in vectors.items()}
    layer = np.argmax(sum(along[a] < along[b] for a, b in pairs))
    return lambda a, b: float(along[b][layer] - along[a][layer])


def entailment(scales):
    pairs = [pair for words in scales for pair in permutations(words, 2)]
    with tempfile.TemporaryDirectory() as folder:
        held = Entailments(Path(folder), *JUDGES.entailer)
        held.ask(cache(partial(EntailmentModel, *JUDGES.entailer)), pairs, len(pairs))
    odds = held.odds()
    return lambda a, b: odds[b, a] - odds[a, b]


def from_lists(scales):
    """Each word's figure from all the model's lists, and the pair's own score at half weight."""
    words = sorted({word for held in scales for word in held})
    model = cache(partial(LocalModel, *JUDGES.lister))
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(JUDGES.answers, folder, dirs_exist_ok=True)
        answers, read = Answers(Path(folder), *JUDGES.lister), []
        for name in (lists.STRONGER, lists.MILDER):
            lists.ask(answers, model, name, words)
            read.append(lists.read(answers, name))
        lists.ask(answers, model, lists.PLAIN, words)
        states = lists.read_states(answers)
    found = Suggestions(*read, lists.first_tokens(read[0], *JUDGES.lister), states)
    orders = {pair: found.order(*pair) for pair in found.pairs}
    figure = kin.strengths(orders, {pair: found.closeness(*pair) for pair in orders})
    return lambda a, b: figure.get(b, 0) - figure.get(a, 0) + found.order(a, b) / kin.SURE_ORDER / 2


PEERS = {"bert": bert, "entailment": entailment, "lists": from_lists}


def main(names):
    tests = {name: sets.named(name).read() for name in ("demelo", "crowd", "wilkinson")}
    scales = [scale.words for held in tests.values() for scale in held]
    for name in names or PEERS:
        system = PairScores(name, PEERS[name](scales))
        scored = (scoring.score(system, *test).figures["accuracy"] for test in tests.items())
        print(" / ".join(f"{accuracy:.3f}" for accuracy in scored), name)


if __name__ == "__main__":
    main(sys.argv[1:])
