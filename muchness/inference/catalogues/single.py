"""Checking one amount of a noun, or of a product's title."""

from typing import Any

from muchness.config import measures
from muchness.errors import MuchnessError
from muchness.extraction.amounts import from_pint, read_amount
from muchness.inference.catalogues.matching import Matcher
from muchness.inference.catalogues.titles import MAX_CHARACTERS
from muchness.inference.quantities.answers import Quantities
from muchness.inference.spelling import MAX_WORD_CHARACTERS, lemma
from muchness.results import Check


def check_one(quantities: Quantities, title: str, amount: Any) -> Check:
    """A title is judged as a table's only row would be. `amount` is text, or a pint quantity."""
    if len(title) > MAX_CHARACTERS:
        raise MuchnessError(f"A title is at most {MAX_CHARACTERS:,} characters long.")
    matcher = Matcher(quantities)
    (match,) = matcher.match([title])
    is_unknown_word = not (match.things or match.title.is_listing)
    if match.exact or (is_unknown_word and len(title) <= MAX_WORD_CHARACTERS):
        return quantities.check(lemma(title), amount)
    from muchness.inference.catalogues.judging import Offer, judge_entries  # It loads numpy.

    is_pint = hasattr(amount, "units")
    text = f"{amount:~P}" if is_pint else str(amount)
    given = from_pint(amount) if is_pint else read_amount(text)
    measure = measures.of(given.dimension, given.aspect)
    (found,) = judge_entries([Offer(0, given)], matcher.expect([match], measure), measure)
    thing = found.expected
    return Check(
        word=(thing.sense or thing.word) if thing else lemma(title[:MAX_WORD_CHARACTERS]),
        amount=text,
        verdict=found.verdict,
        hint=found.hint or None,
        dimension=given.dimension,
        value=given.value,
        unit=measure.unit,
        expected=thing,
        confidence=found.confidence,
        evidence=thing.evidence if thing else [],
        reason=match.lack_of(measure) if found.verdict == "unknown" else found.reason or None,
    )
