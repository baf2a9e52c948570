"""A spaCy component: `nlp.add_pipe("muchness")`.

Annotations are plain data in `doc.user_data`, so they survive `DocBin` and `n_process`. spaCy
imports this module whenever it starts, so the rest of muchness is imported on first use.
"""

from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

import muchness
from muchness.results import Ladder

if TYPE_CHECKING:
    from muchness.client import Client
    from muchness.extraction.measurements import Measurement
    from muchness.extraction.objects import Described

SPANS = "measurements"
FLAGGED = ("too high", "too low")
LONGEST_ADJECTIVE = 40


@Language.factory("muchness", default_config={"store": None})
def make_component(nlp: Language, name: str, store: str | None) -> "Muchness":
    return Muchness(store)


class Muchness:
    """Marks measurements, what they are of, their plausibility, and adjectives' scales."""

    def __init__(self, store: str | None = None):
        self.store = store
        _register()

    @cached_property
    def kb(self) -> "Client":
        return muchness.open(self.store)

    def __call__(self, doc: Doc) -> Doc:
        from muchness.extraction.objects import described

        _register()  # A spawned worker has unpickled the component without running `__init__`.
        text, spans, notes = doc.text, [], {}
        for item in described(text):
            found = item.measurement
            span = doc.char_span(found.start, found.end, found.dimension, alignment_mode="expand")
            assert span is not None
            # "2m×3m" may be one token, so a span's id leads to its notes, and not its place.
            span.id_ = f"muchness:{found.start}"
            verdict, hint = _judged(self.kb, item, text[found.start : found.end])
            said = {"of": item.word, "aspect": item.aspect or None, "role": item.role}
            notes[span.id_] = said | {
                "measurement": asdict(found),
                "verdict": verdict,
                "hint": hint,
            }
            spans.append(span)
        doc.spans[SPANS], doc.user_data["muchness"] = spans, notes
        forms = {t: (t.lower_, t.lemma_.lower()) for t in doc if _may_be_adjective(t)}
        ladders = self.kb.scales_of(form for pair in forms.values() for form in pair if form)
        for token, pair in forms.items():
            if places := _places(pair, ladders):
                token._.scales = places
        return doc


def _judged(kb: "Client", item: "Described", written: str) -> tuple[str, str | None]:
    """Only a property of a thing is judged: not a change, a load, a distance or a denial."""
    from muchness.config import measures
    from muchness.extraction.amounts import Amount
    from muchness.extraction.measurements import default_grammar
    from muchness.inference.quantities.plausibility import judge
    from muchness.inference.spelling import MAX_WORD_CHARACTERS

    found, word = item.measurement, item.word or ""
    ends = sorted({found.value if end is None else end for end in (found.low, found.high)})
    if found.dimension == "currency":
        dollars = (default_grammar().to_usd(replace(found, value=end)) for end in ends)
        ends = [end for end in dollars if end is not None]
    is_property = item.role in ("own", "part") and not item.negated
    if not (is_property and ends and 0 < len(word) <= MAX_WORD_CHARACTERS):
        return "unknown", None
    expected = kb.quantity(word, measures.of(found.dimension, item.aspect).name)
    checks = [judge(written, Amount(found.dimension, end), expected) for end in ends]
    # A range is plausible if it reaches what is plausible, and "under 900 kg" is true of any cat.
    verdicts = {check.verdict for check in checks}
    open_end = {"below": "too high", "above": "too low"}.get(found.bound or "")
    if len(verdicts) > 1 or open_end in verdicts:
        return "plausible", None
    return checks[0].verdict, checks[0].hint if len(checks) == 1 else None


def _may_be_adjective(token: Token) -> bool:
    """In a pipeline without a tagger, every word but a stop word is looked up."""
    tagged = token.pos_ == "ADJ" or token.dep_ in ("amod", "acomp")
    guessed = not token.pos_ and not token.is_stop
    return (tagged or guessed) and token.is_alpha and len(token) <= LONGEST_ADJECTIVE


def _places(forms: tuple[str, str], ladders: Mapping[str, list[Ladder]]) -> list[dict[str, Any]]:
    """Of a word, or else its lemma. `rank` counts from 1, the weakest, up to `rungs`."""
    return [
        {"scale": ladder.name, "rank": rank, "rungs": len(ladder.order)}
        for ladder in next(filter(None, map(ladders.get, forms)), [])
        for rank, rung in enumerate(ladder.order, 1)
        if any(form in rung for form in forms)
    ]


def _register() -> None:
    if Span.has_extension("measurement") and Doc.has_extension("implausible"):
        return
    for name in ("of", "aspect", "role", "verdict", "hint"):
        Span.set_extension(name, getter=partial(_note, name), force=True)
    Span.set_extension("measurement", getter=_measurement, force=True)
    Token.set_extension("scales", default=(), force=True)
    Doc.set_extension("implausible", getter=_implausible, force=True)


def _note(name: str, span: Span) -> Any:
    return span.doc.user_data.get("muchness", {}).get(span.id_, {}).get(name)


def _measurement(span: Span) -> "Measurement | None":
    from muchness.extraction.measurements import Measurement

    fields = _note("measurement", span)
    return Measurement(**fields) if fields else None


def _implausible(doc: Doc) -> list[Span]:
    return [span for span in doc.spans.get(SPANS, ()) if _note("verdict", span) in FLAGGED]
