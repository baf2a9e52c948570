"""Measurements that stand beside their thing, with no verb to tie them."""

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.activities import is_a_process
from muchness.extraction.attribution.cues import Mention
from muchness.extraction.attribution.links import Earlier, Link
from muchness.extraction.attribution.owners import owner
from muchness.extraction.trees import Word
from muchness.extraction.word_lists import ATTRIBUTES, WORDS


def apposition(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "length: 2 m", "farmhouses 18 m long" and "a hall (30 m long)"."""
    noun = found.before
    if noun.lower in (":", ",", "(", "=", "–", "—"):
        noun = syntax.before_brackets(noun.previous)
    if noun.lemma in found.vocabulary.attributes:
        changed = noun.dep == "dobj" and noun.head.lemma not in WORDS.having_verbs
        if changed and noun.head.index < noun.index and noun.child("poss"):
            return Link(role="change")  # "raising its height 2 m"
        return owner(noun, found, earlier)
    is_sum = found.dimension == "currency" and noun.lemma in WORDS.sums and noun.pos == "noun"
    bounded = found.before.next.lower in ("over", "under", "between", "from")
    if is_sum and (bounded or found.before.lower == ":"):
        return Link(noun)  # "incomes over $70,000"
    if noun.lower == "than" and noun.previous.lower in found.vocabulary.comparatives:
        compared = noun.at(-2)  # "tracks shorter than 4 km"
        aspect = found.vocabulary.comparatives[noun.previous.lower]
        return Link(syntax.portion_of(compared), aspect) if compared.tag == "NNS" else None
    if noun.lower == "body" and found.dimension == "length":  # "Head and body, 5 inches"
        return Link(noun, found.aspect or "length", if_living=True)
    if noun.lemma in WORDS.parts and found.before.lower == "," and found.dimension == "length":
        listed = syntax.before_phrase(noun).lower in (";", ":")  # "Length, 4 ft; tail, 20 in"
        if listed:
            return Link(noun, found.aspect or "length")
    if noun.pos != "noun" or found.aspect is None or noun.lemma == "shape":
        return None
    if found.before.lower in (",", "(") and found.last is not found.word and not found.aspect:
        return None  # A picture's caption: "oil on canvas, 145 × 113 cm"
    above = syntax.before_phrase(noun)
    if found.before.lower == "," and above.tag == "IN" and above.lower != "into":
        described = _described(found)
        return Link(described, found.aspect) if described else None
    return Link(syntax.portion_of(noun), found.aspect)


def aside(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "at 14 cm long, it is…", "it is small, at 20 g"."""
    left = found.before.previous
    noun = syntax.before_brackets(left.previous if left.lower == "," else left)
    if found.before.lower == "at" and (found.aspect or found.dimension == "mass"):
        # "The largest falcon is the gyrfalcon at 65 cm long", "from the least auklet, at 85 g"
        listed = left.lower == "," and syntax.before_phrase(noun).lower in ("from", "to")
        if (
            noun.pos == "noun"
            and (listed or noun.dep in ("attr", "dobj"))
            and found.aspect != "depth"
        ):
            return Link(noun, found.aspect or "")
    if found.aspect is None:
        set_off = left.lower in ("", ",") or left.pos == "adjective"
        if not (set_off and found.before.lower == "at" and found.dimension == "mass"):
            return None
    elif found.before.lower not in ("", "at", ",", "and") or found.after.pos:
        return None
    if found.last is not found.word and found.aspect == "":
        return None
    vertical = found.aspect in ("depth", "height")
    if vertical and found.before.lower == "at" and left.lower not in ("", ","):
        return Link(role="altitude")
    subject = syntax.clause_subject(found.word)
    return Link(subject, found.aspect or "") if subject else None


def _described(found: Mention) -> Word:
    """The noun that the parse hangs a measurement's phrase on."""
    word = found.word
    while word.index >= found.word.index:
        word = word.head
    return word if word.pos == "noun" else syntax.clause_subject(word)


def bracket(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "Bear Island (178 km2)". A length there is as often how far or how high it lies."""
    noun = found.before.previous
    closed = found.after.lower in (")", "or", ",", ";")
    if found.before.lower != "(" or not closed or noun.pos != "noun" or noun.lemma in ATTRIBUTES:
        return None
    is_sum = found.dimension == "currency" and noun.lemma in WORDS.sums
    is_place = found.dimension == "area" and not noun.text.islower()
    is_spell = found.dimension == "duration" and (is_a_process(noun) or noun.lemma in WORDS.stages)
    is_route = found.dimension == "length" and noun.lemma in WORDS.routes
    return Link(noun, "length" * is_route) if is_sum or is_place or is_spell or is_route else None


def ranking(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "the tower, at 127 m, is the tallest", where the superlative names the aspect."""
    if found.before.lower not in ("at", "with") or found.after.lower not in (",", ".", "and"):
        return None
    superlatives = found.vocabulary.superlatives
    best = [word for word in found.word.words if word.lower in superlatives]
    if len(best) != 1 or sum(bool(word.measurement) for word in found.word.words) > 1:
        return None
    ranked = best[0].head if best[0].dep == "amod" else best[0]
    verb = ranked.head
    if verb.lemma != "be":
        named = verb if ranked.dep == "appos" else ranked.child("appos")
    else:
        named = verb.child("attr") if ranked.dep == "nsubj" else syntax.clause_subject(verb)
    return Link(named, superlatives[best[0].lower]) if named and not named.measurement else None
