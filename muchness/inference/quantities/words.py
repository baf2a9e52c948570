"""Finding a user's word in the graph: its lemma, its part of speech and its histograms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from muchness.config import packaged
from muchness.graphmodel.schema import Histogram
from muchness.graphmodel.store import Record
from muchness.queries import Reader

PARTS_OF_SPEECH = ("noun", "adjective", "verb")


@dataclass(frozen=True)
class Applicable:
    """The dimensions that apply to a category of noun; nouns.yaml explains the fields."""

    predicted: Sequence[str] = ()
    observed: Sequence[str] = ()
    nearby: Sequence[str] = ()
    variety: float = 2.5
    doubt: float = 1.3

    def __contains__(self, dimension: str) -> bool:
        return dimension in (*self.predicted, *self.observed, *self.nearby)


def applicable(category: str | None) -> Applicable:
    nouns = packaged("nouns.yaml")
    return Applicable(**nouns["categories"].get(category, nouns["uncategorised"]))


def histogram_of(record: Record) -> Histogram:
    """A node's properties as a row. Stores leave out those that are null."""
    return Histogram(**{name: record["histogram"].get(name) for name in Histogram.__annotations__})


def histograms(reader: Reader, word: str, pos: str) -> list[Histogram]:
    # Sorting in the query would take the embedded store five times as long as the lookup.
    found = map(histogram_of, reader.rows(f"{pos}_histograms", word=word))
    return sorted((h for h in found if h.caption), key=lambda h: h.id)  # A retired node has none.


def category(reader: Reader, noun: str) -> str | None:
    return next((row["category"] for row in reader.rows("noun", word=noun)), None)


def singular(reader: Reader, word: str) -> str:
    """The noun's lemma. A plural that names a thing of its own, such as glasses, stays."""
    own = category(reader, word)
    if own and applicable(own).predicted:
        return word
    forms = list(_singulars(reader, word))
    listed = (form for form in forms if category(reader, form))
    mined = (form for form in [word, *forms] if reader.rows("noun", word=form))
    return next(listed, None) or next(mined, word)


def user_sources(reader: Reader) -> set[str]:
    return {row["name"] for row in reader.rows("sources_of_kind", kind="user")}


def users_histograms(reader: Reader, noun: str) -> list[Histogram]:
    """The user's own figures for a noun, which their table may have under its plural."""
    if not (users := user_sources(reader)):
        return []
    endings = packaged("nouns.yaml")["plurals"]
    plurals = [noun.removesuffix(end) + plural for plural, end in endings if noun.endswith(end)]
    plurals += [form for form, base in (reader.parameter("plurals") or {}).items() if base == noun]
    forms = {noun, *(form for form in plurals if not applicable(category(reader, form)).predicted)}
    found = (h for form in sorted(forms) for h in histograms(reader, form, "noun"))
    return [h for h in found if h.source in users]


def part_of_speech(reader: Reader, word: str) -> str:
    """The one that the corpus uses most. With no mentions, things are nouns before all."""
    noun = singular(reader, word)
    is_thing = applicable(category(reader, noun)).predicted
    is_adjective = reader.rows("adjective_frequency", word=word)
    if (is_thing and not is_adjective) or users_histograms(reader, noun):
        return "noun"
    mentions = {
        pos: sum(h.count or 1 for h in histograms(reader, word, pos) if not h.head)
        for pos in PARTS_OF_SPEECH
    }
    if is_thing:
        mentions["noun"] = 3 * mentions["noun"] + 10  # A tagger reads "fly" and "bear" as verbs.
        mentions["verb"] = 0
    elif is_adjective:
        mentions["adjective"] += 1
    return max(PARTS_OF_SPEECH, key=mentions.__getitem__)


def _singulars(reader: Reader, word: str) -> Iterator[str]:
    modifiers, space, last = word.rpartition(" ")
    if irregular := (reader.parameter("plurals") or {}).get(last):
        yield modifiers + space + irregular
    for plural, ending in packaged("nouns.yaml")["plurals"]:
        if word.endswith(plural) and not word.endswith("ss"):
            yield word.removesuffix(plural) + ending
