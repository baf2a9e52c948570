"""One build, from a request to the switch."""

import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any

from muchness import hashes
from muchness.builds import fingerprints, gates, history, pruning, server_evidence
from muchness.builds.inputs import Inputs, Progress
from muchness.builds.request import SERVER_SOURCE, Request, name_for
from muchness.builds.stages import Stage, evidence
from muchness.config.settings import Settings
from muchness.errors import UnavailableError
from muchness.graphmodel import live
from muchness.graphmodel.folder import FORMAT, BuildFolder, DamagedError, Manifest, reading_once
from muchness.stores.neo4j import own_server

if TYPE_CHECKING:
    from muchness.graphmodel.tables import Tables


@dataclass(frozen=True)
class PlannedStage:
    name: str
    runs: bool
    why: str


@dataclass(frozen=True)
class Built:
    """`changed` says whether another build went live; for a plan, whether one would."""

    id: str
    changed: bool
    steps: list[PlannedStage]
    missing: dict[str, str]
    notes: list[str]
    published: str | None
    seconds: float
    counts: dict[str, int] = field(default_factory=dict)
    mining: dict[str, Any] = field(default_factory=dict)


def build(
    asked: Request,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    in_batches: bool = False,
    progress: Progress | None = None,
    wait: bool = False,
) -> Built:
    with history.locked(wait), reading_once():
        run = Run(asked, workers, scheduler, progress)
        steps = run.steps()
        folder = run.make()
        run.check(folder)
        others = [entry for entry in live.history() if entry.id != folder.id]
        neo4j = run.settings.neo4j
        entry = live.Entry(folder.id, asdict(run.request), neo4j.uri, neo4j.examples)
        history.go_live([entry, *others], run.server, in_batches)
        pruning.prune(run.settings.keep, {stage.key for stage in run.inputs.stages})
        return run.outcome(steps, counts=folder.manifest.counts, mining=folder.manifest.mining)


def plan(asked: Request) -> Built:
    """What `build` would do, and why. No stage runs and nothing is switched."""
    run = Run(asked)
    return run.outcome(run.steps())


class Run:
    """The inputs of one build, set against the build that is live."""

    def __init__(
        self,
        asked: Request,
        workers: int | None = None,
        scheduler: str | None = None,
        progress: Progress | None = None,
    ):
        self.started = time.monotonic()
        self.live = _live_manifest()
        self.before = {s["name"]: s["hash"] for s in self.live.sources} if self.live else {}
        self.asked, self.request = asked, asked.over_live(self.before)
        self.settings = _with_workers(self.request.settings(), workers, scheduler)
        self.server = self.settings.neo4j.uri or own_server.running()
        self.inputs = Inputs(self.settings, self.request.dropped, progress)
        self.inputs.gather()
        for path in asked.corpus:
            if (name := self.request.names[path]) != name_for(path):
                self.inputs.notes.append(f"The corpus {name_for(path)} is the source {name}.")
        if SERVER_SOURCE not in self.request.dropped and (
            added := server_evidence.stage(self.server)
        ):
            self.inputs.stages.append(added)
        self.parameters = self.inputs.parameters()

    @property
    def id(self) -> str:
        keys = [stage.key for stage in self.inputs.stages]
        return hashes.of_value(FORMAT, fingerprints.of_code(), keys, self.parameters)[:16]

    def steps(self) -> list[PlannedStage]:
        made = BuildFolder.of(self.id).is_whole()
        steps = []
        for stage in self.inputs.stages:
            name, cached = stage.source.name, made or stage.folder.exists()
            if name not in self.before:
                why = "new source"
            elif self.before[name] != stage.digest:
                why = "its content or settings changed"
            else:
                why = "unchanged" if cached else "the code changed, or its cache is gone"
            steps.append(PlannedStage(name, not cached, why))
        why = "a build of these inputs exists" if made else "no whole build of these inputs exists"
        return [*steps, PlannedStage("inference", not made, why)]

    def make(self) -> BuildFolder:
        """The folder for these inputs, made unless it is already there and whole."""
        self._check_sources()
        if (folder := BuildFolder.of(self.id)).is_whole():
            return folder
        earlier = self._earlier()
        return (earlier and self._revised(earlier)) or self._whole(earlier)

    def check(self, folder: BuildFolder) -> None:
        limits = self.settings.gates
        failures = [*gates.too_few_rows(folder.manifest, limits)]
        if self.live:
            failures += gates.sharp_shrinks(self.live, folder.manifest, limits, self.asked.dropped)
        if not self.live or self.live.id != folder.id:
            failures += gates.under_floors(folder, limits.floors)
        gates.enforce(failures)

    def outcome(self, steps: list[PlannedStage], **details: Any) -> Built:
        changed = not self.live or self.live.id != self.id
        seconds = round(time.monotonic() - self.started, 1)
        missing, notes = self.inputs.missing, self.inputs.notes
        return Built(self.id, changed, steps, missing, notes, self.server, seconds, **details)

    def _check_sources(self) -> None:
        if self.live:
            names = {stage.source.name for stage in self.inputs.stages} | self.inputs.left_out
            gates.enforce([*gates.lost_sources(self.live, names, self.inputs.missing)])

    def _earlier(self) -> BuildFolder | None:
        """The live build, if this code made it and it is undamaged."""
        if not self.live or self.live.code != fingerprints.of_code():
            return None
        return folder if (folder := BuildFolder.of(self.live.id)).is_whole() else None

    def _revised(self, earlier: BuildFolder) -> BuildFolder | None:
        """If only tables of amounts are new or changed, the other sources are not even read."""
        from muchness.builds import assembly

        base = {source["name"]: source for source in earlier.manifest.base_sources()}
        stages = {stage.source.name: stage for stage in self.inputs.stages}
        if not (
            all(source["name"] in stages for source in earlier.manifest.sources)
            and all(stages[name].is_described_by(source) for name, source in base.items())
        ):
            return None
        loaded = self._load(stage for name, stage in stages.items() if name not in base)
        manifest = self._manifest(loaded, base)
        if not manifest.has_base_of(earlier.manifest):
            return None
        graph = assembly.revised(earlier, [*loaded.values()], manifest.id)
        return assembly.write(graph, manifest, earlier)

    def _whole(self, earlier: BuildFolder | None) -> BuildFolder:
        from muchness.builds import assembly

        loaded = self._load(self.inputs.stages)
        manifest = self._manifest(loaded, {})
        merged = evidence([*loaded.values()], self.parameters, manifest.id)
        del loaded  # They take as much memory again.
        return assembly.write(assembly.whole(merged, earlier), manifest, earlier)

    def _load(self, stages: Iterable[Stage]) -> dict[str, "Tables"]:
        loaded = {}
        for stage in list(stages):
            try:
                loaded[stage.source.name] = stage.tables()
            except UnavailableError as error:  # Such as the parser that a corpus needs.
                self.inputs.stages.remove(stage)
                self.inputs.missing[stage.source.name] = str(error)
        self._check_sources()
        return loaded

    def _manifest(self, loaded: dict[str, "Tables"], unread: dict[str, dict[str, Any]]) -> Manifest:
        """`unread` has the entries of the sources that were not loaded."""
        from muchness.builds.assembly import is_table_of_amounts

        stages = {stage.source.name: stage for stage in self.inputs.stages}
        sources = [unread.get(name) or s.described(loaded[name]) for name, s in stages.items()]
        base = [name for name in stages if name in unread or not is_table_of_amounts(loaded[name])]
        config = self.parameters | self.settings.mining.model_dump(
            include={"min_count", "examples"}
        )
        return Manifest(
            self.id, "", fingerprints.of_code(), config, sources, self.inputs.missing, base=base
        )


def _with_workers(settings: Settings, workers: int | None, scheduler: str | None) -> Settings:
    given = {"workers": workers, "scheduler": scheduler}
    mining = settings.mining.model_copy(update={k: v for k, v in given.items() if v})
    return settings.model_copy(update={"mining": mining})


def _live_manifest() -> Manifest | None:
    try:
        return folder.manifest if (folder := live.folder()) else None
    except DamagedError:
        return None
