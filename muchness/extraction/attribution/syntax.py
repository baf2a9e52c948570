"""Ways through a sentence. Word order is tried first, since the small parser often errs."""

from dataclasses import replace

from muchness.extraction.lemmas import lemma
from muchness.extraction.trees import NOTHING, Word
from muchness.extraction.word_lists import ATTRIBUTES, WORDS

RELATIVE_PRONOUNS = ("which", "that", "who")
MAX_HEDGE_WORDS = 4
MAX_STEPS = 12
MAX_CLAUSE_WORDS = 14

_HEDGE_ENDS = {hedge.split()[-1] for hedge in WORDS.hedges}
_BEFORE_COMMAND = ("", ",", ";", ":", ".", "and", "then", "to", "gently", "slowly")
_CLAUSE_ENDS = (",", ";", ":", "(", "—", "–", "but", "while", "when", "that", "which", "who")


def as_verb(word: Word) -> str:
    """The word's lemma as a verb, because "measures" and "stands" are often tagged as nouns."""
    if word.pos == "verb" or not word.lower.isalpha():
        return word.lemma.removeprefix("pre-").removeprefix("re-")
    return lemma(word.lower, "VBZ")


def before_hedges(word: Word) -> Word:
    """The first word to the left that is not "about", "up to", an adverb or the like."""
    word = word.previous
    while word:
        longest = min(MAX_HEDGE_WORDS, word.index + 1) if word.lower in _HEDGE_ENDS else 0
        for size in range(longest, 0, -1):
            phrase = word.words[word.index + 1 - size : word.index + 1]
            if " ".join(part.lower for part in phrase) in WORDS.hedges:
                word = word.at(-size)
                break
        else:
            if not (word.tag == "RB" and word.lower.endswith("ly")):
                break
            word = word.previous
    return word


def before_brackets(word: Word) -> Word:
    """The word itself or, for a closing bracket, the word before the opening one."""
    if word.lower != ")":
        return word
    while word and word.lower != "(":
        word = word.previous
    return word.previous


def before_phrase(noun: Word) -> Word:
    """The word to the left of a noun's determiners and modifiers."""
    word = noun.previous
    while word.measurement or word.tag in ("DT", "PRP$", "POS", "RB", "RBS") or _modifies(word):
        if word.tag == "DT":
            return word.previous
        if word.measurement and word.previous.tag != "DT":
            break
        word = word.previous
    return word


def noun_after(word: Word, *, articles: bool = False) -> Word:
    """The last noun of the noun phrase that starts at this word."""
    noun = NOTHING
    while articles and word.tag in ("DT", "PRP$", "CD") and not word.measurement:
        word = word.next
    if articles and word.tag == "PRP":
        return word
    while word.pos == "noun" or (not noun and _modifies(word)) or (articles and word.tag == "POS"):
        noun = word if word.pos == "noun" else NOTHING
        if word.tag == "NNS" and word.next.tag != "POS" and word.dep != "compound":
            break
        word = word.next
    return noun


def past_modifiers(word: Word) -> Word:
    """Where the phrase goes on after the quote of 'a 60-day "truce"' or the commas of a list."""
    at = word
    if (second := at.next if at.lower == "," else at).measurement and second.next.pos:
        return second.next  # "a ten-year, $11 million contract"
    while at.lower == "," and at.next.tag == "JJ" and not at.next.measurement:
        at = at.at(2) if at.at(2).lower == "," else at.next
    return at.next if at.lower in ('"', "“") and at.next.pos else at


def portion_of(noun: Word) -> Word:
    """The strips of "strips of wood 2 ft long". The stuff has no size."""
    of = before_phrase(noun)
    bare = of.lower == "of" and of.next.tag not in ("DT", "PRP$")
    is_stuff = (
        noun.tag == "NN" and of.previous.pos == "noun" and of.previous.lemma not in ATTRIBUTES
    )
    return of.previous if bare and (is_stuff or of.previous.lemma in WORDS.portions) else noun


def verb_before(word: Word) -> Word:
    """The verb of the clause that a word lies in. A recipe's "Bake" is often tagged as a noun."""
    start = word
    for _ in range(MAX_CLAUSE_WORDS):
        word = word.previous
        opens = word.previous.lower in _BEFORE_COMMAND
        if opens and (word.lower in WORDS.lasting_verbs or word.lower in WORDS.heating_verbs):
            return word
        if word.pos == "verb" and word.dep not in ("amod", "compound", "prep"):
            # In "soaked in water containing salt for an hour", the participle only describes.
            if word.dep != "acl" or word.previous.pos != "noun" or word.next is start:
                return word
        elif not word or word.lower in _CLAUSE_ENDS:
            break
        elif word.lower == ")":
            word = before_brackets(word).next
    return NOTHING


def acted_on(verb: Word) -> Word:
    """What is sold in "they sold the house", "the house was sold" and "the house sold"."""
    if verb.next.tag in ("IN", "RB", "RP", "TO"):
        if verb.tag == "VBN" and verb.dep == "acl":  # "rats chilled to"
            return verb.head
        return subject(verb) if verb.tag == "VBN" or verb.lemma in ("sell", "cool") else NOTHING
    objects = (child for child in verb.children if child.dep == "dobj")
    return next(objects, NOTHING) or noun_after(verb.next, articles=True)


def phrase_end(noun: Word, *, singular: bool) -> Word:
    """The noun that ends a longer phrase: "[US] postal card", "[office] and retail complex"."""
    if singular and noun.tag == "NNS" and noun.previous.tag == "NN" and noun.lower != noun.lemma:
        return noun.previous  # The "catches" of "a 2 kg falcon catches a dove" is a verb.
    while singular and noun.tag == "NN" and noun.next.tag in ("VB", "VBP"):
        if noun.next.lemma in WORDS.empty_verbs:
            break
        noun = replace(noun.next, tag="NN", pos="noun")  # No verb agrees in "a boat ride".
        if noun.next.pos == "noun":
            noun = noun_after(noun.next)
    if (
        noun.dep in ("compound", "nmod")
        and noun.head.pos == "noun"
        and noun.head.index > noun.index
    ):
        noun = noun_after(noun.head)
    if noun.tag != "NNS" and noun.next.tag == "JJ" and noun.at(2).pos == "noun":
        return noun_after(noun.next)
    return noun


def subject(verb: Word) -> Word:
    """Whom a verb speaks of, even if it is a participle or shares its subject."""
    left = verb.previous
    while left.tag in ("RB", "MD") or left.lower in ("each", "both", "all"):
        left = left.previous
    left = before_brackets(left)
    if left.lower in RELATIVE_PRONOUNS and left.previous.lower != "and":
        return _modified(verb, left.previous)
    if left.tag == "PRP":
        return left
    if left.lower == "to" and left.previous.pos == "noun" and verb.lemma == "be":
        return left.previous  # "They found the hall to be 30 m long."
    if verb.previous.lower == "each" and left.lower == "," and left.previous.tag == "NNS":
        return left.previous
    if left.pos == "noun":
        if verb.lower.endswith("ing"):
            return _modified(verb, left)
        start = before_phrase(left)
        opens_clause = start.lower == "and" and start.previous.pos != "noun"
        if opens_clause or start.lower in ("", "while", "whereas", "but", ";"):
            return left
    renamed = left.lower == "," and left.previous.dep == "appos" and verb.tag != "VBG"
    if renamed and is_superlative(left.previous.head):
        return left.previous  # "The largest gibbon, the siamang, weighs…"
    found = clause_subject(verb)
    # In "they built a line, lasting 36 years" the participle may be the object's.
    dangles = verb.tag in ("VBG", "VBN") and found.index < verb.index and found.head is not verb
    if dangles and (found.head.child("dobj") or left.lower in ("if", "when")):
        return found if found.head.child("dobj").measurement else NOTHING
    return found


def is_passive(verb: Word) -> bool:
    return verb.tag == "VBN" and bool(verb.child("auxpass") or verb.head.child("auxpass"))


def is_superlative(noun: Word) -> bool:
    return noun.tag == "JJS" or any(child.tag == "JJS" for child in noun.children)


def is_extreme(noun: Word) -> bool:
    """Whether a noun is called the largest, the fastest or the like."""
    return any(word.lower in WORDS.extremes for word in (noun, noun.previous, *noun.children))


def clause_subject(word: Word) -> Word:
    """The subject of the nearest clause above a word."""
    for _ in range(MAX_STEPS):
        found = word.child("nsubj", "nsubjpass")
        if found and found.lower not in RELATIVE_PRONOUNS:
            return found
        if word.dep in ("relcl", "acl") and word.head.pos == "noun":
            return word.head
        if word.dep in ("nsubj", "nsubjpass") and word.pos == "noun":
            return word
        if found or word.child("expl"):
            break
        word = word.head
    return NOTHING


def main_subject(words: list[Word]) -> Word:
    root = next((word for word in words if word.dep == "ROOT"), NOTHING)
    return root.child("nsubj", "nsubjpass")


def defined_by(noun: Word) -> Word:
    """The X of "X is a NOUN" and of "X is a species of NOUN"."""
    if noun.head.lower == "of" and noun.head.head.lemma in WORDS.kind_nouns:
        noun = noun.head.head
    if noun.dep != "attr" or noun.head.lemma != "be":
        return NOTHING
    found = clause_subject(noun.head)
    # "The largest falcon is the gyrfalcon" names the thing last.
    return NOTHING if is_superlative(found) or found.child("poss") else found


def _modified(clause: Word, left: Word) -> Word:
    """The noun that a relative clause or participle describes."""
    if clause.dep in ("relcl", "acl") and clause.head.pos == "noun":
        return portion_of(clause.head)
    left = before_brackets(left.previous if left.lower == "," else left)
    return portion_of(left) if left.pos == "noun" else NOTHING


def _modifies(word: Word) -> bool:
    if "-" in word.text[1:] and word.dep in ("amod", "compound", "nmod"):
        return not word.measurement
    return word.pos == "adjective" or (bool(word.pos) and word.dep in ("amod", "compound", "poss"))
