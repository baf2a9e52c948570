"""The command that runs the explorer."""

import socket
from typing import Annotated

from typer import Option

from muchness.cli.options import Store, opened
from muchness.cli.output import say
from muchness.errors import MuchnessError

LOOPBACK = "127.0.0.1"


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    store: Store = None,
) -> None:
    """Explore the graph in a browser. Read-only, and for this machine alone."""
    import uvicorn

    from muchness.web.app import create_app

    app = create_app(opened(store))
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        problem = f"Port {port} cannot be used ({error.strerror})."
        raise MuchnessError(f"{problem} Choose another with --port.") from error
    # Connections inherit this. Without it each response waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    say(f"Serving at http://{LOOPBACK}:{listener.getsockname()[1]}/ until Ctrl+C.")
    uvicorn.Server(uvicorn.Config(app, log_level="warning", server_header=False)).run([listener])


COMMANDS = [serve]
