"""What every request must pass, and the headers that every response gets."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# A page on another site can point its own name at 127.0.0.1, but cannot forge the Host header.
HOSTS = ["127.0.0.1", "localhost"]
MAX_ADDRESS_BYTES = 8192
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class Guard:
    """Refuses long addresses and all bodies before reading them. No route takes a body."""

    def __init__(self, app: ASGIApp):
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refusal = _refusal(scope) if scope["type"] == "http" else None
        await (refusal or self.app)(scope, receive, send_with_headers)


def _refusal(scope: Scope) -> JSONResponse | None:
    headers = Headers(scope=scope)
    if len(scope["path"]) + len(scope["query_string"]) > MAX_ADDRESS_BYTES:
        status, detail = 414, f"An address is at most {MAX_ADDRESS_BYTES} bytes long."
    elif headers.get("content-length", "0") != "0" or "transfer-encoding" in headers:
        status, detail = 413, "The explorer takes no request body. Use GET."
    else:
        return None
    return JSONResponse({"detail": detail}, status, {"Connection": "close"})
