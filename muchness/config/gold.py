"""The gold files, as gold.yaml pins them."""

from posixpath import normpath

from muchness.config import packaged
from muchness.config.sources import RemoteFile


def files(folder: str) -> dict[str, RemoteFile]:
    """One folder's files by name. A file that only a mirror can supply has no `url`."""
    entry = packaged("gold.yaml")[folder]
    upstream = entry.get("upstream", {})
    return {
        name: RemoteFile(
            mirror=normpath(f"gold/{folder}/{name}"),
            url=f"{entry['url']}/{upstream.get(name, name)}" if "url" in entry else "",
            sha256=sha256,
        )
        for name, sha256 in entry["files"].items()
    }


def digests() -> frozenset[str]:
    """The SHA-256 of every gold file, so that a build can refuse them."""
    folders = packaged("gold.yaml").values()
    return frozenset(sha256 for entry in folders for sha256 in entry["files"].values())
