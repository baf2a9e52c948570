"""The ten dimensions of Elazar et al., and the units that the graph stores them in."""

from muchness.errors import MuchnessError

UNITS = {
    "length": "m",
    "area": "m²",
    "volume": "m³",
    "mass": "kg",
    "temperature": "K",
    "duration": "s",
    "speed": "m/s",
    "voltage": "V",
    "time": "s",  # after midnight
    "currency": "USD",
}
ASPECTS = ("height", "width", "depth", "thickness", "diameter", "wingspan")  # Kinds of length.
LINEAR = ("temperature", "time")  # The rest span orders of magnitude and are read in logarithms.
DAY = 86_400
ALIASES = {"weight": "mass", "price": "currency", "cost": "currency"}


def resolve(name: str) -> tuple[str, str]:
    """The dimension and aspect that a user's word means: height is (length, height)."""
    word = name.strip().lower()
    if word in ASPECTS:
        return "length", word
    if ALIASES.get(word, word) not in UNITS:
        raise MuchnessError(f"{name!r} is not a dimension. Use {', '.join([*UNITS, *ASPECTS])}.")
    return ALIASES.get(word, word), ""
