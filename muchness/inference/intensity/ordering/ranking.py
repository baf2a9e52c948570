"""Comparing and ranking adjectives: find their scale, part its poles, and order it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from muchness.inference.intensity.learned import poles
from muchness.inference.intensity.learned.scorer import BY_POLE, OPPOSED_BEYOND, Judgement, Scorer
from muchness.inference.intensity.learned.terms import GradedTerm
from muchness.inference.intensity.learned.weights import WORTH_OF_A_TIE, Chances, sigmoid
from muchness.inference.intensity.ordering import rungs
from muchness.inference.intensity.ordering.rungs import Judgements
from muchness.results import Comparison, Evidence, Ranking, relation_of

GRADABLE = 0.15
FULL_SCALE = "a full scale, from one extreme to the other"


def compare(scorer: Scorer, a: str, b: str) -> Comparison:
    vocabulary = scorer.vocabulary
    vocabulary.words.fetch([a, b])
    one, other = vocabulary.term(a), vocabulary.term(b)
    if not (one and other):
        missing = [text for text in dict.fromkeys((a, b)) if not vocabulary.term(text)]
        return Comparison(a, b, "unknown", reason=_unknown(missing))
    if not scorer.share_a_scale(one, other):
        return Comparison(a, b, "unknown", reason=f"{a} and {b} share no scale")
    if are_opposites(scorer, one, other):
        evidence = [scorer.why_opposed(one, other)]
        return Comparison(a, b, "unknown", evidence=evidence, reason=f"{a} and {b} are opposites")
    score, chances, evidence, stated = scorer.judge(one, other)
    relation = chances.verdict
    return Comparison(
        *(a, b, relation, score, round(chances.of(relation), 3), evidence),
        reason=_without_degrees([one, other]),
        poles={} if stated else scorer.round_the_middle(one, other),
    )


def are_opposites(scorer: Scorer, a: GradedTerm, b: GradedTerm) -> bool:
    """A denial alone lies near the middle, so "not bad" compares with both "bad" and "good"."""
    return a.negated == b.negated and scorer.opposition(a, b) > 0 and not scorer.by_user(a, b)


def rank(scorer: Scorer, texts: Sequence[str]) -> Ranking:
    vocabulary = scorer.vocabulary
    vocabulary.words.fetch(texts)
    terms = [term for text in sorted(texts) if (term := vocabulary.term(text))]
    missing = [text for text in texts if not vocabulary.term(text)]
    reasons = [_unknown(missing)] if missing else []
    scale = _largest_scale(scorer, terms)
    if strays := [term.text for term in terms if term not in scale]:
        mates = f"no scale with {', '.join(t.text for t in scale)}" if scale else "no scale"
        verb = "shares" if len(strays) == 1 else "share"
        reasons.append(f"{_listed(strays)} {verb} {mates}")
    if len(scale) == 2 and are_opposites(scorer, *scale):
        reasons.append(f"{_listed([term.text for term in scale])} are opposites")
        scale = []
    places = _poles(scorer, scale)
    reasons += filter(None, [FULL_SCALE if places else None, _without_degrees(scale)])
    judged = _judge_along(scorer, scale, places)
    placed = [term.text for term in scale]
    ordering = rungs.order(placed, judged, lambda odds: odds.weaker - WORTH_OF_A_TIE * odds.tied)
    return Ranking(
        ordering.groups,
        [text for text in texts if text not in placed],
        ordering.proven,
        rungs.confidence_of(ordering.groups, judged),
        _evidence(ordering.groups, judged),
        reason="; ".join(reasons) or None,
        poles=places,
    )


def _unknown(texts: Sequence[str]) -> str:
    return f"the graph has no evidence on {', '.join(texts)} as an adjective"


def _without_degrees(terms: Sequence[GradedTerm]) -> str | None:
    """A caution, since ordinals and the like can still be put in order."""
    plain = [t.text for t in terms if t.word.gradable is not None and t.word.gradable < GRADABLE]
    return f"{_listed(plain)} may not come in degrees" if plain else None


def _largest_scale(scorer: Scorer, terms: Sequence[GradedTerm]) -> list[GradedTerm]:
    """The most terms that hang together, and any that may well go with most of those.

    Of several that share nothing, none.
    """
    scales: list[list[GradedTerm]] = []
    for term in terms:
        joined = [s for s in scales if any(scorer.share_a_scale(term, other) for other in s)]
        scales = [s for s in scales if s not in joined]
        scales.append([*(other for scale in joined for other in scale), term])
    largest = max(scales, key=len, default=[])
    if len(largest) == 1 < len(terms):
        return []

    def goes_with_most(term: GradedTerm) -> bool:
        return 2 * sum(scorer.may_share_a_scale(term, other) for other in largest) > len(largest)

    return [term for term in terms if term in largest or goes_with_most(term)]


def _poles(scorer: Scorer, terms: Sequence[GradedTerm]) -> dict[str, int]:
    """Each term's pole on a full scale: -1, 0 for the middle, or 1. A half scale gives none."""
    if len(terms) == 2 and scorer.by_user(*terms):
        return {}
    outer = [term for term in terms if not term.word.is_middle or term.negated]
    side = poles.split(len(outer), lambda i, j: scorer.opposition(outer[i], outer[j]))
    if side:
        words = [[t.word for i, t in enumerate(outer) if (i in side) == own] for own in (1, 0)]
        side_is_upper = poles.is_upper(*words)
        upper = [(i in side) == side_is_upper for i in range(len(outer))]
    elif len(outer) < len(terms):
        upper = [sum(poles.pole_of(term.word) for term in outer) >= 0] * len(outer)
    else:
        return {}
    places = dict.fromkeys((term.text for term in terms), 0)
    places |= {t.text: 1 if up != t.negated else -1 for t, up in zip(outer, upper, strict=True)}
    return places if len(set(places.values())) > 1 else {}


def _judge_along(
    scorer: Scorer, terms: Sequence[GradedTerm], places: Mapping[str, int]
) -> Judgements:
    """Every pair by its place on the whole scale, where the lower pole runs backwards."""
    pairs = list(combinations(sorted(terms, key=lambda term: places.get(term.text, 1)), 2))
    within = [(a, b) for a, b in pairs if places.get(a.text) == places.get(b.text)]
    across = [(a, b) for a, b in pairs if places.get(a.text) != places.get(b.text)]
    scorer.prepare(within)
    judged = {}
    for a, b in within:
        key = (b.text, a.text) if places.get(a.text) == -1 else (a.text, b.text)
        judged[key] = scorer.judge(a, b)
    odds = [abs(scorer.opposition(a, b) + OPPOSED_BEYOND) for a, b in across]
    sure = sigmoid(max([OPPOSED_BEYOND, *odds]))
    for a, b in across:
        if middle := next((term.text for term in (a, b) if not places[term.text]), None):
            why = Evidence("grammar", "degree", f"{middle} is the middle of the scale")
        else:
            why = scorer.why_opposed(a, b)
        chance = sigmoid(BY_POLE) if middle else sure
        apart = Judgement(1.0, Chances(chance, 0.0, 1 - chance), [why])
        judged[a.text, b.text] = scorer.by_user(a, b) or apart
    return judged


def _evidence(groups: Sequence[Sequence[str]], judged: Judgements) -> list[Evidence]:
    """The evidence on each word and the next. It is positive where it puts the next one higher."""
    place = {text: at for at, group in enumerate(groups) for text in group}
    found = []
    for a, b in pairwise(place):
        sign, judgement = (1, judged[a, b]) if (a, b) in judged else (-1, judged[b, a])
        step = f"{a} {relation_of(place[b] - place[a])} {b}"
        found += [
            replace(item, detail=f"{step}: {item.detail}", score=item.score and sign * item.score)
            for item in judgement.evidence
        ]
    return found


def _listed(texts: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(texts[:-1]), texts[-1])))
