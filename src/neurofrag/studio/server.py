"""The routes, and serving them."""

import asyncio
import contextlib
import mimetypes
import secrets
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from neurofrag.errors import UserError
from neurofrag.files import csv_text
from neurofrag.stats.judging import COLUMNS, standings
from neurofrag.studio.engine import Engine
from neurofrag.studio.guard import LOOPBACK, Guard
from neurofrag.studio.library import MAX_UPLOAD, Library
from neurofrag.studio.viewer import Viewer

MAX_MESSAGE = 64 << 10
MAX_VIEWERS = 32


def _routes(engine: Engine) -> Starlette:
    def scenery(request: Request) -> Response:
        map_assets = engine.map_assets
        index = request.path_params.get("index")
        if not map_assets or map_assets.arena.digest != request.path_params["digest"]:
            return PlainTextResponse("That map is not in use.", 404)
        if index is None:
            return Response(map_assets.json, media_type="application/json")
        picture = map_assets.texture(index)
        return Response(picture, 200 if picture else 204, media_type="image/png")

    def judging(request: Request) -> Response:
        rows = [[row[key] for key in COLUMNS] for row in standings(engine.library.folder)]
        download = {"Content-Disposition": 'attachment; filename="judging.csv"'}
        return Response(csv_text([COLUMNS, *rows]), headers=download, media_type="text/csv")

    async def upload(request: Request) -> Response:
        data = bytearray()
        async for chunk in request.stream():
            data += chunk
            if len(data) > MAX_UPLOAD:
                raise UserError(f"a file may have at most {MAX_UPLOAD >> 20} MB")
        name = await run_in_threadpool(engine.library.store, request.query_params.get("name", ""), bytes(data))
        engine.refresh()
        return JSONResponse({"name": name})

    async def converse(page: WebSocket) -> None:
        if len(engine.viewers) >= MAX_VIEWERS:
            return await page.close(1013)
        await page.accept()
        viewer = Viewer(page.query_params.get("id", "")[:64] or secrets.token_hex(16))
        engine.admit(viewer)
        sending = asyncio.create_task(_keep_sending(page, viewer))
        try:
            while (message := await page.receive())["type"] == "websocket.receive":
                engine.submit(viewer, message.get("text") or "")
        finally:
            sending.cancel()
            engine.dismiss(viewer)

    def refuse(request: Request, error: Exception) -> Response:
        return PlainTextResponse(str(error), 400)

    mimetypes.add_type("text/javascript", ".js")  # some systems' tables have it wrong
    routes = [
        Route("/api/maps/{digest}", scenery),
        Route("/api/maps/{digest}/{index:int}", scenery),
        Route("/api/judging.csv", judging),
        Route("/api/files", upload, methods=["POST"]),
        WebSocketRoute("/api/live", converse),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
    ]
    return Starlette(routes=routes, exception_handlers={UserError: refuse})


async def _keep_sending(page: WebSocket, viewer: Viewer) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError, OSError):
        while True:
            for text in viewer.collect():
                await page.send_text(text)
            await asyncio.sleep(0.008)


def serve(root: Path, host: str, port: int, seed: int | None, on_ready: Callable[[str], None]) -> None:
    """Until Ctrl-C. `on_ready` is given the address to open."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise UserError(f"cannot listen on {host}, port {port}: {error.strerror}. Choose another with --port") from None
    token = None if host in LOOPBACK else secrets.token_urlsafe(18)
    name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    with listener, Engine(Library(root), seed) as engine, contextlib.suppress(KeyboardInterrupt):
        config = uvicorn.Config(
            Guard(_routes(engine), token),
            log_level="error",
            lifespan="off",
            ws_max_size=MAX_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=1,
        )
        on_ready(f"http://{name}:{listener.getsockname()[1]}/" + (f"?token={token}" if token else ""))
        uvicorn.Server(config).run([listener])
