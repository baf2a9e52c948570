"""Which words are shown only to those who type them or ask for all words."""

from muchness.english import sensitive, word_classes
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.inference.intensity.learned.vocabulary import Vocabulary

OFFENSIVE, OBSCURE = "offensive", "obscure"
# The labels of senses that are on no ladder.
OF_PEOPLE = ("people", "sexual")
SENSITIVE = (OFFENSIVE, *OF_PEOPLE)
LEAST_ZIPF = 2.3  # Once in five million words.


def speaks_of_people(word: Lexeme) -> bool:
    """Whether any sense names a group of people, or is sexual.

    Models blend a word's senses, so only WordNet may say which words go with such a one.
    """
    return any(sense.label in OF_PEOPLE for sense in word.senses.values())


def flag_of(word: Lexeme, vocabulary: Vocabulary) -> str | None:
    """A word that the user's own evidence names is never obscure."""
    if word.label == OFFENSIVE or sensitive.is_offensive(word.lemma):
        return OFFENSIVE
    rated_by_user = any(rating.kind == "user" for rating in word.ratings.values())
    if rated_by_user or vocabulary.statements.neighbours(word.lemma):
        return None
    if word.label == "archaic":
        return OBSCURE
    if not vocabulary.sources.of_kind("frequencies") or (word.frequency or 0) >= LEAST_ZIPF:
        return None
    # Hyphenated words have no frequency. One that the vectors and the tagger both know is in use.
    in_use = "-" in word.lemma and word.letters and word_classes.is_listed(word.lemma)
    return None if in_use else OBSCURE
