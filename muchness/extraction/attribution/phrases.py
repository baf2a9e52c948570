"""The thing that a noun phrase names: a common noun, a name, or the topic."""

from dataclasses import dataclass, replace

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.topic import Topic
from muchness.extraction.lemmas import is_no_noun, lemma
from muchness.extraction.trees import Word
from muchness.extraction.word_lists import ASPECT_ADJECTIVES, ATTRIBUTES, WORDS

MAX_WORDS = 5


@dataclass(frozen=True, slots=True)
class Thing:
    """`word` is a lower-case lemma, or a name with its capitals.

    `kinds` are other nouns that the measurement is true of: "bear" for "polar bear", and "ship"
    for a ship's name. `adjectives` describe it.
    """

    word: str
    kinds: tuple[str, ...] = ()
    adjectives: tuple[str, ...] = ()
    is_living: bool = False
    is_part: bool = False
    is_young: bool = False
    pos: str = "noun"


def noun_phrase(noun: Word, topic: Topic) -> Thing | None:
    modifiers = _modifiers(noun)
    young = any(word.lemma in WORDS.young_words for word in (*modifiers, noun))
    if _stands_for_topic(noun, modifiers, topic):
        found = the_topic(topic)
        living = topic.is_living or noun.lemma in WORDS.members
        adjectives = tuple(word for word in _adjectives(noun) if word not in topic.word.split())
        return found and replace(found, adjectives=adjectives, is_living=living, is_young=young)
    if _is_name(noun, topic):
        return _named(noun, modifiers, topic, young)
    found = _common(noun, modifiers)
    if not found:
        return None
    owned = noun.child("poss") or topic.is_living or noun.next.lower == "of"
    part = noun.lemma in WORDS.parts and bool(owned)
    young = young and noun.lemma not in WORDS.young_words
    return replace(found, is_living=topic.is_living, is_part=part, is_young=young)


def the_topic(topic: Topic) -> Thing | None:
    if not topic.word:
        return None
    if topic.is_kind:
        return Thing(topic.word, is_living=topic.is_living)
    category = _common(topic.category, _modifiers(topic.category)) if topic.category else None
    return Thing(topic.word, (category.word, *category.kinds) if category else ())


def _named(noun: Word, modifiers: list[Word], topic: Topic, young: bool) -> Thing | None:
    words = [word for word in modifiers if not word.text.islower() and word.tag[:3] != "JJS"]
    words = [word for word in words if word.index or word.lower not in WORDS.plain_adjectives]
    words.append(noun)
    if noun.next.tag == "CD" and not noun.next.measurement:
        words.append(noun.next)
    elif noun.next.lower == "of" and noun.at(2).tag == "NNP":
        words += noun.words[noun.index + 1 : syntax.noun_after(noun.at(2)).index + 1]
    name = " ".join(word.text for word in words)
    # "Cavalier", in an article on the Cavalier King Charles Spaniel.
    short = topic.title.endswith(f" {name}") or (topic.is_living and topic.title.startswith(name))
    if name == topic.title or short:
        return the_topic(topic)
    head = lemma(noun.lower, "NNS")
    if topic.is_living and words[-1] is noun and head == topic.word.split()[-1]:
        kind = " ".join([*(word.lower for word in words[:-1]), head])  # "Toy Poodle"
        return Thing(kind, is_living=True, is_young=young)
    return Thing(name)


def _common(noun: Word, modifiers: list[Word]) -> Thing | None:
    """A compound is a thing of its own, so "sea lion" says nothing of lions."""
    head = lemma(noun.lower, "NNS") if noun.tag == "NNPS" else noun.lemma
    compound: list[str] = []
    rest = list(modifiers)
    while rest and rest[-1].pos == "noun" and rest[-1].lower not in WORDS.plain_adjectives:
        compound.insert(0, rest.pop().lower)
    empty = WORDS.empty_nouns | ATTRIBUTES | WORDS.members | WORDS.kind_nouns | WORDS.change_nouns
    if head in WORDS.spells and not compound and rest and rest[-1].lower.endswith("ing"):
        compound.append(rest.pop().lower)  # "cooling period"
    if head in WORDS.collections and noun.next.lower != "of":  # "a one-hour series"
        empty -= WORDS.collections
    if len(head) < 2 or (head in empty and not (compound and head in WORDS.compound_heads)):
        return None
    if is_no_noun(head) and not head.endswith("ing"):
        return None
    if head == "course" and noun.next.lower == "of" and noun.previous.lower == "the":
        return None
    base = " ".join([*compound, head])
    adjectives = _adjectives(noun)
    if rest and _names_a_kind(rest[-1]):
        phrase = f"{rest[-1].lower} {base}"
        unlike = phrase in WORDS.false_friends or rest[-1].lower in WORDS.unlike_adjectives
        return Thing(phrase) if unlike else Thing(phrase, (base,), adjectives)
    return Thing(base, (), adjectives)


def _modifiers(noun: Word) -> list[Word]:
    """The unbroken run of nouns and adjectives before a noun."""
    run: list[Word] = []
    word = noun.previous
    while word.pos and len(run) < MAX_WORDS - 1:
        attached = word.dep in ("compound", "amod", "nmod")
        if not (attached or word.pos == "adjective" or word.tag in ("NN", "NNP")):
            break
        if word.previous.measurement and word.lower in ATTRIBUTES | ASPECT_ADJECTIVES:
            break
        run.insert(0, word)
        word = word.previous
    return run


def _names_a_kind(word: Word) -> bool:
    plain = word.lower in WORDS.plain_adjectives or word.lower in WORDS.empty_adjectives
    return not plain and (
        word.tag == "JJ" or f"{word.lower} {word.next.lemma}" in WORDS.false_friends
    )


def _adjectives(noun: Word) -> tuple[str, ...]:
    """Those before the noun, and those said of it: "the car is fast"."""
    found = [word for word in _modifiers(noun) if word.pos == "adjective"]
    if noun.dep == "nsubj" and noun.head.lemma == "be":
        said = noun.head.child("acomp")
        # "2 m long" does not call a thing long.
        if said.pos == "adjective" and not said.previous.measurement and said.next.tag != "IN":
            found.append(said)
    return tuple(word.lemma for word in found if word.lemma not in WORDS.empty_adjectives)


def _stands_for_topic(noun: Word, modifiers: list[Word], topic: Topic) -> bool:
    head = lemma(noun.lower, "NNS")
    naming = [word.lower for word in modifiers if word.pos == "noun" or _names_a_kind(word)]
    naming = [word for word in naming if word not in WORDS.plain_adjectives]
    if head in WORDS.members:
        return not naming and topic.has_members
    if not topic.is_kind:
        return False
    titled = topic.word.split()
    if titled[-1] in (head, noun.lower):
        # "The hawk" in an article on the gray hawk, but not "a hawk" or "the red hawk".
        definite = noun.child("det").lower in ("the", "this", "these")
        whole = [word.lower for word in modifiers][-len(titled) + 1 :] == titled[:-1]
        return set(naming) <= set(titled) and (
            whole or len(titled) == 1 or definite or topic.is_living
        )
    if naming or not topic.is_living:
        return False
    if head in ("dog", "bird", "plant", "cow", "hen") and noun.child("det").lower in ("a", "an"):
        return False
    return head in WORDS.stand_ins or (noun.lemma == topic.category.lemma)


def _is_name(noun: Word, topic: Topic) -> bool:
    if noun.text.islower():
        return False
    opens = all(not word.pos and word.tag != "DT" for word in noun.words[: noun.index])
    if not (opens and noun.index < 2 and noun.text.istitle()):
        return True
    if topic.writes_as_name(noun.text) or (noun.text == topic.title and not topic.is_kind):
        return True
    # A bare singular that opens a sentence is a name unless it is used as a noun elsewhere.
    plural = lemma(noun.lower, "NNS") != noun.lower and noun.next.tag != "VBZ"
    return (
        noun.tag == "NNP"
        and not plural
        and not (topic.writes_as_common(noun.text) and topic.is_kind)
    )
