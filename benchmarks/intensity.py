"""What `muchness eval` does not measure of the best intensity method, on the live build.

python benchmarks/intensity.py              on the model-labelled development scales
python benchmarks/intensity.py gold         `stronger` and refusals on the three test sets
python benchmarks/intensity.py lexicon ...  the development scales without each signal named
"""

import random
import sys
from dataclasses import replace
from statistics import fmean

import muchness
from muchness.evaluation import gold, sets
from muchness.training.adjectives.development import half_scales, ordered_pairs


def report(kb, scales):
    """`scales` are half scales, as tie groups from weak to strong."""
    pairs = ordered_pairs(scales)
    found = [kb.compare(*pair) for pair in pairs]
    first_ten = {a: [item.word for item in kb.stronger(a)[:10]] for a in {a for a, _ in pairs}}
    chance, unrelated = random.Random(0), []
    while len(unrelated) < 1000:
        one, other = ([w for group in groups for w in group] for groups in chance.sample(scales, 2))
        if set(one).isdisjoint(other):
            unrelated.append(kb.compare(chance.choice(one), chance.choice(other)))
    figures = {
        "pairs in the right order": (c.relation == "<" for c in found),
        "pairs refused": (c.relation == "unknown" for c in found),
        "pairs called opposites": ("opposites" in (c.reason or "") for c in found),
        "the stronger word is in the first ten": (b in first_ten[a] for a, b in pairs),
        "pairs from two scales that are ranked": (c.relation != "unknown" for c in unrelated),
    }
    for name, outcomes in figures.items():
        print(f"{fmean(outcomes):.3f}  {name}")


def ablate(pairs, signals):
    """Each row sets one weight to zero, and fits the words' strengths again."""
    from muchness.graphmodel import live
    from muchness.inference.intensity.learned import strengths
    from muchness.inference.intensity.learned.scorer import Scorer
    from muchness.inference.intensity.learned.vocabulary import Vocabulary
    from muchness.snapshot import Snapshot

    graph = Snapshot.of_build(live.folder())
    scorer = Scorer(Vocabulary(graph.reader))
    words = [w for w in scorer.vocabulary.words.everything() if w.has_evidence and not w.base]
    learned, stored = scorer.weights, {word.lemma: word.strength for word in words}
    pairs = [pair for pair in pairs if stored.keys() >= set(pair)]
    print(f"{fmean(stored[a] < stored[b] for a, b in pairs):.3f}  with every signal")
    for signal in signals:
        scorer.weights = replace(learned, order={**learned.order, signal: 0.0})
        fitted = strengths.fitted(words, scorer)
        print(f"{fmean(fitted[a] < fitted[b] for a, b in pairs):.3f}  without {signal}")


def main(arguments):
    scales = half_scales()
    if arguments == ["gold"]:
        report(muchness.open(), [scale.groups for scale in sets.named("half-scales").read()])
    elif arguments:
        ablate(ordered_pairs([*scales, *(s.groups for s in gold.demelo_dev())]), arguments)
    else:
        report(muchness.open(), scales)


if __name__ == "__main__":
    main(sys.argv[1:])
