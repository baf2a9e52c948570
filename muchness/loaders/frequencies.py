"""How common the graph's words are, from wordfreq (Speer 2022)."""

from collections.abc import Iterable, Iterator

from muchness.graphmodel.schema import Adjective, Noun, Row


def load(adjectives: Iterable[str], nouns: Iterable[str]) -> Iterator[Row]:
    """Zipf frequencies. A word that wordfreq lacks gets none.

    Nor does a phrase or a hyphenated word: wordfreq would rate "red-hot" almost as high as "hot".
    """
    from wordfreq import get_frequency_dict, zipf_frequency

    listed = get_frequency_dict("en")
    for kind, words in ((Adjective, adjectives), (Noun, nouns)):
        for word in words:
            if word.lower() in listed:
                yield kind(word, frequency=zipf_frequency(word, "en"))
