"""Where muchness keeps things."""

import os
from pathlib import Path

import platformdirs

STARTER = Path(__file__).parent.parent / "starter"


def home() -> Path:
    """The folder of builds and caches."""
    chosen = os.environ.get("MUCHNESS_HOME")
    return (
        Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("muchness")
    )


def cache() -> Path:
    """Downloads and finished stages of this home. All of it can be made again."""
    return home() / "cache"


def tools() -> Path:
    """Models and programs, which every home shares."""
    return platformdirs.user_cache_path("muchness")


def mirror() -> Path | None:
    """The folder that stands in for downloads, if one is named."""
    chosen = os.environ.get("MUCHNESS_MIRROR")
    return Path(chosen).expanduser().absolute() if chosen else None
