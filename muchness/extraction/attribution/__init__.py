"""The `attributed` context: what each measurement of a sentence is a property of.

`cues` reads the words beside a measurement, `frames` ties it to a word of the sentence, and
`things` says what that word refers to, given the document's `topic`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from muchness.extraction.attribution.activities import doing
from muchness.extraction.attribution.cues import Mention, Role, mention
from muchness.extraction.attribution.frames import link
from muchness.extraction.attribution.links import Earlier, Link
from muchness.extraction.attribution.phrases import Thing, the_topic
from muchness.extraction.attribution.things import MAN, thing, whole_of
from muchness.extraction.attribution.topic import Topic, UnparsedError
from muchness.extraction.attribution.typical import exception
from muchness.extraction.lemmas import lemma
from muchness.extraction.sentences import Sentence
from muchness.extraction.trees import Word, parse
from muchness.extraction.word_lists import WORDS

__all__ = ["Attributed", "Attribution", "Role", "Thing", "Topic", "attributions"]

BATCH = 1024
# Past this many metres, "it reaches…" tells how high up a species lives.
LONGEST_BODY = 120

_WORD = re.compile(r"\w[\w'’ .&/-]{1,79}")


@dataclass(frozen=True, slots=True)
class Attribution:
    thing: Thing | None
    aspect: str
    role: Role
    whole: Thing | None = None

    @property
    def counted_for(self) -> tuple[str, ...]:
        """The words whose histograms it joins. A lion's tail says nothing of lions or of tails."""
        if self.thing and self.whole:
            return (f"{self.whole.word} {self.thing.word}",)
        if self.thing and self.role in ("own", "activity"):
            return tuple(dict.fromkeys((self.thing.word, *self.thing.kinds)))
        return ()


Attributed = list[tuple[Word, Attribution]]


def attributions(sentences: Sequence[tuple[Sentence, Topic]]) -> Iterator[Attributed]:
    """For each sentence, the word of each measurement, with what it is of."""
    for start in range(0, len(sentences), BATCH):
        yield from _of_batch(sentences[start : start + BATCH])


def _of_batch(sentences: Sequence[tuple[Sentence, Topic]]) -> list[Attributed]:
    trees = [*parse([sentence for sentence, _ in sentences])]
    found: list[Attributed] = [[] for _ in sentences]
    waiting: Iterable[int] = range(len(sentences))
    while waiting:
        wanted = {}  # The sentences that pronouns and titles lead to.
        for at in waiting:
            try:
                found[at] = [*_of_sentence(trees[at], *sentences[at])]
            except UnparsedError as error:
                wanted[at] = error.sentence
        distinct = [*dict.fromkeys(wanted.values())]
        parsed = dict(zip(distinct, parse(distinct), strict=True))
        for at, other in wanted.items():
            sentences[at][1].trees[other] = parsed[other]
        waiting = wanted
    return found


def _of_sentence(
    words: list[Word], sentence: Sentence, topic: Topic
) -> Iterator[tuple[Word, Attribution]]:
    earlier = None
    for word in words:
        if word.measurement:
            found = mention(word, word.measurement.dimension)
            linked = link(found, earlier)
            earlier = Earlier(found, linked)
            yield word, _resolved(found, linked, sentence, topic)


def _resolved(found: Mention, linked: Link, sentence: Sentence, topic: Topic) -> Attribution:
    if linked.if_living and found.dimension == "speed" and not topic.is_living:
        gait = linked.word.previous  # "The average walking speed is 3 mph."
        if gait.lower.endswith("ing") and lemma(gait.lower, "VBG") in WORDS.gaits:
            linked = doing(gait) or linked
    if linked.named:
        return Attribution(linked.named, linked.aspect, linked.role)
    if linked.if_living and linked.word.lemma in found.vocabulary.attributes:
        # "The wingspan is 2 m". A bare temperature or area is the habitat's.
        bodily = found.dimension in ("length", "mass", "speed") or linked.aspect == "lifespan"
        if _is_of_place(linked.word, topic):
            bodily, linked = True, replace(linked, if_living=False)
        named = the_topic(topic) if bodily else None
    else:
        named = thing(linked.word, sentence, topic) if linked.word else None
    if linked.role != "own":
        return Attribution(named, "", linked.role)
    if not named or not _can_have(named, linked, found):
        return Attribution(None, "", "unknown")
    if role := exception(named, linked, found, topic):
        return Attribution(named, linked.aspect, role)
    if named.is_part:
        return Attribution(named, linked.aspect, "part", whole_of(linked.word, sentence, topic))
    return Attribution(named, linked.aspect, "own")


def _is_of_place(attribute: Word, topic: Topic) -> bool:
    """As "the total area" and "the average annual temperature" are, in an article on a town."""
    said = {word.lower for word in attribute.children}
    usual = {"area": {"total"}, "temperature": {"average", "mean"}}.get(attribute.lemma, set())
    if said & {"of", "in", "for", "at"}:
        return False
    if not said & usual:
        return attribute.lower == "temperatures" and topic.category.lemma in WORDS.places
    return topic.is_introduced and not (topic.is_kind or topic.is_person)


def _can_have(named: Thing, linked: Link, found: Mention) -> bool:
    assert found.word.measurement
    if not _WORD.fullmatch(named.word):
        return False
    if (found.dimension, named.word) == ("temperature", "degree"):
        return False
    if found.dimension in ("mass", "volume") and named.word.rpartition(" ")[2] in WORDS.flows:
        return False
    if named is MAN:
        return linked.aspect == "height" or (found.dimension == "mass" and not linked.if_living)
    if linked.if_living:
        too_long = found.dimension == "length" and found.word.measurement.value > LONGEST_BODY
        return named.is_living and not too_long
    # "Twelve submarines cost $30 billion" is their sum.
    number = linked.word.child("nummod")
    several = number and not number.measurement and linked.word.tag == "NNS"
    adds_up = found.dimension in ("mass", "currency", "area", "volume")
    each = any(word.lemma in ("each", "apiece", "average", "range") for word in found.word.words)
    return not (several and adds_up and linked.word.index < found.word.index and not each)
