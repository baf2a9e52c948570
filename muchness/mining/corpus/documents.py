"""Reading a record as a document."""

import json
import re
from typing import NamedTuple
from unicodedata import normalize
from xml.etree import ElementTree

from ftfy import guess_bytes

from muchness.mining.corpus.records import TEXT_FIELDS, CorpusRecord, Format, is_binary
from muchness.mining.corpus.wikitext import Prose, prose

# A full line that stops in mid-sentence was wrapped by an editor.
_WRAPPED = re.compile(r"""\n(?:(?<=[^\n]{44}[^.!?:"”\n]\n)|(?<=[a-z,]\n)(?=[a-z0-9]))""")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Document(NamedTuple):
    title: str
    prose: Prose


class Unread(NamedTuple):
    """Why a record gave no document. Only `bad` ones count against their file."""

    reason: str
    bad: bool = True


def document(format: Format, record: CorpusRecord) -> Document | Unread:
    """A record's text, with accents composed so that a word has one spelling."""
    if record.fault:
        return Unread(record.fault)
    if format == "mediawiki":
        return _from_page(record.content)
    if record.language and not record.language.startswith("eng"):
        return Unread("not in English", bad=False)
    try:
        text, _ = guess_bytes(record.content)  # By the record: a corpus is often many files joined.
    except UnicodeDecodeError:
        return Unread("the record is not text")
    if format == "jsonl":
        return _from_json(text)
    if is_binary(record.content):
        return Unread("the record is not text")
    return _cleaned("", _unwrapped(text)) if format == "text" else _cleaned(record.title, text)


def _cleaned(title: str, text: str) -> Document:
    text = _COLOUR_CODE.sub("", text).replace("\0", " ")
    return Document(normalize("NFC", title), Prose(normalize("NFC", text)))


def _unwrapped(text: str) -> str:
    lines = [line.strip() for line in text.splitlines()]
    stopped = any(line.endswith((".", "!", "?")) for line in lines)
    text = "\n".join(lines)
    # Lines without any stop are a list, or a corpus with a sentence to a line.
    return _WRAPPED.sub(" ", text) if stopped or ". " in text else text


def _from_json(line: str) -> Document | Unread:
    try:
        parsed = json.loads(line, strict=False)
    except (ValueError, RecursionError):
        return Unread("the line is not one JSON object")
    if not isinstance(parsed, dict):
        return Unread("the line is not one JSON object")
    fields = {name.strip().lower(): value for name, value in parsed.items()}
    text = next((fields[name] for name in TEXT_FIELDS if name in fields), None)
    if not isinstance(text, str):
        return Unread('the record has no "text"')
    title = fields.get("title")
    title = title if isinstance(title, str) else ""
    if "\\ud" in line or "\\uD" in line:  # JSON can spell half a character, which UTF-8 cannot.
        title, text = _SURROGATE.sub("\ufffd", title), _SURROGATE.sub("\ufffd", text)
    return _cleaned(title, text)


def _from_page(xml: bytes) -> Document | Unread:
    try:
        page = ElementTree.fromstring(xml)
    except ElementTree.ParseError:
        return Unread("the page is not well-formed XML")
    revisions = page.findall("revision")
    if page.findtext("ns", "0") != "0" or page.find("redirect") is not None or not revisions:
        return Unread("not an article", bad=False)
    return Document(page.findtext("title", ""), prose(revisions[-1].findtext("text", "")))
