"""Checking a user's file of units, currencies and rates."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StringConstraints, ValidationError

from muchness.config.settings import OneOrMany, Section, line_of, parse_yaml
from muchness.errors import InputError
from muchness.extraction.grammar.factors import factor
from muchness.textfiles import read_text

MEND = "docs/measurements.md shows the layout of a unit file."
CODE = r"^[A-Z][A-Z0-9]{2,5}$"
Spelling = Annotated[str, StringConstraints(pattern=r"^[^\d\s(]", max_length=60)]
Spellings = Annotated[tuple[Spelling, ...], OneOrMany]


def _known(size: str) -> str:
    factor(size)
    return size


class UnitEntry(Section):
    equals: Annotated[str, AfterValidator(_known)]
    names: Spellings = ()
    symbols: Spellings = ()


class CurrencyEntry(Section):
    equals: str = Field(pattern=r"^\d{1,15}(\.\d{1,15})? [A-Z][A-Z0-9]{2,5}$")
    names: Spellings = ()
    symbols: Spellings = ()
    signs: Spellings = ()
    before: Spellings = ()


class Rates(Section):
    date: Any  # A rate is worth little without one, so it is asked for, in any form.
    per_usd: dict[
        Annotated[str, Field(pattern=CODE)], Annotated[float, Field(gt=0, allow_inf_nan=False)]
    ]


class UnitFile(Section):
    units: dict[Spelling, UnitEntry] = Field(default_factory=dict)
    currencies: dict[Spelling, CurrencyEntry] = Field(default_factory=dict)
    rates: Rates = Rates(date=None, per_usd={})


def read_unit_file(path: Path) -> dict[str, Any]:
    """The file in the layout of config/units.yaml and config/rates.yaml."""
    text = read_text(path)
    content = {key: value for key, value in parse_yaml(path, text).items() if value is not None}
    for section, size in (("units", "{}"), ("currencies", "1 {}")):
        if isinstance(entries := content.get(section), dict):
            content[section] = {
                name: _completed(str(name), entry, size) for name, entry in entries.items()
            }
    try:
        return UnitFile.model_validate(content).model_dump()
    except ValidationError as error:
        fault = error.errors()[0]
        problem = (
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg'].removeprefix('Value error, ')}"
        )
        raise InputError(path, line_of(text, fault["loc"]), problem, MEND) from None


def _completed(name: str, entry: Any, size: str) -> Any:
    """`smoot: 1.7018 m` is short for an entry with that size and the names smoot and smoots."""
    if isinstance(entry, str):
        entry = {"equals": entry}
    if not isinstance(entry, dict):
        return entry
    spelled = entry.keys() & {"names", "symbols", "signs", "before"}
    return {"equals": size.format(name)} | ({} if spelled else {"names": f"{name}(s)"}) | entry
