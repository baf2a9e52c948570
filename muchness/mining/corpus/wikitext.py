"""The prose of a MediaWiki page, with the values that templates such as {{convert}} hold."""

import html
import re
from bisect import bisect_left
from functools import cache
from itertools import accumulate
from typing import NamedTuple
from unicodedata import normalize

from muchness.mining.corpus import infoboxes
from muchness.mining.corpus.templates import GAP, rendered

MAX_NESTING = 8
MAX_FIELDS = 50

_HIDDEN = ("ref", "math", "gallery", "timeline", "score", "source", "syntaxhighlight", "table")
# Each pattern stops at the next opening mark, so unclosed markup costs linear time.
_COMMENT = re.compile(r"<!--(?:[^<-]++|<(?!!--)|-(?!->))*+-->")
_HIDDEN_TAG = re.compile(
    rf"<({'|'.join(_HIDDEN)})\b[^<>]*+(?:(?<=/)>|>(?:[^<]++|<(?!/?\1\b))*+</\1\s*>)", re.IGNORECASE
)
_TEMPLATE = re.compile(r"\{\{((?:[^{}]++|\{(?!\{)|\}(?!\}))*+)\}\}")
_TABLE = re.compile(r"\{\|(?:[^{|]++|\{(?!\|)|\|(?!\}))*+\|\}")
_LINK = re.compile(r"\[\[([^\[\]]*+)\]\]")
_NOT_PROSE = re.compile(r"\s*(?:file|image|category|[a-z]{2,3}(?-i:(?<=[a-z]{2}))):", re.IGNORECASE)
_WEB_LINK = re.compile(r"\[(?:https?:)?//[^\s\[\]]*+ ?([^\[\]\n]*+)\]")
_FRACTION = re.compile(r"<sup>(\d+)</sup>(?:[/⁄]|&frasl;)<sub>(\d+)</sub>")
_SCRIPT = re.compile(r"<(su[pb])\b[^<>]*+>([^<>]*+)</\1>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|hr|p|div|li|d[dt]|blockquote)\b[^<>\n]*+>", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>\n]*+>|'{2,}|__[A-Z]+__|^[*#:;]+ *|^=+ *|(?<!=)=++ *+$", re.MULTILINE
)
_SUPERSCRIPTS = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻", "+")
_LONE_GAPS = re.compile(rf"^{GAP}[{GAP} ]*+$", re.MULTILINE)
# What may lie between an amount and a gap that holds more of it: "{{x}}–60 cm", "5 m per {{x}}".
_AFTER_GAP = re.compile(r",|[^\S\n]?(?:[-–−×x/±]|to|by|ft|feet|st|lb)?[^\S\n]{0,2}")
_BEFORE_GAP = re.compile(r"[^\S\n]?(?:[-–−×x/·⋅]|per)?[^\S\n]?")


class Prose(NamedTuple):
    """`gaps` are the offsets where a template or a formula was left out, in order.

    `fields` are those of the infoboxes above the first heading, which are the whole article's.
    """

    text: str
    gaps: tuple[int, ...] = ()
    fields: tuple[infoboxes.Field, ...] = ()

    def touches_gap(self, start: int, end: int) -> bool:
        """Whether a span may be only a piece of what the page shows."""
        at = bisect_left(self.gaps, start)
        if at and _AFTER_GAP.fullmatch(self.text, self.gaps[at - 1], start):
            return True
        if at == len(self.gaps):
            return False
        return self.gaps[at] <= end or bool(_BEFORE_GAP.fullmatch(self.text, end, self.gaps[at]))


def prose(wikitext: str) -> Prose:
    fields: list[infoboxes.Field] = []
    heading = cache(lambda text: text.find("\n==") % (len(text) + 1))

    def template(match: re.Match[str]) -> str:
        if len(fields) < MAX_FIELDS and match.start() < heading(match.string):
            fields.extend(infoboxes.fields(match[1]))
        return _spaced(rendered(match[1]), match)

    text = _HIDDEN_TAG.sub(_hidden, _COMMENT.sub("", wikitext))
    for pattern, replacement in ((_TEMPLATE, template), (_TABLE, lambda _: ""), (_LINK, _link)):
        for _ in range(MAX_NESTING):
            text, changes = pattern.subn(replacement, text)
            if not changes:
                break
    text = _SCRIPT.sub(_script, _FRACTION.sub(_fraction, _WEB_LINK.sub(r"\1", text)))
    text = html.unescape(_MARKUP.sub("", _BREAK.sub("\n", text)))
    pieces = normalize("NFC", _LONE_GAPS.sub("", text).strip()).split(GAP)
    return Prose("".join(pieces), tuple(accumulate(map(len, pieces[:-1]))), tuple(fields))


def _hidden(match: re.Match[str]) -> str:
    return GAP if match[1].lower() == "math" else ""


def _link(match: re.Match[str]) -> str:
    return "" if _NOT_PROSE.match(match[1]) else match[1].rpartition("|")[2]


def _fraction(match: re.Match[str]) -> str:
    return _spaced(f" {match[1]}/{match[2]}", match)


def _spaced(text: str, match: re.Match[str]) -> str:
    """A leading space is kept only where it parts two numbers."""
    return text if match.string[match.start() - 1 : match.start()].isdigit() else text.lstrip(" ")


def _script(match: re.Match[str]) -> str:
    """A power as a superscript. Other raised or lowered digits must not join their neighbours."""
    inside = html.unescape(match[2]).strip().replace("–", "−")
    if match[1].lower() == "sup" and re.fullmatch(r"[-−+]?[0-9]{1,3}", inside):
        return inside.translate(_SUPERSCRIPTS)
    return f"{GAP}{match[2]}{GAP}" if re.search(r"\d", inside) else match[2]
