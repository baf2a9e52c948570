"""Every command, in the panels of --help."""

import io
import sys

import typer

from muchness.cli import (
    asking,
    building,
    check,
    evaluate,
    export,
    graph,
    intensity,
    neo4j,
    plot,
    quantities,
    serve,
    training,
)
from muchness.cli.output import errors, printable
from muchness.errors import MuchnessError

HELP = "A knowledge graph of how much: how strong an adjective is, how large or heavy a thing."
PANELS = {
    "Ask": (asking, intensity, quantities, check, graph),
    "Build": (building, neo4j, training),
    "Show and measure": (plot, serve, export, evaluate),
}


def application(wanted: str = "") -> typer.Typer:
    """Every command, or just the one that is wanted: typer is slow to prepare them all."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help=HELP)(lambda: None)
    commands = [
        (panel, command)
        for panel, modules in PANELS.items()
        for module in modules
        for command in module.COMMANDS
    ]
    chosen = [(panel, command) for panel, command in commands if command.__name__ == wanted]
    for panel, command in chosen or commands:
        # Otherwise an amount such as "-10 °C" would be taken for an option.
        signed = {"ignore_unknown_options": command in (asking.like, asking.describe)}
        app.command(rich_help_panel=panel, context_settings=signed)(command)
    if not chosen:
        app.add_typer(neo4j.app, name="neo4j", rich_help_panel="Build")
    return app


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A scheduler's locale is often ASCII.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        application(*sys.argv[1:2])(prog_name="muchness")
    except (MuchnessError, OSError) as error:
        errors.print(f"error: {printable(error)}", style="red")
        sys.exit(getattr(error, "exit_code", 1))
