"""The public sources, as sources.yaml declares them."""

from dataclasses import dataclass, field

from muchness.config import packaged


@dataclass(frozen=True)
class RemoteFile:
    """A file pinned by its SHA-256 or its git blob id. `mirror` is its path in a mirror."""

    mirror: str
    url: str
    sha256: str | None = None
    blob: str | None = None


@dataclass(frozen=True)
class SourceSpec:
    """A source. Its loader gets, by key, the `files` that are downloaded and those `shipped`.

    `instead` lists, under a key of `files`, a file that is used in its place if it can be had.
    `optional` files are given to the loader only if they can be had. `package` names the
    installed distribution that holds the data.
    """

    name: str
    kind: str
    loader: str
    licence: str
    citation: str
    version: str = ""
    profiles: list[str] = field(default_factory=lambda: ["default", "research"])
    package: str | None = None
    shipped: dict[str, str] = field(default_factory=dict)
    files: dict[str, RemoteFile] = field(default_factory=dict)
    instead: dict[str, RemoteFile] = field(default_factory=dict)
    optional: dict[str, RemoteFile] = field(default_factory=dict)


def declared() -> list[SourceSpec]:
    specs = []
    for name, entry in packaged("sources.yaml").items():
        remote = {
            group: {key: RemoteFile(**file) for key, file in entry.get(group, {}).items()}
            for group in ("files", "instead", "optional")
        }
        specs.append(SourceSpec(name=name, **(entry | remote)))
    return specs
