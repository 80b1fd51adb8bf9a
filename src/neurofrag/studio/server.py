"""The studio's web server and its routes."""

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
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.status import WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from neurofrag.errors import UserError
from neurofrag.files import csv_text, read_bytes
from neurofrag.outputs import FolderInUseError, only_writer
from neurofrag.stats.judging import COLUMNS, standings
from neurofrag.studio import protocol_module
from neurofrag.studio.engine import Engine
from neurofrag.studio.guard import LOOPBACK, Guard
from neurofrag.studio.library import Library
from neurofrag.studio.models import GameModels
from neurofrag.studio.uploads import MAX_UPLOAD
from neurofrag.studio.viewer import Viewer
from neurofrag.train.folders import REPORT

MAX_MESSAGE = 64 << 10
MAX_VIEWERS = 32
_MAX_IDENTITY = 64
_SEND_SECONDS = 0.008
_MAX_REPORT = 64 << 20
_REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"


def _routes(engine: Engine) -> Starlette:
    models = GameModels()

    def protocol(request: Request) -> Response:
        return Response(protocol_module.source(), media_type="text/javascript")

    def map_asset(request: Request) -> Response:
        map_assets = engine.map_assets.get(request.path_params["digest"])
        index = request.path_params.get("index")
        if not map_assets:
            return PlainTextResponse("That map is not in use.", 404)
        if request.url.path.endswith("/brushes"):
            return Response(map_assets.brushes, media_type="application/json")
        if index is None:
            return Response(map_assets.json, media_type="application/json")
        picture = map_assets.texture(index)
        return Response(picture, 200 if picture else 204, media_type="image/png")

    def model(request: Request) -> Response:
        return Response(models.json(**request.path_params), media_type="application/json")

    def report(request: Request) -> Response:
        path = Path(engine.library.find("runs", request.query_params.get("run", "")), REPORT)
        if path.is_symlink():
            raise UserError("that run has no report of its own")
        return HTMLResponse(read_bytes(path, _MAX_REPORT), headers={"Content-Security-Policy": _REPORT_POLICY})

    def totals(request: Request) -> Response:
        return JSONResponse(standings(engine.library.folder))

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

    async def live(page: WebSocket) -> None:
        if len(engine.viewers) >= MAX_VIEWERS:
            return await page.close(WS_1013_TRY_AGAIN_LATER)
        await page.accept()
        viewer = Viewer(page.query_params.get("id", "")[:_MAX_IDENTITY] or secrets.token_hex(16))
        engine.add_viewer(viewer)
        sending = asyncio.create_task(_keep_sending(page, viewer))
        try:
            while (message := await page.receive())["type"] == "websocket.receive":
                engine.submit(viewer, message.get("text") or "")
        finally:
            sending.cancel()
            engine.remove_viewer(viewer)

    def refuse(request: Request, error: Exception) -> Response:
        return PlainTextResponse(str(error), 400)

    mimetypes.add_type("text/javascript", ".js")  # some systems' tables have it wrong
    routes = [
        Route("/api/protocol.js", protocol),
        Route("/api/maps/{digest}", map_asset),
        Route("/api/maps/{digest}/{index:int}", map_asset),
        Route("/api/maps/{digest}/brushes", map_asset),
        Route("/api/models/{kind}/{name}", model),
        Route("/api/report", report),
        Route("/api/judging.json", totals),
        Route("/api/judging.csv", judging),
        Route("/api/files", upload, methods=["POST"]),
        WebSocketRoute("/api/live", live),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
    ]
    return Starlette(routes=routes, exception_handlers={UserError: refuse})


async def _keep_sending(page: WebSocket, viewer: Viewer) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError, OSError):
        while True:
            for text in viewer.collect():
                await page.send_text(text)
            await asyncio.sleep(_SEND_SECONDS)


def _address(host: str, port: int, token: str | None) -> str:
    """Return the address at which a browser finds the studio."""
    if host in ("0.0.0.0", "::"):
        host = socket.gethostname()
    elif ":" in host:
        host = f"[{host}]"
    query = f"?token={token}" if token else ""
    return f"http://{host}:{port}/{query}"


def _locked(folder: Path) -> contextlib.ExitStack:
    """Keep other studios out of a folder. One that cannot be written needs no lock, and can still be watched."""
    lock = contextlib.ExitStack()
    try:
        lock.enter_context(only_writer(folder))
    except FolderInUseError:
        raise UserError(f"another studio is using {folder}; close it, or choose another with --folder") from None
    except UserError:
        pass
    return lock


def serve(root: Path, host: str, port: int, seed: int | None, on_ready: Callable[[str], None]) -> None:
    """Run the studio until Ctrl-C. `on_ready` is given the address to open."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise UserError(f"cannot listen on {host}, port {port}: {error.strerror}. Choose another with --port") from None
    token = None if host in LOOPBACK else secrets.token_urlsafe(18)
    library = Library(root)
    with listener, _locked(library.folder), Engine(library, seed) as engine, contextlib.suppress(KeyboardInterrupt):
        config = uvicorn.Config(
            Guard(_routes(engine), token),
            log_level="error",
            lifespan="off",
            ws_max_size=MAX_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=1,
        )
        on_ready(_address(host, listener.getsockname()[1], token))
        uvicorn.Server(config).run([listener])
