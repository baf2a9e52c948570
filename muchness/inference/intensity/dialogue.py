"""Finding what a yes/no question asks about, and what its reply says instead.

No parser is used, so that `answer` needs no model: each word is weighed by its usual part of speech
and by the words around it.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from muchness.errors import MuchnessError
from muchness.extraction.word_classes import is_adverb, listed, tag

MOST_CHARACTERS = 10_000

_SPEAKER = re.compile(r"^\s*[abq]\s*:")
_SENTENCE = re.compile(r"[^.?!]+[.?!]*")
_TOKEN = re.compile(r"n't|'[a-z]+|\w+(?=n't)|\w+(?:-\w+)*|[^\w\s\"']")
_LONGEST_ADVERB = 3
_OPEN_CLASSES = ("NN", "VB", "RB", "UH")


@dataclass(frozen=True)
class Modifier:
    """An adjective as it was used. In "not so very good" the adverbs are so and very."""

    adjective: str
    adverbs: tuple[str, ...] = ()
    negated: bool = False


@dataclass(frozen=True)
class Exchange:
    """The modifier at issue on each side, or None where a side has none."""

    question: Modifier | None
    reply: Modifier | None


def read_exchange(
    question: str,
    reply: str,
    known: Callable[[str], bool] = lambda word: False,
    related: Callable[[str, str], bool] = lambda asked, said: False,
) -> Exchange:
    """The likeliest pair of modifiers.

    ``known`` says whether a word can be an adjective although it is usually something else
    ("fun"). ``related`` says whether two adjectives share a scale, which makes the pair likelier.
    """
    if len(question) + len(reply) > MOST_CHARACTERS:
        raise MuchnessError(f"An exchange may have {MOST_CHARACTERS:,} characters. Shorten it.")
    # A long turn leads up to its question, whereas a reply answers first and then goes on.
    asked = _candidates(_sentences(question)[::-1], known)
    said = _candidates(_sentences(reply), known)
    if not (asked and said):
        return Exchange(asked[0][1] if asked else None, said[0][1] if said else None)
    pairs = [
        (a_weight + s_weight + 1.5 * related(a.adjective, s.adjective), Exchange(a, s))
        for a_weight, a in asked
        for s_weight, s in said
    ]
    return max(pairs, key=lambda pair: pair[0])[1]


def _sentences(text: str) -> list[list[str]]:
    plain = _SPEAKER.sub("", text.lower().replace("’", "'"))
    return [_TOKEN.findall(sentence) for sentence in _SENTENCE.findall(plain)]


def _candidates(
    sentences: list[list[str]], known: Callable[[str], bool]
) -> list[tuple[float, Modifier]]:
    """The five likeliest modifiers with their weights. Earlier sentences and clauses weigh more."""
    found = [
        (weight - 2 * distance - 0.3 * min(position, 3), modifier)
        for distance, sentence in enumerate(sentences)
        for position, clause in enumerate(_clauses(sentence))
        for weight, modifier in _modifiers(clause, known)
    ]
    return sorted(found, key=lambda candidate: -candidate[0])[:5]


def _clauses(sentence: list[str]) -> list[list[str]]:
    clauses: list[list[str]] = [[]]
    for token in sentence:
        if token in listed("clause_openers") or not token[-1].isalnum():
            clauses.append([])
        else:
            clauses[-1].append(token)
    return [clause for clause in clauses if clause]


def _modifiers(clause: list[str], known: Callable[[str], bool]) -> Iterator[tuple[float, Modifier]]:
    for at, word in enumerate(clause):
        if word in listed("linking_verbs") or word in listed("negations") or not word[0].isalpha():
            continue
        adverbs, before = _adverbs_before(clause[:at])
        following = clause[at + 1] if at + 1 < len(clause) else None
        weight = _weight(word, before, following, bool(adverbs), known)
        if weight > 0:
            negated = sum(token in listed("negations") for token in clause[:at]) % 2 == 1
            yield weight, Modifier(word, adverbs, negated)


def _adverbs_before(tokens: list[str]) -> tuple[tuple[str, ...], list[str]]:
    """The run of adverbs that ends these tokens, negations aside, and the tokens before it."""
    adverbs: list[str] = []
    while tokens:
        endings = (" ".join(tokens[-size:]) for size in range(_LONGEST_ADVERB, 0, -1))
        phrase = next((e for e in endings if e in listed("degree_adverbs")), tokens[-1])
        # "That" is an adverb in "not that good", and the subject in "is that good".
        if not is_adverb(phrase) or (phrase == "that" and "not" not in tokens[-2:]):
            break
        if phrase not in listed("negations"):
            adverbs.insert(0, phrase)
        tokens = tokens[: -len(phrase.split())]
    return tuple(adverbs), tokens


def _weight(
    word: str, before: list[str], following: str | None, graded: bool, known: Callable[[str], bool]
) -> float:
    """How much a word looks like the adjective at issue; 0 or less if it is not one at all."""
    usual, next_tag = tag(word), tag(following) if following else ""
    linked = not before or any(token in listed("linking_verbs") for token in before)
    after_determiner = bool(before) and tag(before[-1]) in ("DT", "PRP$") and before[-1] != "that"
    attributive = next_tag.startswith("NN")
    predicative = linked and not attributive and not after_determiner
    if following and is_adverb(word) and next_tag.startswith(("JJ", "RB", "VBN")):
        return 0  # "pretty good", "real hot"
    if usual.startswith("JJ"):
        weight = 3.0
    elif usual in ("VBN", "VBG", "VBD", ""):
        weight = (2.0 if known(word) else 0.5) if linked else 0.0
    elif usual.startswith(_OPEN_CLASSES) and known(word) and (predicative or attributive):
        weight = 0.3 if is_adverb(word) or not before or attributive else 1.0
    else:
        return 0
    if weight and word in listed("seldom_at_issue"):
        return 0.1
    # What a clause says of its subject ends it, and outranks "the *new* plan".
    context = predicative * (1.0 if following else 1.5) + graded * 0.5
    indefinite = bool(before) and before[-1] in ("a", "an")
    return weight * (1 + (context + indefinite) / 3)
