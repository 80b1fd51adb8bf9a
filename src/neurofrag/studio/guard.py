"""Keeping other sites, and other machines without the token, away from the studio."""

import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = ("127.0.0.1", "localhost", "::1")
_COOKIE = "neurofrag_token"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """Without a token, only loopback names are served, which defeats DNS rebinding. With one, it must be shown."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token

    def _objection(self, connection: HTTPConnection) -> str | None:
        host = connection.headers.get("host", "").lower()
        origin = connection.headers.get("origin")
        try:
            if not self._token and urlsplit(f"//{host}").hostname not in LOOPBACK:
                return "This studio answers only to localhost."
            if origin is not None and urlsplit(origin.lower()).netloc != host:
                return "This studio answers only to its own page."
        except ValueError:
            return "That is not an address."
        shown = connection.query_params.get("token") or connection.cookies.get(_COOKIE, "")
        if self._token and not secrets.compare_digest(shown.encode(), self._token.encode()):
            return "Use the address that the studio printed, with its token."
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def stamped(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if self._token:
                    headers.append("Set-Cookie", f"{_COOKIE}={self._token}; Path=/; HttpOnly; SameSite=Strict")
            await send(message)

        if not (objection := self._objection(HTTPConnection(scope))):
            await self._app(scope, receive, stamped)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await PlainTextResponse(objection, 403)(scope, receive, send)
