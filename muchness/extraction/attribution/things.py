"""From a word to the thing that it refers to, through pronouns and definitions."""

from dataclasses import replace

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.phrases import Thing, noun_phrase, the_topic
from muchness.extraction.attribution.topic import Topic
from muchness.extraction.sentences import Sentence, sentence_before
from muchness.extraction.trees import NOTHING, Word
from muchness.extraction.word_lists import ATTRIBUTES, WORDS

SINGULAR_PRONOUNS = ("it", "its")
PLURAL_PRONOUNS = ("they", "their")
SENTENCES_BACK = 4


MAN = Thing("man", ("person",))


def thing(word: Word, sentence: Sentence, topic: Topic, back: int = 0) -> Thing | None:
    """What a noun or pronoun refers to, if that can be told."""
    if word.lower in ("he", "his"):
        return None if topic.is_about_nature else MAN
    if word.lower in SINGULAR_PRONOUNS + PLURAL_PRONOUNS or (
        word.lower == "this" and topic.is_living
    ):
        return _antecedent(word, sentence, topic, back)
    if word.previous.lower == "per":  # "GDP per capita"
        word = word.at(-2)
    whole = syntax.noun_after(word.at(2), articles=True) if word.next.lower == "of" else NOTHING
    if whole and word.lemma in WORDS.kind_nouns | WORDS.members | WORDS.stand_ins:
        return thing(whole, sentence, topic, back)  # "males of the blue wildebeest"
    if word.lemma in WORDS.members and word.previous.pos == "noun" and word.tag == "NNS":
        sexed = word.previous.lemma in WORDS.members | WORDS.young_words
        word = word if sexed else word.previous  # "black wildebeest females"
    if whole and word.lemma in WORDS.spells and whole.tag == "NN" and word.at(2).tag != "DT":
        return noun_phrase(whole, topic)  # "a period of mourning"
    if (word.lower in WORDS.quantifiers or word.tag == "CD") and whole.tag == "NNS":
        return thing(whole, sentence, topic, back)
    coded = word.tag == "CD" and word.dep == "nsubj" and word.text != word.lower  # "22Na"
    if word.pos != "noun" and word.lemma not in WORDS.members and not (coded and word.lemma):
        return None
    defined = syntax.defined_by(word)
    if defined and defined.index < word.index and (named := thing(defined, sentence, topic, back)):
        own = noun_phrase(word, topic)
        if own and not named.word.islower() and own.word.islower():
            kinds = () if syntax.is_extreme(word) else (own.word, *own.kinds)
            return replace(named, kinds=kinds, adjectives=own.adjectives)
        return named
    return noun_phrase(word, topic)


def _antecedent(pronoun: Word, sentence: Sentence, topic: Topic, back: int) -> Thing | None:
    """A pronoun carries on the last subject that agrees with it, or else speaks of the topic."""
    plural = pronoun.lower in PLURAL_PRONOUNS
    for word in pronoun.words[: pronoun.index]:
        if word.dep in ("nsubj", "nsubjpass") and word.pos == "noun" and _agrees(word, plural):
            is_attribute = word.lemma in ATTRIBUTES and word.next.lower == "of"
            meant = syntax.noun_after(word.at(2), articles=True) if is_attribute else word
            found = thing(meant, sentence, topic, back)
            if found or not topic.is_living:
                return found
    later = syntax.main_subject(pronoun.words)
    looks_ahead = pronoun.tag == "PRP$" and pronoun.index < later.index and pronoun.head != later
    if looks_ahead and later.pos == "noun" and later.lemma not in ATTRIBUTES:
        return thing(later, sentence, topic, back)  # "With its mass of 5 kg, the cat…"
    generic = plural and topic.is_kind  # "They", in an article on airships.
    while back < SENTENCES_BACK and (earlier := sentence_before(topic.text, sentence.start)):
        sentence, back = earlier, back + 1
        subject = syntax.main_subject(topic.parsed(earlier))
        owner = subject.child("poss") if subject.pos == "noun" else NOTHING
        if owner.tag == "PRP$" or subject.lower in ("it", "they"):
            continue
        # In "she bought a piano. It…" the new object is the likelier meaning.
        new = subject.head.child("dobj") if subject.head.lemma != "have" else NOTHING
        if not (plural or topic.is_living) and new.child("det").lower in ("a", "an"):
            return thing(new, earlier, topic, back) if subject.tag == "PRP" else None
        if subject.pos == "noun" and _agrees(subject, plural):
            found = thing(owner or subject, earlier, topic, back)
            if not topic.is_living:
                return found
            if found and not found.is_part and (found.word == topic.word or back == 1):
                return found
            if found and found.is_part and back == 1 and subject.lemma not in WORDS.coverings:
                return None
        elif not (topic.is_living or generic) and subject.lemma != topic.word:
            return None
    trusted = generic or topic.is_living or topic.is_introduced or sentence.start == 0 == back
    return the_topic(topic) if trusted and not topic.is_person else None


def whole_of(part: Word, sentence: Sentence, topic: Topic) -> Thing | None:
    """What a tail or a blade belongs to."""
    named = syntax.noun_after(part.at(2), articles=True) if part.next.lower == "of" else NOTHING
    if owner := part.child("poss") or named:
        return thing(owner, sentence, topic)
    return the_topic(topic) if topic.is_living else None


def _agrees(noun: Word, plural: bool) -> bool:
    return noun.tag.endswith("S") == plural
