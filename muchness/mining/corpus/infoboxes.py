"""The fields of a Wikipedia infobox that say how large, fast, long or dear its subject is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from muchness import config
from muchness.mining.corpus.templates import parameters

_DATA = config.packaged("infoboxes.yaml")
_SUBJECTS: dict[str, str] = _DATA["subjects"]
_ATTRIBUTES = {name: noun for noun, names in _DATA["fields"].items() for name in names}
_HEAD = re.compile(r"\s*infobox[ _]+([^|]{1,60}?)\s*\|", re.IGNORECASE)
_NAME = re.compile(rf"(?:ship)?(.*?)({'|'.join(_DATA['units'])})?")
_BARE = re.compile(r"[\d,.]+")
_MINUTES = re.compile(r"(\d{1,3}):(\d\d)")


class Field(NamedTuple):
    """`kind` is what the article's subject is, if known. `attribute` is a noun such as "weight"."""

    kind: str
    attribute: str
    value: str


def fields(call: str) -> Iterator[Field]:
    """The fields of `{{call}}`, whose values are still wikitext. One given in two units is one."""
    head = _HEAD.match(call)
    subject = head[1].lower().replace("_", " ") if head else ""
    if not head or subject not in _SUBJECTS:
        return
    seen = set()
    for key, value in parameters(call[head.end() :])[1].items():
        parts = _NAME.fullmatch(re.sub(r"[^a-z0-9]", "", key[:40].lower()))
        assert parts
        name, unit = parts.groups()
        if name not in _ATTRIBUTES or name in seen or not value:
            continue
        seen.add(name)
        if unit and _BARE.fullmatch(value):
            value = f"{value} {_DATA['units'][unit]}"
        elif _ATTRIBUTES[name] == "length" and (time := _MINUTES.fullmatch(value)):
            value = f"{time[1]} minutes {int(time[2])} seconds"
        yield Field(_SUBJECTS[subject], _ATTRIBUTES[name], value)
