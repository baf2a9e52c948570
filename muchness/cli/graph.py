"""Commands that look at the graph itself."""

import json
from typing import Annotated, Any

from typer import Argument, Option

from muchness import queries
from muchness.cli.options import Json, Store, opened
from muchness.cli.output import say, show, table
from muchness.errors import MuchnessError
from muchness.results import SourceInfo, Status


def query(
    name: Annotated[str | None, Argument(help="A catalogue query. Left out: list them.")] = None,
    cypher: Annotated[str | None, Option(help="A read-only Cypher query of your own.")] = None,
    param: Annotated[
        list[str] | None, Option("--param", "-p", help="NAME=VALUE; the value is JSON or text.")
    ] = None,
    store: Store = None,
    as_json: Json = False,
) -> None:
    """Run a query from the catalogue, or your own."""
    if name and cypher:
        raise MuchnessError("Give a query's name or --cypher, not both.")
    if cypher:
        rows = opened(store).cypher(cypher, **_parameters(param or [], {}))
    elif name:
        rows = opened(store).query(name, **_parameters(param or [], queries.named(name).example))
    else:
        listed = map(queries.named, queries.names())
        rows = [
            {"name": q.name, "parameters": " ".join(q.example), "title": q.title} for q in listed
        ]
    show(rows, as_json, _render_rows)


def status(store: Store = None, as_json: Json = False) -> None:
    """Show the live build, its sources and its size."""

    def render(result: Status) -> None:
        say(f"build {result.id} ({result.profile} profile, {result.store})\n", "bold")
        _render_sources(result.sources)
        for name, reason in result.missing.items():
            say(f"missing: {name} ({reason})", "yellow")
        say("")
        table(["table", "rows"], ([name, f"{rows:>9,}"] for name, rows in result.counts.items()))

    show(opened(store).status(), as_json, render)


def sources(store: Store = None, as_json: Json = False) -> None:
    """List the graph's sources, with their licences."""
    show(opened(store).status().sources, as_json, _render_sources)


def _parameters(given: list[str], example: dict[str, Any]) -> dict[str, Any]:
    parameters = {}
    for name, equals, text in (item.partition("=") for item in given):
        if not equals:
            raise MuchnessError(f"Write the parameter as {name}=VALUE.")
        try:
            parameters[name] = text if isinstance(example.get(name), str) else json.loads(text)
        except ValueError:
            parameters[name] = text
    return parameters


def _render_rows(rows: list[dict[str, Any]]) -> None:
    if rows:
        table(list(rows[0]), (list(row.values()) for row in rows))
    else:
        say("No rows.")


def _render_sources(found: list[SourceInfo]) -> None:
    table(["source", "kind", "version", "licence"], (list(vars(s).values()) for s in found))


COMMANDS = [query, status, sources]
