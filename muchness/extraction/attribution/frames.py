"""The constructions that tie a measurement to a word of its sentence."""

from dataclasses import replace

from muchness.extraction.attribution import syntax
from muchness.extraction.attribution.activities import activity, is_a_process
from muchness.extraction.attribution.asides import apposition, aside, bracket, ranking
from muchness.extraction.attribution.cues import Mention, other_role
from muchness.extraction.attribution.levels import level
from muchness.extraction.attribution.links import JOINS, Earlier, Link, runs_on
from muchness.extraction.attribution.owners import capable_one, owner
from muchness.extraction.attribution.phrases import Thing
from muchness.extraction.attribution.predicates import predicate
from muchness.extraction.attribution.settings import setting
from muchness.extraction.attribution.summits import summit
from muchness.extraction.attribution.trades import trade
from muchness.extraction.trees import Word
from muchness.extraction.word_lists import ATTRIBUTES, WORDS


def link(found: Mention, earlier: Earlier | None) -> Link:
    """The word that a measurement is said of, by the first construction that fits."""
    if role := other_role(found):
        return Link(role=role)
    frames = (
        _amount,
        setting,
        level,
        _modifier,
        _continuation,
        _of_phrase,
        summit,
        predicate,
        trade,
        activity,
        apposition,
        aside,
        bracket,
        ranking,
    )
    for frame in frames:
        if linked := frame(found, earlier):
            return linked
    if found.before.pos == "verb" and found.before.lemma in WORDS.change_verbs:
        return Link(role="change")
    if found.before.lower == "at" and found.dimension == "length":
        return Link(role="altitude" if found.before.head.lemma == "fly" else "unknown")
    if found.before.pos == "verb" and found.dimension in ("mass", "volume", "length"):
        return Link(role="distance" if found.dimension == "length" else "load")
    return Link(role="unknown")


def _amount(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "30 kg of meat", which says how much meat there is."""
    of = found.after.next if found.after.lower == "worth" else found.after
    if found.dimension == "currency" and of is found.after and of.lower in ("in", "of"):
        total = syntax.noun_after(of.next)  # "$2 billion in damage" is the sum that it names.
        if total.lemma in WORDS.sums and total.lemma not in ("money", "product"):
            return Link(total)
    if of.lower != "of" or found.aspect is not None:
        return None
    noun = syntax.noun_after(of.next, articles=True)
    named = found.before.lower == "of" and found.before.previous.lemma == "area"
    if found.dimension == "area" and (
        named or syntax.as_verb(found.before) in found.vocabulary.verbs
    ):
        return None  # "The park covers 40 hectares of land."
    if found.dimension == "duration" and noun.text.islower() and syntax.before_phrase(noun) is of:
        # "Three years of war" is how long a war lasted. "The first years of the war" is not.
        whole = of.next.tag in ("NN", "NNS", "JJ") and found.word.previous.tag not in ("JJ", "DT")
        whole &= found.before.lower != "within"
        return Link(noun, role="own" if whole else "amount")
    return Link(noun, role="amount")


def _modifier(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "a 2-ton truck", "a 103-foot tall cross", "a 2 m wingspan"."""
    left = found.word.previous
    if left.lower.endswith("-"):  # "an under-85-kg team"
        return None
    opened = left.tag in ("DT", "PRP$", "POS") or (
        left.tag in ("JJ", "VBN") and left.previous.tag == "DT"
    )
    opened |= left.lower == "," and bool(left.previous.measurement) and left.at(-2).tag == "DT"
    opened |= left.tag == "NNP" and syntax.before_phrase(left).next.lower in ("a", "an")
    start = found.after
    if found.dimension == "duration" and left.lower in WORDS.sequence_words:
        if "-" not in found.word.text:  # "In the past five years, new roads…"
            return None
    elif (left.lower, start.lower) == ("(", ")") and left.previous.tag == "DT":
        start, opened = start.next, True  # "the (19-year) Metonic cycle"
    elif (left.lower, start.lower) == ("(", ")") and found.aspect is not None:
        start = start.next if left.previous.pos == "adjective" else start
    elif found.dimension == "duration" and start.lower in ("'", "'s") and start.next.pos:
        noun = syntax.noun_after(start.next)  # "three years' imprisonment"
        return Link(
            noun, role="own" if noun.tag == "NN" and start.next.lower != "old" else "amount"
        )
    elif opened or "-" in found.word.text:
        start = syntax.past_modifiers(start)
    noun = syntax.noun_after(start)
    if found.dimension == "time" and noun.lower == "time":  # "9:30 Moscow Time"
        return None
    if not noun or found.after.index - found.last.index > 2:
        return None
    noun = syntax.phrase_end(noun, singular=left.lower in ("a", "an"))
    # "a two-year associate's degree", "the 52 m Nelson's Column"
    if noun.next.tag == "POS" and (found.dimension == "duration" or noun.at(2).tag == "NNP"):
        noun = syntax.noun_after(noun.at(2)) or noun
    if noun.lemma in ("area", "mass", "length") and left.lower != "the" and noun.next.lower == "of":
        return Link(syntax.noun_after(noun.at(2)), role="amount")  # "a 2 kg mass of pasta"
    if noun.lemma in found.vocabulary.attributes:
        return owner(noun, found, earlier)
    if noun.lemma in WORDS.change_nouns:
        return Link(role="change")
    if _classifies(found, noun):
        return Link(noun, role="calibre")
    if found.aspect is None:
        if found.dimension == "length" and noun.lemma in WORDS.course_nouns:
            return Link(noun, role="distance")
        counted = left.tag in ("DT", "PRP$", "POS", "JJ", "CD") and not left.measurement
        if found.dimension == "currency":
            opened |= noun.lemma in WORDS.sums or (left.lower in (";", "and") and noun.tag == "NN")
        counted = opened or (counted and left.lower not in WORDS.empty_adjectives)
        if not (counted or "-" in found.word.text):
            # "2 cups flour" is an amount, though "250 lb bombs" are not.
            stuff = found.dimension in ("mass", "volume") and found.before.pos != "verb"
            if stuff or noun.tag != "NNS" or found.dimension in ("duration", "time"):
                return None
    return Link(noun, found.aspect or "")


def _classifies(found: Mention, noun: Word) -> bool:
    """As in "a 9 mm pistol", "the 30 mm RARDEN" and "a four-year college"."""
    assert found.word.measurement
    if found.dimension == "duration":
        return noun.lemma in WORDS.schools
    if found.aspect or found.dimension != "length":
        return False
    is_model = not noun.text.islower() and found.word.measurement.written == "millimeter"
    return is_model or noun.lemma in WORDS.calibre_nouns


def _continuation(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "2 m long and 1 m wide", and the verbless "males weigh 5 kg and females 4 kg"."""
    if not earlier:
        return None
    same = found.dimension == earlier.mention.dimension
    if {found.dimension, earlier.mention.dimension} == {"duration", "temperature"}:
        # "Incubated for an hour at 37 °C" says both of one process.
        joined = found.before is earlier.mention.after and found.before.lower in ("at", "for")
        is_process = earlier.link.role == "activity" or is_a_process(earlier.link.word)
        return replace(earlier.link, aspect="") if joined and is_process else None
    aspect = earlier.link.aspect if found.aspect is None else found.aspect
    if runs_on(found.before, earlier):
        if (found.before.lower, found.after.lower) == ("(", "for"):
            return Link(role="unknown")  # "1 hour (9 hours for another drug)"
        if earlier.link.word and any(word.lower == "respectively" for word in found.word.words):
            return Link(role="unknown")
        if found.aspect is not None and earlier.link.role == "own":
            return replace(earlier.link, aspect=aspect, if_living=False)
        return earlier.link if same else None
    noun = found.before.previous if found.before.lower == "at" else found.before
    if same and noun.pos == "noun" and noun.lemma not in ATTRIBUTES:
        join = syntax.before_phrase(noun)
        is_verb = syntax.as_verb(noun) in WORDS.linking_verbs | found.vocabulary.verbs
        if join.lower in JOINS and join.lower != "(" and earlier.link.role == "own" and not is_verb:
            return Link(noun, aspect) if runs_on(join, earlier) else None
    return None


def _of_phrase(found: Mention, earlier: Earlier | None) -> Link | None:
    """As in "a body mass of 5 kg", "winds of 100 mph", "capable of 200 km/h"."""
    noun = found.before.previous
    if found.before.lower != "of":
        return None
    above = syntax.before_phrase(noun)
    if above.lower in ("in", "from", "to", "per") and noun.lemma not in found.vocabulary.attributes:
        # "a half-life in water of 9 days", "an income from land of £70"
        is_sum = found.dimension == "currency" and above.previous.lemma in WORDS.sums
        if is_sum or above.previous.lemma in found.vocabulary.attributes:
            noun = above.previous
    if noun.lemma in found.vocabulary.attributes:
        return owner(noun, found, earlier)
    if noun.lemma == "period" and syntax.before_phrase(noun).lemma == "have":
        return (
            Link(syntax.subject(syntax.before_phrase(noun)))
            if noun.previous.tag == "DT"
            else Link(noun)
        )
    if noun.lower == ")" and found.dimension == "currency":  # "a gross domestic product (GDP) of"
        noun = syntax.before_brackets(noun)
    if found.dimension == "currency" and (bought := trade(found, earlier)):
        return bought
    if noun.lower == "capable" and found.dimension == "speed":
        return Link(capable_one(noun))
    if noun.pos != "noun" or noun.lemma in ATTRIBUTES:
        return None
    if found.dimension == "duration" and noun.lemma in WORDS.persons:
        return Link(role="age")  # Or how long a "wife of 30 years" has been one.
    if found.dimension == "temperature" and noun.lemma == "fever":
        return Link(named=Thing("fever"))  # And not the symptom that it is said to be.
    # In "a grant for the council of $9,000" the amount belongs further back.
    owned = noun.previous.tag == "PRP$" and found.dimension == "currency"
    known = noun.dep == "pobj" and (noun.previous.lower == "the" or owned)
    known &= noun.lemma not in WORDS.sums
    if found.after.pos == "noun" or (known and found.aspect is None):
        return None
    if found.dimension == "length" and noun.lemma in WORDS.journeys | WORDS.portions - {"layer"}:
        return Link(noun, found.aspect or "")
    if found.aspect is not None or found.dimension not in (
        "length",
        "volume",
        "temperature",
        "time",
    ):
        return Link(noun, found.aspect or "")
    return None
