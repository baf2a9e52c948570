"""Words as users type them: their plain form, and near spellings of unknown ones."""

from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Literal
from unicodedata import normalize

from muchness.english.sensitive import is_offensive_noun
from muchness.errors import MuchnessError
from muchness.queries import Reader

MAX_WORD_CHARACTERS = 200
MOST_COMPLETIONS = 8


@lru_cache(1000)  # One answer asks for the same word several times.
def lemma(word: str) -> str:
    """Lower case, with single spaces."""
    if len(word) > MAX_WORD_CHARACTERS:
        raise MuchnessError(f"A word or phrase is at most {MAX_WORD_CHARACTERS} characters long.")
    return " ".join(normalize("NFC", word).encode(errors="replace").decode().lower().split())


def near(reader: Reader, word: str, label: Literal["Noun", "Adjective"]) -> list[str]:
    """Up to three words, the closest and commonest first. None if the word itself is held."""
    if reader.rows("meanings" if label == "Noun" else "adjective_frequency", word=word):
        return []
    rows = reader.rows(
        f"{label.lower()}s_spelt_like",
        first=word[:1],
        last=word[-2:],
        least=len(word) - 2,
        most=len(word) + 2,
    )
    frequency = {row["word"]: row["frequency"] or 0 for row in rows}
    if word in frequency:
        return []
    for row in rows:
        if row.get("flag"):
            del frequency[row["word"]]

    def likelihood(other: str) -> float:
        swapped = 0.15 if sorted(other) == sorted(word) else 0
        return SequenceMatcher(None, word, other).ratio() + swapped + 0.03 * float(frequency[other])

    close = sorted(get_close_matches(word, frequency, n=30, cutoff=0.72), key=likelihood)[::-1]
    return list(islice((w for w in close if label != "Noun" or may_offer(reader, w)), 3))


def completions(reader: Reader, letters: str) -> list[str]:
    """The commonest adjectives and nouns that start with some letters."""
    nouns = reader.rows("nouns_starting", letters=letters)
    rows = [row for row in nouns if row["word"] == letters or may_offer(reader, row["word"])]
    rows += reader.rows("adjectives_starting", letters=letters)
    rows.sort(key=lambda row: (row["word"] != letters, -row["frequency"], row["word"]))
    return list(dict.fromkeys(row["word"] for row in rows))[:MOST_COMPLETIONS]


def may_offer(reader: Reader, noun: str) -> bool:
    """Whether a noun may be shown to someone who did not type it."""
    everyday = (row["gloss"] for row in reader.rows("meanings", word=noun) if row["rank"] == 1)
    gloss = " ".join(filter(None, everyday))
    return not any(is_offensive_noun(form, gloss) for form in (noun, noun.removesuffix("s")))
