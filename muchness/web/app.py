"""The explorer's application."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from anyio import to_thread
from fastapi import FastAPI, Request
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.middleware.trustedhost import TrustedHostMiddleware

from muchness import display
from muchness.client import Client
from muchness.errors import MuchnessError
from muchness.pictures import notebook
from muchness.results import Reading
from muchness.web import api
from muchness.web.guard import HOSTS, Guard
from muchness.web.replies import Links, reply_to

FOLDER = Path(__file__).parent
REFRESH_SECONDS = 5
# Python runs one at a time, and each keeps the memory of the largest query that it has made.
ANSWERING_THREADS = 4


def create_app(client: Client) -> FastAPI:
    app = FastAPI(
        title="muchness",
        summary="How strong an adjective is, and how large or heavy a thing. Read-only.",
        version=version("muchness"),
        docs_url=None,  # FastAPI's own pages load their scripts from another host.
        redoc_url=None,
        lifespan=_following_builds,
    )
    app.state.client = client
    app.include_router(api.router)
    app.mount("/static", StaticFiles(directory=FOLDER / "static"))
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=HOSTS, www_redirect=False)
    app.add_middleware(Guard)

    jinja = notebook.environment(FOLDER / "templates")

    def page(name: str, status: int = 200, **values: object) -> HTMLResponse:
        return HTMLResponse(jinja.get_template(name).render({"q": ""} | values), status)

    @app.get("/", include_in_schema=False)
    def explore(q: str = "", units: str = "") -> HTMLResponse:
        names = {row["name"] for row in client.query("sources")}
        links = Links(q, units if units == display.CUSTOMARY else "", names)
        shared = {"q": q, "links": links, "link": links.to}
        if not q.strip():
            return page("home.html", 200, **shared)
        try:
            reply = reply_to(client, q)
        except MuchnessError as error:
            return page("problem.html", 400, title="That could not be read", problem=error, q=q)
        asked = reply.reading.unit if isinstance(reply.reading, Reading) else None
        return page("reply.html", 200, reply=reply, unit=asked or links.units or None, **shared)

    @app.get("/sources", include_in_schema=False)
    def sources() -> HTMLResponse:
        return page("sources.html", build=client.status())

    @app.get("/docs", include_in_schema=False)
    def routes() -> HTMLResponse:
        return page("routes.html", paths=app.openapi()["paths"])

    @app.get("/cards.css", include_in_schema=False)
    def style() -> FileResponse:
        return FileResponse(notebook.STYLE)

    @app.exception_handler(MuchnessError)
    def refuse(_: Request, error: MuchnessError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 400)

    @app.exception_handler(404)
    def not_found(request: Request, _: Exception) -> Response:
        if request.url.path.startswith("/api/"):
            return JSONResponse({"detail": "There is no such route. /docs lists them."}, 404)
        return page("problem.html", 404, title="No such page", problem="Ask a question above.")

    return app


@asynccontextmanager
async def _following_builds(app: FastAPI) -> AsyncIterator[None]:
    """Moves to each new live build, so a scheduled job needs no restart of the server."""

    async def follow() -> None:
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            try:
                await asyncio.to_thread(app.state.client.refresh)
            except MuchnessError as error:
                logging.getLogger("muchness").warning("Still serving the old build: %s", error)

    to_thread.current_default_thread_limiter().total_tokens = ANSWERING_THREADS
    task = asyncio.create_task(follow())
    yield
    task.cancel()
