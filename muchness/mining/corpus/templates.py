"""What a Wikipedia template shows in prose. One that is not understood whole leaves a gap."""

import re
from collections.abc import Callable, Iterator
from fnmatch import translate

from muchness import config

GAP = "\ufffc"  # Unicode's mark for an object that plain text cannot hold.

_DATA = config.packaged("wikitext.yaml")
_JOINTS: dict[str, str] = _DATA["joints"]
_UNITS: dict[str, str] = {code: code for code in _DATA["as_written"]} | _DATA["units"]
_UNITS |= {
    prefix + code: f"{scale} {_UNITS[code]}"
    for prefixes, codes in ((_DATA["multiples"], _UNITS), (_DATA["letters"], _DATA["lettered"]))
    for prefix, scale in prefixes.items()
    for code in codes
}
_SILENT = re.compile("|".join(map(translate, _DATA["silent"])))
_NAME = re.compile(r"([^|:]*)[|:]?")
_BAR = re.compile(r"\|(?![^\[\]]{0,200}\]\])")  # Not the bar of a [[link|label]].
_NUMBER = r"[-−+]?[\d.,]*\d(?:[eE][-−+]?\d+|(?:[-+]\d+)?//?\d+)?"
_FIGURES = re.compile(rf"{_NUMBER}(?:(?: ?[-–] ?| to ){_NUMBER})?")
# With these options {{convert}} shows half an amount, or words of the editor's inside it.
_PARTIAL = {"number", "output number only", "unit", "unit2", "preunit", "pre"}

Values = list[str]
Options = dict[str, str]


def rendered(call: str) -> str:
    """The text of `{{call}}`."""
    head = _NAME.match(call)
    assert head
    name = head[1].strip().lower().replace("_", " ")
    if name in _DATA["characters"]:
        return str(_DATA["characters"][name])
    if name not in _RENDERERS and name not in _DATA["wrappers"]:
        return "" if _SILENT.match(name) else GAP
    values, options = parameters(call[head.end() :])
    if name in _RENDERERS:
        return _RENDERERS[name](values, options)
    return str(_DATA["wrappers"][name].format("".join(values[:1])))


def parameters(text: str) -> tuple[Values, Options]:
    values, options = [], {}
    for part in _BAR.split(text):
        key, equals, value = (piece.strip() for piece in part.partition("="))
        if equals and not key.isdecimal():
            options[key] = value
        elif shown := value if equals else key:
            values.append(shown)
    return values, options


def _convert(values: Values, options: Options) -> str:
    """The amount that {{convert}} is given: 2|to|3|m|ft is "2 to 3 metres"."""
    figures, rest = _joined(values)
    if not (figures and rest) or _PARTIAL & {options.get("disp"), options.get("adj")}:
        return GAP
    words = [figures, *_compound(rest)]
    adjective = options.get("adj") in ("on", "mid") and all(map(str.isalpha, words[1:]))
    middle = rest[-1] if options.get("adj") == "mid" and rest[-1].startswith("-") else ""
    return ("-" if adjective else " ").join(words) + (middle if middle[1:].isalpha() else "")


def _joined(values: Values, power: str = "") -> tuple[str, Values]:
    """The numbers that open a template, as text, and the parameters after them."""
    text, at = "", 0
    while at < len(values) and _FIGURES.fullmatch(values[at]):
        text += _figure(values[at]) + power
        if at + 2 >= len(values) or values[at + 1] not in _JOINTS:
            return text, values[at + 1 :]
        text, at = text + _JOINTS[values[at + 1]], at + 2
    return "", []


def _figure(value: str) -> str:
    """1+1//2 and -1-1/2 are mixed fractions."""
    return re.sub(r"(?<=\d)[-+](?=\d+/)", " ", value).replace("//", "/")


def _compound(values: Values) -> Iterator[str]:
    """A unit, and the smaller amounts that follow it: yd|2|ft."""
    code, *rest = values
    yield _unit(code)
    while len(rest) > 1 and _FIGURES.fullmatch(rest[0]) and rest[1] in _DATA["parts"].get(code, ()):
        figure, code, *rest = rest
        yield from (_figure(figure), _unit(code))


def _unit(code: str) -> str:
    top, per, bottom = code.partition("/")
    return _UNITS[top] + per + bottom if top in _UNITS else f"{GAP}{code}{GAP}"


def _val(values: Values, options: Options) -> str:
    """A number, perhaps with uncertainties, which are left out."""
    power = f"10<sup>{options['e']}</sup>" if options.get("e") else ""
    figures = _joined(values, power and f" × {power}")[0] if values else power
    if not figures or options.keys() & {"end", "+errend", "s", "base"}:
        return f"{figures}{GAP}"
    top, bottom = (options.get(name) or options.get(f"{name}l") for name in ("u", "up"))
    if top in ("C", "F"):  # To {{val}} these are coulombs and farads.
        return GAP
    unit = f" {_unit(top)}" if top else ""
    return options.get("p", "") + figures + unit + (f"/{bottom}" if bottom else "")


def _gaps(values: Values, options: Options) -> str:
    """One number, in groups of digits."""
    return _val(["".join(values)] if values else [], options)


def _fraction(values: Values, options: Options) -> str:
    """The space in front keeps a whole number apart: 3{{frac|1|2}}."""
    if not 0 < len(values) <= 3:
        return GAP if values else "/"
    *whole, top, bottom = values if len(values) > 1 else ["1", *values]
    # The grammar takes 21/2 for a flattened 2½.
    improper = top.isdecimal() and bottom.isdecimal() and float(top) >= max(float(bottom), 10)
    return " ".join(["", *whole, f"{top}/{GAP * improper}{bottom}"])


def _height(values: Values, options: Options) -> str:
    given = [code for code in ("m", "cm", "ft", "in") if options.get(code)]
    return " ".join(f"{_figure(options[code])} {_unit(code)}" for code in given) or GAP


_RENDERERS: dict[str, Callable[[Values, Options], str]] = {
    **dict.fromkeys(("convert", "cvt"), _convert),
    **dict.fromkeys(("frac", "sfrac", "fraction"), _fraction),
    "val": _val,
    "gaps": _gaps,
    "height": _height,
}
