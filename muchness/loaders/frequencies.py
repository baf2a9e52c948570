"""How common the graph's words are, from wordfreq (Speer 2022)."""

from collections.abc import Iterable, Iterator

import pyarrow as pa
import pyarrow.compute as pc

from muchness.graphmodel.schema import Adjective, Noun
from muchness.graphmodel.tables import Tables


def added(graph: Tables, known: Tables) -> Tables:
    """The graph with its words' frequencies. Only those that `known` lacks are looked up."""
    for kind in (Adjective, Noun):
        words = graph[kind]
        places = pc.index_in(words["lemma"], known[kind]["lemma"])
        found, is_new = known[kind]["frequency"].take(places).combine_chunks(), places.is_null()
        if new := words["lemma"].filter(is_new).to_pylist():
            found = pc.replace_with_mask(
                found, is_new.combine_chunks(), pa.array(of(new), "double")
            )
        column = words.column_names.index("frequency")
        words = words.set_column(column, "frequency", pc.coalesce(found, words[column]))
        graph = graph.having({kind: words})
    return graph


def of(words: Iterable[str]) -> Iterator[float | None]:
    """Zipf frequencies. A word that wordfreq lacks gets none.

    Nor does a phrase or a hyphenated word: wordfreq would rate "red-hot" almost as high as "hot".
    """
    from wordfreq import get_frequency_dict, zipf_frequency

    listed = get_frequency_dict("en")
    by_share: dict[float, float] = {}  # The list has a few hundred distinct figures.
    for word in words:
        if (share := listed.get(word.lower())) is None:
            yield None
        elif word.isascii() and word.isalpha():  # It is one token, so its share is all that counts.
            if share not in by_share:
                by_share[share] = zipf_frequency(word, "en")
            yield by_share[share]
        else:
            yield zipf_frequency(word, "en")
