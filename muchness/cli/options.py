"""Options that several commands share."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

import muchness

if TYPE_CHECKING:
    from muchness.client import Client

Json = Annotated[bool, Option("--json", help="Print JSON.")]
Store = Annotated[
    str | None, Option("--store", help="A Neo4j address, such as bolt://127.0.0.1:7687.")
]
Method = Annotated[str, Option("--method", help="best, or one of the papers' methods.")]
Explain = Annotated[bool, Option("--explain", help="Show all the evidence.")]
Save = Annotated[bool, Option("--save", help="Keep the result in the graph, through rebuilds.")]
Unit = Annotated[str | None, Option("--unit", help="Show amounts in this unit, such as lb.")]
InBatches = Annotated[
    bool, Option("--in-batches", help="Split a change that is too large for one transaction.")
]


def opened(store: str | None) -> "Client":
    return muchness.open(store)
