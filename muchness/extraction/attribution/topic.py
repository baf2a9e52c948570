"""What a document is about, and which of its capitalised words are names."""

import re
from functools import cached_property

from ahocorasick_rs import AhoCorasick, MatchKind

from muchness.extraction.attribution.syntax import is_extreme, main_subject
from muchness.extraction.lemmas import lemma
from muchness.extraction.sentences import MAX_SENTENCE, Sentence, first_sentence
from muchness.extraction.trees import NOTHING, Word
from muchness.extraction.word_lists import WORDS

# Enough of a document to judge it by, so that a book costs no more than an article.
SAMPLE = 60_000
OPENING = 3_000

_QUALIFIER = re.compile(r"\s*\(.*|,.*")
_PLAIN_TITLE = re.compile(r"[^\W\d][\w'’.-]*(?: [\w'’.-]+){0,4}")
_NO_THING = re.compile(r"^(?:The|An?|How|Lists?) | (?:of|in|and|on|for|the) ")
_DEFINITION = re.compile(
    r"(?!(?:It|This|That|There|Here|He|She|They|These) (?:is|are) )"
    r"(?:The |An? )?([\w' -]{2,40}?)(?: \(.{0,80}?\))? (?:is|are) (?:an?|the) "
)
# How an old natural history opens its entry for a species, whose name it capitalises.
_FIELD_NOTE = re.compile(r"[A-Z ]{4,20}\.--")
_PERSONAL = re.compile(r" (?:he|his|she|her) ")
_NEUTER = re.compile(r" its? ")
_LIFE, _HUMAN = (
    AhoCorasick(sorted(cues), matchkind=MatchKind.LeftmostLongest)
    for cues in (WORDS.life_cues, WORDS.human_cues)
)
_WHOLE_WORD = re.compile(r"\b\w+")


class UnparsedError(Exception):
    """Asks for a sentence to be put in `Topic.trees`. Many parse as quickly as a few one by one."""

    def __init__(self, sentence: Sentence):
        self.sentence = sentence


class Topic:
    """A document's topic. Each fact is worked out when first needed, as most never are."""

    def __init__(self, title: str, text: str):
        self.text = text
        self.trees: dict[Sentence, list[Word]] = {}
        self._sample = text[:SAMPLE]
        if not title and (defined := _DEFINITION.match(text)):
            title = defined.group(1)
        title = _QUALIFIER.sub("", title[:200].replace("_", " ")).strip()
        title = title.capitalize() if title.isupper() and " " in title else title
        survey = " " in title and title.split()[0].lower() in WORDS.survey_titles
        self.title = title if _PLAIN_TITLE.fullmatch(title) and not survey else ""

    @cached_property
    def word(self) -> str:
        """A name as it is written, or a kind of thing as a lower-case singular."""
        if not self.is_kind:
            return self.title
        lower = self.title.lower()
        stem, space, last = lower.rpartition(" ")
        singular = lemma(last, "NNS")
        is_plural = re.search(rf"\b{re.escape(singular)}\b", self._lower)
        return stem + space + singular if is_plural else lower

    @cached_property
    def is_kind(self) -> bool:
        """Whether the title is a common noun. Breeds and genera are, despite their capitals."""
        if not self.title or _NO_THING.search(self.title):
            return False
        last = self.title.split()[-1]
        if last.islower():
            return True
        if re.search(r"\b(?:species|genus|breed) of\b|\bbreed\b", self.text[:300]):
            return True
        if last != self.title:
            return self.title.lower() in self._sample or _FIELD_NOTE.match(self.text) is not None
        return last.istitle() and not self.writes_as_name(last)

    @cached_property
    def has_members(self) -> bool:
        """Whether "males" and "adults" are of the topic, and are not people."""
        return self.is_kind and self._life_cues >= self._count(_HUMAN)

    @cached_property
    def is_living(self) -> bool:
        return self.has_members and self.is_about_nature

    @cached_property
    def is_about_nature(self) -> bool:
        """Whether the document has a word such as "species" in every page or two."""
        return self._life_cues >= 1 + len(self._sample) // 5000

    @cached_property
    def is_person(self) -> bool:
        """Whether the opening says "he" and "her" far more than "it", which is then another."""
        opening = self.text[:OPENING].lower()
        personal, neuter = (len(words.findall(opening)) for words in (_PERSONAL, _NEUTER))
        return not self.is_kind and personal > 2 * neuter

    @cached_property
    def is_introduced(self) -> bool:
        """Whether the text opens by naming its topic, as an article does but no excerpt."""
        return bool(self.title) and self.word.lower() in self._lower[:120]

    @cached_property
    def category(self) -> Word:
        """The "hawk" of an opening such as "The gray hawk is a species of small hawk"."""
        if not self.is_introduced:
            return NOTHING
        verb = main_subject(self.parsed(first_sentence(self.text))).head
        noun = verb.child("attr") if verb.lemma == "be" else NOTHING
        if noun.lemma in WORDS.kind_nouns and noun.next.lower == "of":
            noun = noun.next.child("pobj")
        if is_extreme(noun):  # "The longest river" says nothing of rivers.
            return NOTHING
        return noun if noun.tag in ("NN", "NNS") and not noun.child("nummod") else NOTHING

    def writes_as_name(self, word: str) -> bool:
        """Whether the document capitalises a word in mid-sentence more often than not."""
        capitalised = re.findall(
            rf" {re.escape(word)}\b(?<=[a-z,] {re.escape(word)})", self._sample
        )
        return len(capitalised) > self._sample.count(f" {word.lower()}")

    def writes_as_common(self, word: str) -> bool:
        return f" {word.lower()}" in self._sample and not self.writes_as_name(word)

    def parsed(self, sentence: Sentence) -> list[Word]:
        short = Sentence(sentence.text[: MAX_SENTENCE // 5].strip(), sentence.start)
        if short not in self.trees:
            raise UnparsedError(short)
        return self.trees[short]

    @cached_property
    def _lower(self) -> str:
        return self._sample.lower()

    @cached_property
    def _life_cues(self) -> int:
        notes = _FIELD_NOTE.findall(self._sample) if ".--" in self._sample else ()
        return self._count(_LIFE) + len(notes)

    def _count(self, words: AhoCorasick) -> int:
        spans = words.find_matches_as_indexes(self._lower)
        whole = ((_WHOLE_WORD.match(self._lower, start), end) for _, start, end in spans)
        return sum(word is not None and word.end() == end for word, end in whole)
