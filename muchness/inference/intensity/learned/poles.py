"""Whether two adjectives share a scale, and whether they lie at the same end of it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, product
from math import copysign, log1p, tanh
from operator import mul

from muchness.english import word_classes
from muchness.inference.intensity.learned.lexemes import Lexeme, Membership

SensePair = tuple[Membership, Membership]

# The feature of a SCORED edge that gives a probability in per cent, less 50.
PROBABILITY = "probability"
EXTREMITY = "extremity"  # That of a model's outright judgement of a word.
# Everyone knows a word as common as this, and commoner ones owe their counts to other senses.
EVERYDAY_ZIPF = 4.0
# The least chance that a SUGGESTED edge records.
LEAST_SUGGESTED = 0.001
# "See also" joins near clusters, such as happy and elated, and far ones, such as good and obedient.
WORTH_OF_A_REFERRAL = 0.5
# In log odds. Words whose strengths differ by much less are often just synonyms.
WIDE_GAP = 4.0


def likeness(a: Lexeme, b: Lexeme) -> float | None:
    """The cosine of the words' topics."""
    return sum(map(mul, a.vector.topic, b.vector.topic)) if a.vector and b.vector else None


def agreement(a: Lexeme, b: Lexeme) -> float:
    """The cosine of the words' poles."""
    return sum(map(mul, a.vector.pole, b.vector.pole)) if a.vector and b.vector else 0.0


def nearness(a: Lexeme, b: Lexeme) -> float | None:
    """The cosine of the words' meanings, if both have one."""
    if not (a.vector and b.vector and a.vector.meaning and b.vector.meaning):
        return None
    return sum(map(mul, a.vector.meaning, b.vector.meaning))


def relatedness(a: Lexeme, b: Lexeme) -> float | None:
    """Words of one scale have like topics, and poles that agree or else are opposed."""
    return None if (topics := likeness(a, b)) is None else topics + abs(agreement(a, b)) / 2


def shared_senses(a: Lexeme, b: Lexeme) -> list[SensePair]:
    """The senses that lie in one cluster, the likeliest reading first."""
    shared = [(a.senses[key], b.senses[key]) for key in a.senses.keys() & b.senses.keys()]
    if len(shared) > 1:
        shared.sort(key=lambda pair: (pair[0].rarity * pair[1].rarity, pair[0].cluster))
    return shared


def opposed_senses(a: Lexeme, b: Lexeme) -> list[SensePair]:
    return [(s, b.senses[s.opposite]) for s in a.senses.values() if s.opposite in b.senses]


def are_antonyms(a: Lexeme, b: Lexeme) -> bool:
    return b.lemma in a.antonyms or a.lemma in b.antonyms


def are_linked(a: Lexeme, b: Lexeme) -> bool:
    """Whether a paraphrase, an antonym or a ladder joins the words.

    Patterns do not count, since they also join "rich but not famous".
    """
    direct = b.lemma in a.paraphrases or a.lemma in b.paraphrases or are_antonyms(a, b)
    return direct or not a.scales.isdisjoint(b.scales)


def are_listed_together(a: Lexeme, b: Lexeme) -> bool:
    """Whether WordNet has some senses of the words at one pole."""
    return bool(_together(a, b))


def are_listed_apart(a: Lexeme, b: Lexeme) -> bool:
    return bool(_apart(a, b))


def are_opposed_in_wordnet(a: Lexeme, b: Lexeme) -> bool:
    return (apart := _apart(a, b)) > 0 and apart > _together(a, b)


def wordnet_opposition(a: Lexeme, b: Lexeme) -> float:
    """From -1, where the words' commonest senses lie at one pole, to 1, where they lie at two."""
    return _apart(a, b) - _together(a, b)


def opposition_features(a: Lexeme, b: Lexeme) -> dict[str, float]:
    products = [
        r.value * b.ratings[name].value for name, r in a.ratings.items() if name in b.ratings
    ]
    return {
        "bias": 1.0,
        "clusters": wordnet_opposition(a, b),
        "probability": _opposed_chances(a, b),
        "poles": agreement(a, b),
        "meaning": (near := nearness(a, b)) or 0.0,
        "no meaning": float(near is None),
        "ratings": sum((p < 0) - (p > 0) for p in products) / (len(products) or 1),
    }


def sameness_features(a: Lexeme, b: Lexeme) -> dict[str, float]:
    senses = shared_senses(a, b)
    synonyms = [pair for pair in senses if pair[0].synset and pair[0].synset == pair[1].synset]
    return {"bias": 1.0, "synonyms": _plausibility(synonyms), "likeness": likeness(a, b) or 0.0}


def one_pole_features(a: Lexeme, b: Lexeme) -> dict[str, float]:
    """The signs that two words lie at one end of one scale."""
    return {
        "bias": 1.0,
        "likeness": likeness(a, b) or 0.0,
        "poles": agreement(a, b),
        "meaning": nearness(a, b) or 0.0,
        "clusters": _together(a, b),
    }


def kinship_features(a: Lexeme, b: Lexeme, way: int) -> dict[str, float]:
    """The signs that people use `b` for more of `a`, or for less if `way` is -1."""
    weak, strong = (a, b)[::way]
    offered = weak.suggestions.get(strong.lemma)
    onward, back = (offered.stronger, offered.milder)[::way] if offered else (0.0, 0.0)
    gap = (strong.strength or 0.0) - (weak.strength or 0.0)
    return one_pole_features(a, b) | {
        "gap": tanh(gap),
        "suggested": log1p(onward / LEAST_SUGGESTED),
        "suggested back": log1p(back / LEAST_SUGGESTED),
        "wide gap": tanh(gap / WIDE_GAP),
        "gradable start": a.gradable or 0.0,
        "extreme": sum(value for key, value in strong.scores.items() if key[0] == EXTREMITY),
        "frequency": min(b.frequency or 0.0, EVERYDAY_ZIPF),
        "adjective": float(word_classes.tag(b.lemma) == "JJ"),
        "gradable": b.gradable or 0.0,
    }


def _opposed_chances(a: Lexeme, b: Lexeme) -> float:
    """1 if people read one word as less than an even chance and the other as more; else -1 or 0."""
    held = (key for key in a.scores if key[0] == PROBABILITY and key in b.scores)
    return next((-copysign(1, a.scores[key] * b.scores[key]) for key in held), 0.0)


def _together(a: Lexeme, b: Lexeme) -> float:
    return max(_plausibility(shared_senses(a, b)), _referred(a, b.senses.values(), "cluster"))


def _apart(a: Lexeme, b: Lexeme) -> float:
    return max(
        _plausibility(opposed_senses(a, b)),
        _referred(a, b.senses.values(), "opposite"),
        _referred(b, a.senses.values(), "opposite"),
    )


def _referred(word: Lexeme, senses: Iterable[Membership], end: str) -> float:
    """How plausibly a cluster of a word refers to that of a sense, or to its opposite.

    Clusters of one attribute, as warm and hot are, count as one cluster.
    """
    reached = {getattr(sense, end): sense for sense in senses} if word.referrals else {}
    found = 0.0
    for referral in word.referrals:
        if other := reached.get(referral.other):
            own = word.senses[referral.cluster]
            worth = (
                1 if own.attribute and own.attribute == referral.attribute else WORTH_OF_A_REFERRAL
            )
            found = max(found, worth * _plausibility([(own, other)]))
    return found


def _plausibility(readings: Sequence[SensePair]) -> float:
    """1 if the commonest senses of both words are among the readings; less for rarer senses."""
    return float(min([a.rarity * b.rarity for a, b in readings]) ** -0.5) if readings else 0.0


def split(size: int, opposed: Callable[[int, int], float]) -> set[int]:
    """One of the two sides that most separate opposed items; empty if one side is best.

    `opposed` is positive for a pair that should be apart, and negative for one that should not.
    """
    pull = [[opposed(i, j) if i != j else 0.0 for j in range(size)] for i in range(size)]
    pairs = [pair for pair in combinations(range(size), 2) if pull[pair[0]][pair[1]] > 0]
    if not pairs:
        return set()
    a, b = max(pairs, key=lambda pair: pull[pair[0]][pair[1]])
    side = {i for i in range(size) if i == a or (i != b and pull[i][b] > pull[i][a])}
    while True:
        gains = [
            sum(pull[i][j] if (i in side) == (j in side) else -pull[i][j] for j in range(size))
            for i in range(size)
        ]
        if max(gains) <= 1e-9:
            break
        side ^= {gains.index(max(gains))}
    across = sum(pull[i][j] for i in side for j in range(size) if j not in side)
    return side if across > 0 else set()


def is_upper(side: Sequence[Lexeme], other: Sequence[Lexeme]) -> bool:
    """Whether a side tops its full scale: it has more of the attribute, or is pleasanter."""
    votes = sum(
        _plausibility([senses]) * (senses[0].pole or 0)
        for a, b in product(side, other)
        for senses in opposed_senses(a, b)
    )
    return votes > 0 if votes else _height(side) > _height(other)


def pole_of(word: Lexeme) -> int:
    """1 or -1 by WordNet's senses, the commoner counting more, and 0 for a scale's middle."""
    return 0 if word.is_middle else 1 if _height([word]) >= 0 else -1


def _height(words: Sequence[Lexeme]) -> float:
    valences = sum(word.vector.valence for word in words if word.vector)
    listed = sum((s.pole or 0) / s.rarity**2 for word in words for s in word.senses.values())
    return (valences + listed) / len(words)
