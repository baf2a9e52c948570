"""The lists that a model is asked to continue, and the reading of what it writes."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from muchness.config import measures, packaged
from muchness.errors import MuchnessError
from muchness.extraction.amounts import read_amount

# Nothing is gained by waiting for the line's end after a word in place of an amount, a range, or
# a unit that no longer one starts with.
NO_AMOUNT = r" ?[A-Za-z]+|.*\d-"
WHOLE = re.compile(
    rf"{NO_AMOUNT}|.*\d ?(m?g|kg|lb|tonnes|tons|km/h|mph|m?L|°[CF]|[mk]?V|[ap]m|acres|gal|gallons"
    r"|fl oz|cu ft|sq (ft|in|mi)|(second|minute|hour|day|week|month|year)s?)"
)
NONE = "none"
WHOLE_LENGTH = re.compile(rf"{NO_AMOUNT}|.*\d ?([mck]?m|feet|inches|miles)")
WHOLE_LIST = re.compile(".*[.;]|(.*,){3}")


@dataclass(frozen=True)
class Prompt:
    """A list with a title and examples. `colon` follows the subject of the line to finish."""

    name: str
    title: str
    examples: tuple[tuple[str, str], ...]
    whole: re.Pattern[str] = WHOLE
    colon: str = ":"

    @property
    def preamble(self) -> str:
        lines = "".join(f"- {subject}: {answer}\n" for subject, answer in self.examples)
        return f"{self.title}\n\n{lines}-"

    def opening(self, subject: str) -> str:
        return f" {subject}{self.colon}"

    @property
    def may_decline(self) -> bool:
        return NONE in dict(self.examples).values()

    @property
    def key(self) -> str:
        """Changes with the text, so that answers to an older prompt are not taken for its own."""
        digest = hashlib.sha256(self.preamble.encode()).hexdigest()
        return f"{self.name.replace(' ', '-')}.{digest[:8]}"


@cache
def for_measure(measure: str) -> list[Prompt]:
    """The list that is asked first, and then those for answers that are in doubt."""
    entries = packaged("elicitation.yaml")["measures"].get(measure, {}).get("lists", ())
    whole = WHOLE_LENGTH if measures.named(measure).dimension == "length" else WHOLE
    return [_prompt(measure, entry, whole) for entry in entries]


def for_names(name: str) -> Prompt:
    return _prompt(name, packaged("elicitation.yaml")["names"][name], WHOLE_LIST)


def for_densities() -> Prompt:
    return _prompt("density", packaged("elicitation.yaml")["density"], re.compile(r".*[a-z]"))


def for_states() -> Prompt:
    entry = packaged("elicitation.yaml")["states"]
    return _prompt(f"states-{entry['layers']}", entry, WHOLE)


def _prompt(name: str, entry: dict[str, Any], whole: re.Pattern[str]) -> Prompt:
    return Prompt(
        name, entry["title"], tuple(entry["examples"].items()), whole, entry.get("colon", ":")
    )


def amount(measure: str, answer: str) -> float | None:
    """The answer in stored units, or None unless it is one possible amount of the measure."""
    try:
        found = read_amount(re.sub(r" ?\(.*", "", answer))
    except MuchnessError:
        return None
    fits = found.dimension == measures.named(measure).dimension and found.possible
    return found.value if fits else None
