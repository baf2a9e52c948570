"""What an indirect reply means: "Was it good?" "It was superb."

Figure 4 of Cocos et al. says no to every weaker or unrelated word. People are kinder: they take a
near synonym for yes, and a word from another scale by whether it is as pleasant as the one asked.
"""

import re
from dataclasses import replace
from typing import Literal

from muchness.english import degrees, negation, word_classes
from muchness.inference.intensity.learned.scorer import OTHER_PAIRS, Scorer
from muchness.inference.intensity.learned.terms import MOST_MODIFIERS, GradedTerm
from muchness.inference.intensity.learned.vocabulary import Vocabulary
from muchness.inference.intensity.learned.weights import sigmoid
from muchness.inference.intensity.replies.dialogue import MOST_CHARACTERS, Modifier, read_exchange
from muchness.results import Answer, Evidence

# A reply means no only if it falls clearly short: by this share of the step that "very" makes.
# The development exchanges do not tell shares apart; a whole step lets lukewarm pass for hot.
SHORTFALL_IN_STEPS = 0.75
# People who read the same exchange disagree, so no indirect reply is surer than this.
MOST_CONFIDENCE = 0.9

# "No, it's fine" answers, where "No doubt" and "No one knows" do not.
_OPENING = re.compile(
    r"\s*(?:[ab]\s*:\s*)?(?:(?:well|oh|ah|um|uh),? )?([a-z]+)"
    r"(?:\s*(?:[,.!;:—–]|- |$)| (?:it|he|she|they|we|i|you|that|but|not)\b)"
)


def answer(scorer: Scorer, question: str, reply: str) -> Answer:
    vocabulary = scorer.vocabulary

    def related(one: str, other: str) -> bool:
        a, b = vocabulary.term(one), vocabulary.term(other)
        return bool(a and b and scorer.may_share_a_scale(a, b))

    vocabulary.words.fetch(_tokens(f"{question} {reply}"[:MOST_CHARACTERS]))
    exchange = read_exchange(question, reply, lambda word: bool(vocabulary.term(word)), related)
    asked = exchange.question
    found = Answer("uncertain", asked.adjective if asked else None)
    if outright := _outright(reply):
        return replace(found, answer=outright, confidence=1.0, reason=f"the reply says {outright}")
    if not asked:
        return replace(found, reason="the question has no adjective")
    # "Isn't it good?" asks what "Is it good?" asks.
    if not (a := _term(vocabulary, replace(asked, negated=False))):
        return replace(found, reason=f"the graph has no evidence on {asked.adjective}")
    said = _bare_degree(asked, reply) or exchange.reply
    b = said and _term(vocabulary, said)
    if re.search(r"\d", reply) or not (b and scorer.may_share_a_scale(a, b)):
        from muchness.inference.intensity.replies import amounts

        if measured := amounts.chance_of_yes(vocabulary.reader, a.word, question, reply):
            return _decided(found, *measured)
    if not said:
        return replace(found, reason="the reply has no adjective")
    found = replace(found, reply_adjective=said.adjective, negated=said.negated)
    if not b:
        return replace(found, reason=f"the graph has no evidence on {said.adjective}")
    return _decided(found, *_chance_of_yes(scorer, a, b))


def _outright(reply: str) -> Literal["yes", "no"] | None:
    word = opening[1] if (opening := _OPENING.match(reply.lower())) else ""
    if word in word_classes.listed("assents"):
        return "yes"
    return "no" if word in word_classes.listed("dissents") else None


def _decided(found: Answer, yes: float | None, reason: str, evidence: list[Evidence]) -> Answer:
    if yes is None:
        return replace(found, reason=reason)
    confidence = round(0.5 + abs(yes - 0.5) * (2 * MOST_CONFIDENCE - 1), 3)
    verdict: Literal["yes", "no"] = "yes" if yes >= 0.5 else "no"
    return replace(found, answer=verdict, confidence=confidence, evidence=evidence, reason=reason)


def _chance_of_yes(
    scorer: Scorer, asked: GradedTerm, said: GradedTerm
) -> tuple[float, str, list[Evidence]]:
    if not scorer.may_share_a_scale(asked, said):
        return _by_pleasantness(asked, said, scorer.vocabulary.sources.vectors)
    opposed = sigmoid(scorer.opposition(asked, said))
    if opposed > 0.5:
        denied = "denies" if said.negated else "is"
        reason = f"the reply {denied} the opposite of {asked.word.lemma}"
        return opposed if said.negated else 1 - opposed, reason, [scorer.why_opposed(asked, said)]
    if said.negated:
        return opposed, f"the reply denies {said.word.lemma}", []
    found = scorer.judge(asked, said)
    if places := not found.stated and scorer.round_the_middle(asked, said):
        middle = said if places[asked.text] else asked
        return 1 - sigmoid(abs(found.score)), f"{middle.text} is the middle of the scale", []
    # A reply sets one word against one, so what would reconcile them with other words is left out.
    evidence = [item for item in found.evidence if item.kind != OTHER_PAIRS]
    if found.stated:
        enough = 1 - found.chances.stronger
    elif asked.word is said.word:
        enough = sigmoid(2 * scorer.weights.step * (said.step - asked.step + SHORTFALL_IN_STEPS))
    else:
        score = sum(item.score or 0.0 for item in evidence)
        enough = sigmoid(score + SHORTFALL_IN_STEPS * scorer.weights.step)
    verb = "is as much as" if enough >= 0.5 else "falls short of"
    return enough, f"{said.text} {verb} {asked.text}", evidence


def _by_pleasantness(
    asked: GradedTerm, said: GradedTerm, source: str
) -> tuple[float, str, list[Evidence]]:
    of_asked, of_said = (t.word.vector.valence if t.word.vector else 0.0 for t in (asked, said))
    agreement = of_asked * of_said * (-1 if said.negated else 1)
    verb = "agrees with" if agreement >= 0 else "goes against"
    detail = f"pleasantness: {asked.word.lemma} {of_asked:.1f}, {said.word.lemma} {of_said:.1f}"
    reason = f"{said.text} is on another scale, but {verb} {asked.text}"
    return (1 + agreement) / 2, reason, [Evidence(source, "model", detail, round(agreement, 3))]


def _term(vocabulary: Vocabulary, modifier: Modifier) -> GradedTerm | None:
    """Adverbs that are not of degree ("politically") are passed over."""
    term = vocabulary.term(modifier.adjective) or vocabulary.term(
        modifier.adjective.rpartition(" ")[2]
    )
    graded = [word for a in modifier.adverbs if degrees.grade_of(a.split()) for word in a.split()]
    if not (term and (graded or modifier.negated)):
        return term
    step, _ = degrees.grade_of(graded[-MOST_MODIFIERS:]) or (0.0, False)
    text = " ".join(["not"] * modifier.negated + [*graded, term.text])
    return GradedTerm(text, term.word, term.step + step, modifier.negated)


def _tokens(text: str) -> list[str]:
    return re.findall(r"[a-z]+(?:-[a-z]+)*", text.lower())


def _bare_degree(asked: Modifier, reply: str) -> Modifier | None:
    """ "Very." and "Not really." leave the adjective of the question understood."""
    tokens = _tokens(reply)
    if not (tokens and (grade := degrees.grade_of(tokens))):
        return None
    adverbs = " ".join(token for token in tokens if token not in negation.OF_AN_ADJECTIVE)
    return Modifier(asked.adjective, (adverbs,) if adverbs else (), grade[1])
