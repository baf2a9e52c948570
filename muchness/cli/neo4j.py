"""Commands for Neo4j: running a server, publishing to it, and inferring on it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

import muchness
from muchness.cli.options import Json, Store
from muchness.cli.output import errors, say, show
from muchness.errors import MuchnessError
from muchness.graphmodel import own_server

if TYPE_CHECKING:
    from muchness.builds.neo4j import Published
    from muchness.graphmodel.folder import BuildFolder

app = Typer(help="Run a Neo4j server of your own, without Docker.", no_args_is_help=True)

Config = Annotated[Path | None, Option("--config", help="A config file with a neo4j section.")]
InBatches = Annotated[
    bool,
    Option("--in-batches", help="Split a change that is too large for one transaction."),
]


@app.command()
def start(
    bolt_port: Annotated[int | None, Option(min=0, max=65535, help="Default: 7687.")] = None,
    http_port: Annotated[int | None, Option(min=0, max=65535, help="Default: 7474.")] = None,
    heap: Annotated[str | None, Option(help="Java's heap. Default: 2g.")] = None,
    publish: Annotated[bool, Option(help="Publish the live build.")] = True,
    config: Config = None,
    as_json: Json = False,
) -> None:
    """Fetch and start Neo4j Community on loopback, and publish the live build to it."""
    from muchness.builds import neo4j
    from muchness.builds.neo4j import server
    from muchness.config import settings

    chosen = settings.load(config).neo4j
    folder = _live_folder() if publish else None
    started = server.start(
        chosen.bolt_port if bolt_port is None else bolt_port,
        chosen.http_port if http_port is None else http_port,
        heap or chosen.heap,
        say=errors.print,
    )
    if folder:
        errors.print(f"Publishing build {folder.id}")
        neo4j.publish(folder, started.uri, password=own_server.password_for(started.uri))
    show(started, as_json, _render_server)


@app.command()
def stop(as_json: Json = False) -> None:
    """Stop the server. Its data stays for the next start."""
    from muchness.builds.neo4j import server

    stopped = server.stop()
    message = f"Stopped Neo4j at {stopped.uri}." if stopped else "Neo4j was not running."
    show(stopped or own_server.last_started(), as_json, lambda _: say(message))


@app.command()
def kit(
    folder: Annotated[Path, Argument(help="Where to write it.")] = Path("muchness-kit"),
    as_json: Json = False,
) -> None:
    """Write a style sheet and saved queries for the Neo4j Browser."""
    from muchness.builds.neo4j.kit import Kit, write

    def render(written: Kit) -> None:
        say("Drop these two files on the Neo4j Browser:")
        say(f"  {written.style}  colours and captions")
        say(f"  {written.favourites}  {len(written.queries)} queries, kept under the star")

    show(write(folder), as_json, render)


def publish(
    store: Store = None,
    config: Config = None,
    in_batches: InBatches = False,
    repair: Annotated[bool, Option("--repair", help="Rewrite every row, undoing edits.")] = False,
    as_json: Json = False,
) -> None:
    """Send the live build to Neo4j: only what differs, in one transaction."""
    from muchness.builds import neo4j

    uri = _address(store, config)
    if uri is None:
        raise MuchnessError(
            "There is no server to publish to. Run `muchness neo4j start`, or name one with "
            "--store bolt://HOST:7687."
        )
    published = neo4j.publish(_live_folder(), uri, in_batches=in_batches, repair=repair)
    show(published, as_json, _render_published)


def infer(
    store: Store = None, config: Config = None, in_batches: InBatches = False, as_json: Json = False
) -> None:
    """Infer from Neo4j's evidence, yours included, and write the derived edges back there."""
    from muchness.builds import neo4j

    uri = _address(store, config)
    if uri is None:
        raise MuchnessError(
            "There is no server to infer on. Run `muchness neo4j start`, or name one with --store. "
            "The embedded store's edges are inferred by `muchness build`."
        )
    show(neo4j.infer(uri, in_batches=in_batches), as_json, _render_published)


def _address(store: str | None, config: Path | None) -> str | None:
    from muchness.config import settings

    return store or settings.load(config).neo4j.uri or own_server.running()


def _live_folder() -> "BuildFolder":
    from muchness.graphmodel import live

    if live.folder() is None:
        errors.print("There is no build yet, so the default one is being made.")
        muchness.build()
    folder = live.folder()
    assert folder is not None
    return folder


def _render_server(server: own_server.Server) -> None:
    say(f"Neo4j is running at {server.uri}")
    say(f"  Browser   {server.browser or 'could not be downloaded; the next start tries again'}")
    say(f"  Username  {server.username}")
    say(f"  Password  in {server.password_file}")
    say("`muchness neo4j kit` writes queries and a style sheet for the Browser.", "dim")


def _render_published(result: "Published") -> None:
    if result.changed:
        counts = f"{result.written:,} rows written, {result.removed:,} removed"
        say(f"{result.uri} holds build {result.id}: {counts}.")
    else:
        say(f"{result.uri} holds build {result.id}: nothing differed.")


COMMANDS = [publish, infer]
