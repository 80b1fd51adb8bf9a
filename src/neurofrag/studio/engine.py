"""The thread that runs the current session. It alone touches the session, and it never waits for a page."""

import logging
import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Annotated, Any, Self

from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.studio.library import Library
from neurofrag.studio.map_assets import MapAssets
from neurofrag.studio.requests import dispatch
from neurofrag.studio.session_manager import SessionManager
from neurofrag.studio.sessions.base import FLAT_OUT, Session
from neurofrag.studio.viewer import Viewer, encode

_FRAME_SECONDS = 1 / 30
_DETAIL_SECONDS = 0.2
_CHART_SECONDS = 1.0
_HISTORY = 2400  # frames of a live session that can be scrubbed
_SINGLE_TICKS = 6  # up to this many at once are run one by one, so that no event is missed
_MAX_WAITING = 200


class Engine:
    def __init__(self, library: Library, seed: int | None = None) -> None:
        self.library = library
        self.viewers = list[Viewer]()
        self.map_assets: MapAssets | None = None
        self._manager = SessionManager(library, self._announce, seed)
        self._session: Session | None = None
        self._jobs = queue.SimpleQueue[Callable[[], object]]()
        self._history = deque[str](maxlen=_HISTORY)
        self._paused = False
        self._stopping = False
        self._busy = ""
        self._state = ""
        self._catalogue = library.catalogue()
        self._owed_ms = 0.0
        self._tick_seconds = 1e-3
        self._stale = True
        self._due = dict.fromkeys(("frame", "detail", "charts"), 0.0)
        self._rate = 0.0
        self._played_ms = 0
        self._rated_at = time.monotonic()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        self._jobs.put(self._manager.begin)
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping = True
        self._thread.join(10)

    # These four may be called from any thread.

    def admit(self, viewer: Viewer) -> None:
        viewer.post("state", self._state or encode("state", {"busy": "Starting"}))
        self.viewers = [*self.viewers, viewer]
        self._jobs.put(self._attend)
        self._jobs.put(lambda: self._due.update(charts=0))
        self.refresh()

    def dismiss(self, viewer: Viewer) -> None:
        self.viewers = [each for each in self.viewers if each is not viewer]
        self._jobs.put(self._attend)

    def refresh(self) -> None:
        self._jobs.put(self._reread)

    def submit(self, viewer: Viewer, text: str) -> None:
        if viewer.waiting < _MAX_WAITING:
            viewer.waiting += 1
            self._jobs.put(lambda: self._obey(viewer, text))

    def _attend(self) -> None:
        if self._session:
            self._session.attend({viewer.identity for viewer in self.viewers})

    def _reread(self) -> None:
        self._catalogue = self.library.catalogue()
        self._stale = True
        self._publish_state()

    def _obey(self, viewer: Viewer, text: str) -> None:
        viewer.waiting = max(0, viewer.waiting - 1)
        try:
            if dispatch(text, viewer, [self._session, self, self._manager]) == "input":
                return
        except UserError as error:
            viewer.tell(str(error), error=True)
        finally:
            self._busy = ""
        self._switch()
        self._reread()

    def _announce(self, text: str) -> None:
        self._busy = text
        self._publish_state()

    def _switch(self) -> None:
        session = self._manager.session
        if session and session is not self._session:
            self._session = session
            self._paused = False
            self._owed_ms = 0.0
            self._due["charts"] = 0.0
            self._history.clear()
            if not self.map_assets or self.map_assets.arena.digest != session.arena.digest:
                self.map_assets = MapAssets(session.arena)
            for viewer in self.viewers:
                viewer.selected = -1
            self._busy = ""
            session.changed = True
            self._attend()

    def _run(self) -> None:
        before = time.monotonic()
        while not self._stopping:
            try:
                idle = self._paused or not self._session or self._owed_ms < self._session.tick_ms
                for _ in range(max(self._jobs.qsize(), idle)):
                    self._jobs.get(timeout=0.004)()
            except queue.Empty:
                pass
            except Exception as error:
                self._fail(error)
            try:
                self._switch()
                elapsed = min((now := time.monotonic()) - before, 0.25)
                before = now
                if self._session:
                    self._play(self._session, elapsed)
                    self._publish(self._session, now)
            except Exception as error:
                self._fail(error)
                time.sleep(0.5)
        self._manager.close()

    def _fail(self, error: Exception) -> None:
        """Whatever went wrong, the user's work stays open, paused."""
        if not isinstance(error, UserError):
            logging.getLogger(__name__).exception("the studio met a fault")
        self._paused = True
        self._busy = ""
        for viewer in self.viewers:
            viewer.tell(str(error), error=True)
        self._publish_state()

    def _play(self, session: Session, elapsed: float) -> None:
        if self._paused or session.is_still:
            self._owed_ms = 0.0
            return
        most = max(1, int(0.015 / self._tick_seconds))  # so that requests are answered soon
        self._owed_ms = min(self._owed_ms + 1000 * elapsed * session.speed, (2 * most + 5) * session.tick_ms)
        if ticks := min(int(self._owed_ms // session.tick_ms), most):
            began = time.perf_counter()
            for run in [1] * ticks if ticks <= _SINGLE_TICKS and session.speed < 30 else [ticks]:
                session.advance(run)
            self._tick_seconds += 0.3 * ((time.perf_counter() - began) / ticks + 1e-7 - self._tick_seconds)
            self._owed_ms = self._owed_ms - ticks * session.tick_ms
            self._played_ms = self._played_ms + ticks * session.tick_ms
            self._stale = True

    def _broadcast(self, kind: str, text: str) -> None:
        for viewer in self.viewers:
            viewer.post(kind, text)

    def _publish_state(self) -> None:
        state: dict[str, Any] = {"busy": self._busy, "paused": self._paused, "catalogue": self._catalogue}
        if self._session:
            state |= {"session": self._session.describe(), "speed": self._session.speed}
        self._state = encode("state", state | self._manager.describe())
        self._broadcast("state", self._state)

    def _publish(self, session: Session, now: float) -> None:
        if session.changed:
            session.changed = False
            self._reread()
        if self._stale and now >= self._due["frame"]:
            self._due["frame"] = now + _FRAME_SECONDS
            self._stale = False
            frame = session.frame()
            rewound = self._paused and self._history
            text = encode("frame", frame)
            self._history += [] if rewound and self._history[-1] == text else [text]
            self._broadcast("frame", text)
            for viewer in self.viewers:
                viewer.post("own", encode("own", session.personal(viewer, frame)))
        if now >= self._due["detail"]:
            self._due["detail"] = now + _DETAIL_SECONDS
            for viewer in (viewer for viewer in self.viewers if 0 <= viewer.selected < len(session.names)):
                viewer.post("detail", encode("detail", {"player": viewer.selected, **session.inspect(viewer.selected)}))
        if now >= self._due["charts"]:
            if now - self._rated_at > _CHART_SECONDS / 2:
                self._rate = self._played_ms / 1000 / (now - self._rated_at)
                self._played_ms = 0
                self._rated_at = now
            self._due["charts"] = now + _CHART_SECONDS
            session.every_second()
            self._broadcast("charts", encode("charts", {"rate": self._rate, **session.charts()}))

    def _controlled(self) -> Session:
        if not self._session or self._session.real_time:
            raise UserError("a match with people in it runs in real time")
        return self._session

    def on_pause(self, viewer: Viewer, paused: bool) -> None:
        self._controlled()
        self._paused = paused

    def on_step(self, viewer: Viewer) -> None:
        self._controlled().advance(1)
        self._paused = True

    def on_speed(self, viewer: Viewer, value: Annotated[float, Field(ge=0.01, le=FLAT_OUT)]) -> None:
        self._controlled().speed = value

    def on_seek(self, viewer: Viewer, place: Annotated[float, Field(ge=0, le=1)]) -> None:
        """In a live session this looks back at recent frames. Playing goes on from the present."""
        if not self._controlled().seek(place) and self._history:
            self._paused = True
            frame = self._history[round(place * (len(self._history) - 1))]
            self._jobs.put(lambda: self._look_back(frame))

    def _look_back(self, frame: str) -> None:
        self._stale = False
        self._broadcast("frame", frame)

    def on_select(self, viewer: Viewer, player: int) -> None:
        viewer.selected = player
