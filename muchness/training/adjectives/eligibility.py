"""Which words may stand on a ladder or head one, and which may not stand together."""

from collections.abc import Mapping

from muchness.english import sensitive, word_classes
from muchness.inference.intensity.learned import flags, poles
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.training.adjectives.choosing import is_open_class, zipf
from muchness.training.adjectives.grouping import Group

# A head is gradable itself. Its stronger words need not be, since extreme words resist "very".
GRADABLE_HEAD = 0.5
# In Zipf steps: a plain word heads a cluster of WordNet, and is usually an adjective.
HEADS_A_CLUSTER, USUALLY_ANOTHER_CLASS = 0.7, 2.0
BY_USUAL_TAG = {"JJ": 0.0, "VBG": 0.7, "VBN": 0.7}
# A verb or a noun as common as this is seldom read as an adjective.
COMMON_ZIPF = 3.7
PARTICIPLES = ("VBG", "VBN", "VBD")


def is_fit(word: Lexeme) -> bool:
    """A middle belongs to neither pole, and a word that is mostly a noun or a verb misleads."""
    usual, heads = word_classes.tag(word.lemma), _heads_a_cluster(word)
    is_adjective = heads or usual in ("JJ", "") or (usual in PARTICIPLES and bool(word.senses))
    # WordNet has no cluster for a relational word, such as tribal, which models join to slurs.
    is_relational = usual == "JJ" and not word.first_sense and (word.gradable or 0) < GRADABLE_HEAD
    is_apart = word.is_middle or is_relational or word.label in flags.OF_PEOPLE
    return is_adjective and is_open_class(word.lemma) and not is_apart


def _heads_a_cluster(word: Lexeme) -> bool:
    return any(sense.head == word.lemma for sense in word.senses.values())


def is_shown(word: Lexeme) -> bool:
    offends = word.label == flags.OFFENSIVE or sensitive.is_offensive(word.lemma)
    return not offends and zipf(word.lemma) >= flags.LEAST_ZIPF


def may_head(word: Lexeme) -> bool:
    return bool(is_shown(word) and word.first_sense and (word.gradable or 0) >= GRADABLE_HEAD)


def plainness(word: Lexeme) -> float:
    other = BY_USUAL_TAG.get(word_classes.tag(word.lemma), USUALLY_ANOTHER_CLASS)
    return zipf(word.lemma) + HEADS_A_CLUSTER * _heads_a_cluster(word) - other


def is_plain(word: Lexeme) -> bool:
    """Whether a word would be read as an adjective, and has no sensitive sense."""
    other_class = word_classes.tag(word.lemma) != "JJ" and zipf(word.lemma) >= COMMON_ZIPF
    return not (other_class or flags.speaks_of_people(word))


def opposes(word: Lexeme, group: Group, words: Mapping[str, Lexeme]) -> bool:
    return any(are_opposed(word, words[other]) for other in group.words)


def are_opposed(a: Lexeme, b: Lexeme) -> bool:
    if poles.are_antonyms(a, b):
        return True
    return bool(poles.opposed_senses(a, b)) and poles.wordnet_opposition(a, b) > 0
