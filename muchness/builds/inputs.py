"""From settings to stages: finding, hashing and naming every source of a build."""

import glob
import json
import re
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module, metadata, util
from itertools import chain
from pathlib import Path
from typing import Any

from muchness import atomic, hashes
from muchness.builds import fingerprints
from muchness.builds.request import own_names, source_names
from muchness.builds.stages import Stage
from muchness.config import gold, paths, sources
from muchness.config.settings import Input, Settings
from muchness.config.sources import SourceSpec
from muchness.errors import InputError, MuchnessError, UnavailableError
from muchness.graphmodel.schema import Row, Source
from muchness.loaders.download import fetch

Progress = Callable[[int, int], None]

PARAMETERS = ("profile", "lexicon", "language_model")
RESEARCH_LANGUAGE_MODEL = "HuggingFaceTB/SmolLM2-360M"
# A key of the config, the loader of its files, and the kind of source that each one is.
USER_FILES = (
    ("lexicons", "lexicon", "user"),
    ("corrections", "corrections", "user"),
    ("measurements", "measurement_table", "user"),
    ("elicited", "measurement_table", "model"),
    ("ppdb", "ppdb", "ppdb"),
    ("ngrams", "ngrams", "patterns"),
    ("doq", "doq", "doq"),
)
MANY_FILES = ("ppdb", "ngrams", "doq")  # These are released in parts.
_DESCRIBES_DATA = re.compile(r"^(readme|licen[cs]e|notice|copying)|\.(md|html?|pdf)$", re.I)


@dataclass
class Inputs:
    """The stages of one build, and the sources that could not be had, with the reasons."""

    settings: Settings
    dropped: list[str]
    progress: Progress | None = None
    stages: list[Stage] = field(default_factory=list)
    missing: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    _mined: set[str] = field(default_factory=set)

    def gather(self) -> None:
        own = own_names(self.settings)
        self.notes += [
            f"Your source {spec.name} has the name of a public one, which is left out. "
            "To have both, give yours another `name` in the config."
            for spec in sources.chosen(self.settings.profile, self.dropped)
            if spec.name in own
        ]
        for spec in sources.chosen(self.settings.profile, {*self.dropped, *own}):
            try:
                self.stages.append(public(spec))
                self.notes += self.stages[-1].notes
            except UnavailableError as error:
                self.missing[spec.name] = str(error)
        for key, loader, kind in USER_FILES:
            for entry in getattr(self.settings, key):
                if (name := str(entry.name)) not in self.dropped:
                    self._add_file(Source(name, kind, None, entry.licence), entry, loader)
        if "starter" not in self.dropped:
            report = json.loads((paths.STARTER / "counts" / "report.json").read_bytes())
            self._mined.update(file["digest"] for file in report["files"])
        for entry in self.settings.corpus:
            if (name := str(entry.name)) not in self.dropped:
                self._add_corpus(Source(name, "corpus", None, entry.licence), entry)
        if held := sorted(self.left_out & source_names(self.settings)):
            self.notes.append(f"Dropped: {', '.join(held)}. --restore-source NAME undoes a drop.")

    @property
    def left_out(self) -> set[str]:
        """The sources that were dropped, and those that need one of them."""
        needy = (spec.name for spec in sources.declared() if {*spec.needs} & {*self.dropped})
        return {*self.dropped, *needy}

    def parameters(self) -> dict[str, Any]:
        """The settings that inference reads. They are stored in the graph."""
        research = self.settings.profile == "research"
        if self.settings.lexicon not in (None, *source_names(self.settings)):
            raise MuchnessError(f"`lexicon` names {self.settings.lexicon}, which is not a source.")
        model = self.settings.language_model
        has_extra = util.find_spec("transformers") and util.find_spec("torch")
        if model and not has_extra:
            raise MuchnessError("`language_model` needs the extra `lm`: pip install '.[lm]'.")
        return {
            "profile": self.settings.profile,
            "lexicon": self.settings.lexicon or ("socal" if research else "vader"),
            "language_model": model
            or (RESEARCH_LANGUAGE_MODEL if research and has_extra else None),
        }

    def _add_file(self, source: Source, entry: Input, loader: str) -> None:
        parts = self._parts(source, entry, loader) if loader in MANY_FILES else [Path(entry.path)]
        by_digest = {_refuse_gold(str(path), fingerprints.of_input(path)): path for path in parts}
        files = {f"file-{n}" if n else "file": path for n, path in enumerate(by_digest.values())}
        options = entry.model_dump(exclude=set(Input.model_fields))
        units = self._units() if loader == "measurement_table" else {}
        # Only its name says which part of speech a file of DoQ holds.
        names = [path.name for path in files.values()] if loader == "doq" else []
        files |= {f"units-{n}": unit for n, unit in enumerate(units)}
        digest, *more = by_digest
        if more or options or units:
            digest = hashes.of_value(digest, options, [*more, *names, *units.values()])
        load = partial(_load, loader, files, source.name, **options)
        self.stages.append(Stage(source, digest, load))

    def _parts(self, source: Source, entry: Input, loader: str) -> list[Path]:
        """The one file that is named, or the data among those of a folder or a glob."""
        if Path(entry.path).is_file():
            return [Path(entry.path)]
        found = _files_under(entry.path)
        parts = [path for path in found if not _DESCRIBES_DATA.search(path.name)]
        if loader == "ngrams":
            from muchness.loaders.ngrams import is_counts

            parts = [path for path in parts if is_counts(path, parts)]
        if not parts:
            mend = "Correct the path, or take the source out with --drop-source."
            raise InputError(entry.path, None, "no data file was found there", mend)
        if skipped := sorted({path.name for path in {*found} - {*parts}}):
            self.notes.append(f"{source.name}: passed over {', '.join(skipped)}")
        return parts

    def _add_corpus(self, source: Source, entry: Input) -> None:
        from muchness.mining.corpus.addresses import shown
        from muchness.mining.corpus.files import listing
        from muchness.mining.version import code_version

        found, others = listing(entry.path)
        if others:
            kinds = ", ".join(f"{count:,} {suffix}" for suffix, count in others.most_common())
            self.notes.append(f"{source.name}: passed over files of other formats: {kinds}")
        fresh = []
        for file in found:
            if _refuse_gold(shown(file.address), file.digest) not in self._mined:
                self._mined.add(file.digest)
                fresh.append(file)
        if repeats := len(found) - len(fresh):
            self.notes.append(
                f"{source.name}: {repeats} of {len(found)} files are already counted, "
                "in the starter evidence or another corpus"
            )
        if fresh:
            mining = self.settings.mining
            digest = hashes.of_value(
                sorted(file.digest for file in fresh),
                [mining.min_count, mining.examples, *self._units().values()],
                code_version(),
            )
            self.stages.append(Stage(source, digest, partial(self._mine, fresh, source.name)))

    def _mine(self, files: list[Any], name: str) -> Iterable[Row]:
        from muchness.mining.miner import mine

        paths.prepare()
        with tempfile.TemporaryDirectory(prefix=atomic.PARTIAL, dir=paths.cache()) as scratch:
            counts = Path(scratch, "counts")
            mine(
                files,
                counts,
                cache=paths.cache() / "shards",
                unit_files=list(self._units()),
                progress=self.progress,
                **self.settings.mining.model_dump(),
            )
            return _load("counts", {"folder": counts}, name)

    def _units(self) -> dict[Path, str]:
        return {path: fingerprints.of_input(path) for path in map(Path, self.settings.units)}


def public(spec: SourceSpec) -> Stage:
    files = {key: paths.STARTER / name for key, name in spec.shipped.items()}
    notes = []
    for key, file in (spec.instead | spec.optional).items():
        try:
            files[key] = fetch(file)
        except UnavailableError as error:
            other = spec.files.get(key)
            outcome = f"{other.url} stands in for it" if other else "its counts are left out"
            notes.append(f"{spec.name}: {error}, so {outcome}")
    if spec.instead.keys() <= files.keys():
        spec = replace(spec, **spec.instead_credit)  # type: ignore[arg-type]
    files |= {key: fetch(file) for key, file in spec.files.items() if key not in files}
    version = metadata.version(spec.package) if spec.package else spec.version
    source = Source(spec.name, spec.kind, version, spec.licence, spec.citation)
    digest = hashes.of_value({key: fingerprints.of_input(path) for key, path in files.items()})
    if spec.kind == "frequencies":  # They annotate the other sources' words, once those are known.
        return Stage(source, digest, tuple)
    return Stage(source, digest, partial(_load, spec.loader, files, spec.name), tuple(notes))


def _files_under(address: str) -> list[Path]:
    """Hidden files are left out."""
    matches = [address] if Path(address).is_dir() else glob.glob(address, recursive=True)  # noqa: PTH207
    below = (glob.glob(f"{glob.escape(match)}/**", recursive=True) for match in matches)  # noqa: PTH207
    return sorted({path for path in map(Path, chain(matches, *below)) if path.is_file()})


def _load(loader: str, files: dict[str, Path], source: str, **options: Any) -> Iterable[Row]:
    rows: Iterable[Row] = import_module(f"muchness.loaders.{loader}").load(files, source, **options)
    return rows


def _refuse_gold(address: str, digest: str) -> str:
    if digest in gold.digests():
        mend = "Gold sets are for `muchness eval`; take it out of the build."
        raise InputError(address, None, "this file is a gold set", mend)
    return digest
