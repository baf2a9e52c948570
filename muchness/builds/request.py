"""What a build was asked to take in. The live build remembers it, so a bare build repeats it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from os import PathLike, fspath
from pathlib import Path
from typing import Self

from muchness.config.settings import Input, Settings, load, located
from muchness.errors import MuchnessError
from muchness.graphmodel import live

PROFILES = ("default", "research")


@dataclass(frozen=True)
class Request:
    config: str | None = None
    profile: str | None = None
    corpus: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)

    @classmethod
    def of(
        cls,
        config: str | PathLike[str] | None,
        profile: str | None,
        corpus: Iterable[str | PathLike[str]],
        dropped: Iterable[str],
    ) -> Self:
        """A request with absolute paths, which means the same from any folder."""
        corpora = [located(fspath(address), Path()) for address in corpus]
        return cls(
            located(fspath(config), Path()) if config else None, profile, corpora, [*dropped]
        )

    @classmethod
    def of_live(cls) -> Self:
        return next((cls(**entry.request) for entry in live.history()), cls())

    def over_live(self) -> Self:
        """This request on top of the live build's.

        Corpora add up, so that naming a new one loses none. Naming a config or a profile starts
        its sources afresh, which is how a dropped source comes back.
        """
        before = self.of_live()
        renewed = {name_for(address) for address in self.corpus}
        still_dropped = [] if self.config or self.profile else before.dropped
        kept = [address for address in before.corpus if name_for(address) not in self.dropped]
        return replace(
            self,
            config=self.config or before.config,
            profile=self.profile or (None if self.config else before.profile),
            corpus=list(dict.fromkeys(kept + self.corpus)),
            dropped=sorted({*still_dropped} - renewed | {*self.dropped}),
        )

    def settings(self) -> Settings:
        if self.profile not in (None, *PROFILES):
            raise MuchnessError(f"There is no profile {self.profile!r}. Use default or research.")
        loaded = load(Path(self.config) if self.config else None)
        named = {entry.path for entry in loaded.corpus}
        more = [Input(path=address) for address in self.corpus if address not in named]
        changes = {"profile": self.profile or loaded.profile, "corpus": loaded.corpus + more}
        return loaded.model_copy(update=changes)


def name_for(address: str) -> str:
    """A source's name from its path: data/reviews.jsonl.gz and data/reviews/* give reviews."""
    plain = re.split(r"/[^/]*[*?]", address)[0].rstrip("/")
    return Path(plain).name.lstrip(".").split(".")[0] or "corpus"
