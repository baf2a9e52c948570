"""The checks that a new build must pass before it goes live."""

from collections.abc import Iterator

from muchness.builds.inputs import SERVER_SOURCE
from muchness.config.settings import Floor, Gates
from muchness.errors import GateError, MuchnessError
from muchness.graphmodel.folder import BuildFolder, Manifest

SHRINK_FROM_ROWS = 20  # An edit to a table smaller than this is not a sign of a cut-off file.


def enforce(failures: list[str]) -> None:
    if failures:
        listed = "".join(f"\n  {failure}" for failure in failures)
        raise GateError(f"The new build failed its gates, so nothing was switched.{listed}")


def lost_sources(live: Manifest, accounted: set[str], missing: dict[str, str]) -> Iterator[str]:
    """`accounted` are the sources of the new build, and those dropped on purpose."""
    for name in (source["name"] for source in live.sources):
        if name not in accounted | {SERVER_SOURCE}:
            reason = missing.get(name, "it is no longer among the inputs")
            yield f"lost source: {name} ({reason}). To go on without it: --drop-source {name}"


def too_few_rows(new: Manifest, gates: Gates) -> Iterator[str]:
    for table, least in gates.min_rows.items():
        if table not in new.counts:
            raise MuchnessError(f"gates.min_rows names {table}. Use {', '.join(new.counts)}.")
        if new.counts[table] < least:
            yield f"row count: {table} has {new.counts[table]:,} rows, under min_rows {least:,}"


def sharp_shrinks(live: Manifest, new: Manifest, gates: Gates) -> Iterator[str]:
    """Compares each source's rows, and each table's unless a source was taken out."""
    before, after = ({s["name"]: s["rows"] for s in build.sources} for build in (live, new))
    before.pop(SERVER_SOURCE, None)
    sizes = [(f"source {name}", before[name], after[name]) for name in before if name in after]
    if before.keys() <= after.keys():
        sizes += [(table, rows, new.counts.get(table, 0)) for table, rows in live.counts.items()]
    for name, old, now in sizes:
        if old >= SHRINK_FROM_ROWS and now < old * (1 - gates.max_shrink):
            yield (
                f"sharp shrink: {name} fell from {old:,} to {now:,} rows. "
                "If that is meant, raise gates.max_shrink"
            )


def under_floors(folder: BuildFolder, floors: list[Floor]) -> Iterator[str]:
    if not floors:
        return
    from muchness.client import Client
    from muchness.evaluation import evaluate

    with Client(folder) as kb:
        for floor in floors:
            figures = evaluate(kb, floor.set).figures
            if floor.measure not in figures:
                raise MuchnessError(
                    f"{floor.set} has no {floor.measure}: use {', '.join(figures)}."
                )
            if not (figure := figures[floor.measure]) >= floor.at_least:
                yield f"floor: {floor.set} {floor.measure} is {figure:.3f}, under {floor.at_least}"
