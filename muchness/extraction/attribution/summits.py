"""The heights of hills and mountains, which text seldom calls heights."""

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.cues import Mention
from muchness.extraction.attribution.links import Earlier, Link
from muchness.extraction.trees import Word
from muchness.extraction.word_lists import WORDS

HIGHEST = 8_900  # Metres. A greater figure beside a mountain's name is its distance.


def summit(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "the dunes reach 60 m", "Ben Nevis (1,345 m)" and "Mount Defiance, at 853 ft"."""
    assert found.word.measurement
    if found.dimension != "length" or found.aspect is not None:
        return None
    if found.word.measurement.value > HIGHEST:
        return None
    before = found.before
    left = before.previous if before.lower in ("(", "at", "with") else before
    if syntax.as_verb(left) in ("reach", "rise", "peak", "stand", "tower") and left.pos == "verb":
        subject = syntax.subject(left)
        return Link(subject, "height") if _is_summit(subject) else None
    name = left.previous if left.lower == "," else left
    if name.tag != "NNP" or found.after.lower not in (")", ",", ";", ".", "and", ""):
        return None
    # "The peaks Athos (2,033 m) and Ossa (1,978 m)". A town "at 900 m" only lies so high.
    listed = before.lower != "at" and any(
        w.lemma in WORDS.summits for w in name.words if w.tag == "NNS"
    )
    return Link(name, "height") if listed or _is_summit(name) else None


def _is_summit(noun: Word) -> bool:
    phrase = noun.words[syntax.before_phrase(noun).index + 1 : noun.index + 1]
    return noun.lemma in WORDS.summits or any(word.lower in WORDS.summit_titles for word in phrase)
