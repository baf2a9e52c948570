"""Printing results for people, or as JSON."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, is_dataclass
from typing import TYPE_CHECKING, Any, TypeVar

import typer

from muchness.results import Evidence

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

STYLES: dict[str, dict[str, Any]] = {
    "bold": {"bold": True},
    "dim": {"dim": True},
    "dim italic": {"dim": True, "italic": True},
    "red": {"fg": "red"},
    "yellow": {"fg": "yellow"},
}


@dataclass(frozen=True)
class Stream:
    """Standard output or error. Only a terminal gets styles."""

    is_error: bool

    def print(self, text: object, style: str | None = None) -> None:
        styles = STYLES[style] if style and not os.environ.get("NO_COLOR") else {"reset": False}
        typer.secho(printable(text), sys.stderr if self.is_error else sys.stdout, **styles)


say, errors = Stream(is_error=False).print, Stream(is_error=True)


def show(result: T, as_json: bool, render: Callable[[T], object]) -> None:
    if as_json:
        print(json.dumps(result, indent=2, default=_plain))
    else:
        render(result)


def progress_bar(wanted: bool = True) -> "Progress":
    """One on standard error that goes away when it ends, and is disabled but on a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not (wanted and console.is_terminal))


def printable(text: object) -> str:
    """Text without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", str(text))


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    cells = [list(header), *(["" if c is None else printable(c) for c in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for number, row in enumerate(cells):
        line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        say(line.rstrip(), "bold" if number == 0 else None)


def grounds(result: Any, explain: bool) -> None:
    """The reason, near spellings, confidence and evidence under an answer."""
    if result.reason:
        say(f"  {result.reason}")
    for word, near in getattr(result, "suggestions", {}).items():
        if near:
            say(f"  For {word}, did you mean {', '.join(near)}?")
    if result.confidence is not None:
        say(f"  confidence {result.confidence:.2f}", "dim")
    evidence: list[Evidence] = result.evidence
    shown = evidence if explain else evidence[:4]
    for item in shown:
        score = f" ({item.score:+.2g})" if explain and item.score is not None else ""
        say(f"  {item.source}: {item.detail}{score}", "dim")
        for example in item.examples if explain else []:
            say(f"      “{example}”", "dim italic")
    if len(shown) < len(evidence):
        say(f"  and {len(evidence) - len(shown)} more with --explain", "dim")


def _plain(value: Any) -> Any:
    return asdict(value) if is_dataclass(value) and not isinstance(value, type) else str(value)
