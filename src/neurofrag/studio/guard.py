"""Keeping other sites, and other machines without the token, away from the studio."""

import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.status import WS_1008_POLICY_VIOLATION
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
    """Middleware that demands the token. With none, it serves only loopback names, which defeats DNS rebinding."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token

    def _objection(self, connection: HTTPConnection) -> str | None:
        """Return why a connection is refused, or None if it is not."""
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
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if self._token:
                    headers.append("Set-Cookie", f"{_COOKIE}={self._token}; Path=/; HttpOnly; SameSite=Strict")
            await send(message)

        if not (objection := self._objection(HTTPConnection(scope))):
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": WS_1008_POLICY_VIOLATION})
        else:
            await PlainTextResponse(objection, 403)(scope, receive, send)
