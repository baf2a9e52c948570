"""The size of a unit in stored units, from pint.

Loading pint takes half a second, so its answers for the packaged units ship in
config/unit_factors.json. Running this module writes that file again.
"""

import json
import math
import re
from functools import cache
from typing import Any, NamedTuple

from muchness import config
from muchness.config.dimensions import UNITS

TABLE = config.FOLDER / "unit_factors.json"
# pint evaluates arithmetic, and "9**9**9 m" would never return.
SIZE = re.compile(r"(?:(\d[\d.]*(?:e[-+]?\d+)?) *)?((?:[^\W\d]|[ /*°]|\^-?\d(?![\d^]))+)")


class Factor(NamedTuple):
    """A number of these units is `number * scale + offset` stored units."""

    dimension: str
    scale: float
    offset: float


def factor(size: str) -> Factor:
    """The factor of a size such as "furlong" or "1.7018 m". Raises ValueError, saying why."""
    return _shipped().get(size) or from_pint(size)


def from_pint(size: str) -> Factor:
    parts = SIZE.fullmatch(size.replace("**", "^"))
    if parts is None:
        raise ValueError(f"{size!r} is not a number and a unit")
    registry = _registry()
    try:
        unit = registry.Unit(parts[2])
        kind = unit.dimensionality
    except Exception as error:  # pint lets out tokenizer and type errors besides its own.
        raise ValueError(f"{parts[2]!r} is not a unit that pint knows") from error
    for dimension, stored in UNITS.items():
        if dimension not in ("time", "currency") and kind == registry.Unit(stored).dimensionality:
            zero, one = (registry.Quantity(n, unit).to(stored).magnitude for n in (0.0, 1.0))
            scale = float(f"{(one - zero) * float(parts[1] or 1):.13g}")
            if not 0 < scale < math.inf:
                raise ValueError(f"{size!r} is not a positive size")
            return Factor(dimension, scale, float(f"{zero:.13g}"))
    raise ValueError(f"{size!r} is in none of the dimensions {', '.join(UNITS)}")


def packaged_factors() -> dict[str, Factor]:
    units = config.packaged("units.yaml")["units"]
    sizes = (entry.get("equals", name) for name, entry in units.items())
    return {size: from_pint(size) for size in sizes}


@cache
def _shipped() -> dict[str, Factor]:
    return {size: Factor(*row) for size, row in json.loads(TABLE.read_bytes()).items()}


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry()


if __name__ == "__main__":
    rows = (f"  {json.dumps(size)}: {json.dumps(row)}" for size, row in packaged_factors().items())
    TABLE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
