"""Weighing the evidence on one pair of adjectives."""

from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import starmap
from typing import NamedTuple

from muchness.errors import MuchnessError
from muchness.inference.intensity.learned import poles, signals
from muchness.inference.intensity.learned.consulting import consult
from muchness.inference.intensity.learned.lexemes import Lexeme
from muchness.inference.intensity.learned.stated import users_ratings
from muchness.inference.intensity.learned.terms import GradedTerm
from muchness.inference.intensity.learned.vocabulary import Vocabulary
from muchness.inference.intensity.learned.weights import PARAMETER, Chances, Weights, dot, sigmoid
from muchness.results import Evidence

# Log odds for what needs no model: "very hot" against "hot", "not great" against another word of
# its scale, a scale's middle against one of its poles, and a user's correction.
BY_GRAMMAR, BY_DENIAL, BY_POLE, BY_USER = 4.0, 1.2, 1.5, 10.0
# Calling words opposites refuses a comparison, so it takes odds of over four to one.
OPPOSED_BEYOND = 1.5
OTHER_PAIRS = "other pairs"


class Judgement(NamedTuple):
    """A positive score means that the first term is the weaker."""

    score: float
    chances: Chances
    evidence: list[Evidence]
    stated: bool = False


class Scorer:
    """`language_model` names one to consult on the pairs that the graph lacks."""

    def __init__(self, vocabulary: Vocabulary, language_model: str | None = None):
        self.vocabulary = vocabulary
        self._language_model = language_model

    @cached_property
    def weights(self) -> Weights:
        if (stored := self.vocabulary.reader.parameter(PARAMETER)) is None:
            raise MuchnessError(
                "The method best needs the source intensity-weights. Build with it."
            )
        return Weights(**stored)

    def share_a_scale(self, a: GradedTerm, b: GradedTerm) -> bool:
        """Meanings can tell only of common words, and only whether they share a pole."""
        one, other = a.word, b.word
        if poles.nearness(one, other) is None or self._are_joined(a, b):
            return self.may_share_a_scale(a, b)
        if dot(self.weights.one_pole, poles.one_pole_features(one, other)) > 0:
            return True
        across = one.is_middle or other.is_middle or self.opposition(a, b) > 0
        return across and self.may_share_a_scale(a, b)

    def may_share_a_scale(self, a: GradedTerm, b: GradedTerm) -> bool:
        """A lenient test, for words whose company already suggests that they do."""
        one, other = a.word, b.word
        if self._are_joined(a, b):
            return True
        if poles.are_listed_together(one, other) or poles.are_listed_apart(one, other):
            return True
        if one.vector and other.vector:
            return self._are_alike(one, other)
        if one.ratings.keys() & other.ratings.keys():
            return True
        return self._are_alike(self._stand_in(one), self._stand_in(other))

    def kinship(self, a: Lexeme, b: Lexeme, way: int) -> float:
        """The log odds that people would use `b` for more of `a`, or for less if `way` is -1."""
        return dot(self.weights.kinship, poles.kinship_features(a, b, way))

    def opposition(self, a: GradedTerm, b: GradedTerm) -> float:
        """Positive log odds where the plain adjectives are to be called opposites."""
        one, other = a.word, b.word
        for _, of_a, of_b in users_ratings(one, other):
            return BY_USER if of_a * of_b < 0 else -BY_USER
        if poles.are_antonyms(one, other):
            return BY_USER
        # A user may order a whole scale, so a stated order does not deny what WordNet opposes.
        # Nor does a model's suggestion.
        suggested = other.lemma in one.suggestions or one.lemma in other.suggestions
        ordered = (suggested or self.by_user(a, b)) and not poles.are_opposed_in_wordnet(one, other)
        if one is other or ordered or one.scales & other.scales:
            return -BY_USER
        if one.is_middle or other.is_middle:
            return -OPPOSED_BEYOND
        return dot(self.weights.opposition, poles.opposition_features(one, other)) - OPPOSED_BEYOND

    def direct(self, a: Lexeme, b: Lexeme, without: Collection[str] = ()) -> float:
        """The weighted sum of the signals on this pair alone."""
        found = signals.findings(self.vocabulary, a, b, without)
        return sum(self.weights.of(name) * finding.value for name, finding in found)

    def prepare(self, pairs: Iterable[tuple[GradedTerm, GradedTerm]]) -> None:
        """Ask the language model about many pairs at once."""
        consult(self._language_model, ((a.word, b.word) for a, b in pairs))

    def judge(self, a: GradedTerm, b: GradedTerm, explain: bool = True) -> Judgement:
        """Which term lies further from the middle of the scale. Only `explain` gives evidence."""
        if stated := self.by_user(a, b):
            return stated
        if a.negated != b.negated:
            denied = a if a.negated else b
            odds = BY_GRAMMAR if a.word is b.word else BY_DENIAL
            return _by_rule(odds if a.negated else -odds, f"{denied.text} lies near the middle")
        # Denying less says more: "not good" is further from the middle than "not great".
        way = -1 if a.negated else 1
        if a.word is b.word:
            order = (b.step > a.step) - (b.step < a.step)
            return _by_rule(way * order * BY_GRAMMAR, f"both are degrees of {a.word.lemma}")
        if places := self.round_the_middle(a, b):
            middle = a.text if not places[a.text] else b.text
            odds = (places[b.text] - places[a.text]) * BY_POLE
            return _by_rule(odds, f"{middle} is the middle of the scale")
        shares = self._of_words(a.word, b.word, explain) + self._of_degrees(a, b)
        score = round(way * sum([found.value for _, found in shares]), 3)
        chances = self.weights.chances(score, poles.sameness_features(a.word, b.word))
        return Judgement(score, chances, _evidence(shares, way) if explain else [])

    def round_the_middle(self, a: GradedTerm, b: GradedTerm) -> dict[str, int]:
        """The terms' poles, if just one is the middle of its scale: small lies below medium."""
        if a.word.is_middle == b.word.is_middle or a.negated or b.negated:
            return {}
        if a.word.scales & b.word.scales:  # A user's order has put the middle on a ladder.
            return {}
        return {term.text: poles.pole_of(term.word) for term in (a, b)}

    def by_user(self, a: GradedTerm, b: GradedTerm) -> Judgement | None:
        if not (a.own and b.own and a.text != b.text):
            return None
        if not (stated := self.vocabulary.statements.between(a.own, b.own)):
            return None
        way = {"<": 1, "=": 0, ">": -1}[stated.relation]
        evidence = Evidence(stated.source, "user", stated.detail, way * BY_USER)
        chances = Chances(float(way > 0), float(way == 0), float(way < 0))
        return Judgement(way * BY_USER, chances, [evidence], stated=True)

    def why_opposed(self, a: GradedTerm, b: GradedTerm) -> Evidence:
        one, other = a.word, b.word
        for source, of_a, of_b in users_ratings(one, other):
            return Evidence(source, "user", f"{one.lemma} {of_a:g}, {other.lemma} {of_b:g}")
        if lister := one.antonyms.get(other.lemma) or other.antonyms.get(one.lemma):
            return Evidence(lister, "opposition", f"{one.lemma} and {other.lemma} are antonyms")
        for low, high in poles.opposed_senses(one, other):
            detail = f"{one.lemma} is a way of being {low.head}, and {other.lemma} {high.head}"
            return Evidence(high.source if high.guessed else low.source, "opposition", detail)
        detail = f"{a.text} and {b.text} point opposite ways"
        return Evidence(self.vocabulary.sources.vectors, "opposition", detail)

    def _of_words(self, a: Lexeme, b: Lexeme, explain: bool) -> list[tuple[str, signals.Finding]]:
        """Weighted findings. They add up to the gap in strength, where both words have one."""
        gap = None if a.strength is None or b.strength is None else b.strength - a.strength
        shares = []
        if explain or gap is None:
            newer = signals.SIGNALS.keys() - self.weights.order.keys()  # Than the build.
            shares = [*starmap(self._weighted, signals.findings(self.vocabulary, a, b, newer))]
        if gap is not None:
            rest = gap - sum([finding.value for _, finding in shares])
            detail = f"how {a.lemma} and {b.lemma} each stand to other words"
            shares.append((OTHER_PAIRS, signals.Finding("graph", rest, detail)))
        for finding in consult(self._language_model, [(a, b)]):
            shares.append(self._weighted(signals.LANGUAGE_MODEL, finding))
        return shares

    def _of_degrees(self, a: GradedTerm, b: GradedTerm) -> list[tuple[str, signals.Finding]]:
        shares = []
        for sign, term in ((-1, a), (1, b)):
            if term.step:
                detail = (
                    f"{term.text} is {'more' if term.step > 0 else 'less'} than {term.word.lemma}"
                )
                share = sign * term.step * self.weights.step
                shares.append(("degree", signals.Finding("grammar", share, detail)))
        return shares

    def _weighted(self, name: str, found: signals.Finding) -> tuple[str, signals.Finding]:
        return name, found._replace(value=self.weights.of(name) * found.value)

    def _are_joined(self, a: GradedTerm, b: GradedTerm) -> bool:
        one, other = a.word, b.word
        by_user = self.by_user(a, b) or any(users_ratings(one, other))
        return one is other or bool(by_user) or poles.are_linked(one, other)

    def _are_alike(self, a: Lexeme, b: Lexeme) -> bool:
        related = poles.relatedness(a, b)
        return related is not None and related >= self.weights.least_relatedness

    def _stand_in(self, word: Lexeme) -> Lexeme:
        """A word too rare for a vector is as like another as its cluster's head is."""
        heads = (self.vocabulary.words.get(sense.head) for sense in word.senses.values())
        return word if word.vector else next(filter(None, heads), word)


def _evidence(shares: list[tuple[str, signals.Finding]], way: int) -> list[Evidence]:
    """The weightiest first."""
    evidence = [
        Evidence(found.source, name, found.detail, rounded)
        for name, found in shares
        if (rounded := way * round(found.value, 3))
    ]
    return sorted(evidence, key=lambda item: (-abs(item.score or 0), item.source, item.detail))


def _by_rule(odds: float, detail: str) -> Judgement:
    chances = Chances(sigmoid(odds), 0.0, sigmoid(-odds)) if odds else Chances(0.0, 1.0, 0.0)
    return Judgement(odds, chances, [Evidence("grammar", "degree", detail, odds)])
