"""The thread that runs the current session. No other thread touches the session, and this one waits for no page."""

import contextlib
import logging
import queue
import threading
import time
from collections.abc import Callable
from typing import Annotated, Self

from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.studio.library import Library
from neurofrag.studio.map_assets import MapAssets, key_of
from neurofrag.studio.pacing import Pacer
from neurofrag.studio.protocol import FLAT_OUT
from neurofrag.studio.publisher import Publisher
from neurofrag.studio.requests import dispatch
from neurofrag.studio.session_manager import SessionManager
from neurofrag.studio.sessions.base import Session
from neurofrag.studio.viewer import Viewer

_EARLIER_MAPS = 2
_MAX_WAITING = 200  # unread requests from one page; more are dropped
_IDLE_SECONDS = 0.004  # how long to wait for a request when there is no tick to run
_MAX_CATCH_UP_SECONDS = 0.25
_FAULT_SECONDS = 0.5  # the rest after a fault, in case it recurs
_STOP_SECONDS = 1.2  # for the session to save


class Engine:
    """The studio's main loop, which answers requests, advances the session and publishes it, in turn.

    Only `add_viewer`, `remove_viewer`, `refresh` and `submit` may be called from other threads.
    """

    def __init__(self, library: Library, seed: int | None = None) -> None:
        self.library = library
        self.map_assets = dict[str, MapAssets]()  # by key. A page may still be loading the map before this one
        self._manager = SessionManager(library, self._announce, seed)
        self._publisher = Publisher()
        self._pacer = Pacer()
        self._session: Session | None = None
        self._jobs = queue.SimpleQueue[Callable[[], object]]()
        self._catalogue = library.catalogue()
        self._run_states = library.run_states()
        self._paused = False
        self._stopping = False
        self._busy = ""
        self._charts_due = 0.0
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        self._jobs.put(self._manager.open_first)
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping = True
        self._thread.join(_STOP_SECONDS)

    @property
    def viewers(self) -> list[Viewer]:
        """The open pages."""
        return self._publisher.viewers

    def add_viewer(self, viewer: Viewer) -> None:
        """Bring a page that has just opened up to date, and keep it so."""
        self._publisher.add(viewer)
        self._jobs.put(self._report_presence)
        self._jobs.put(self._hasten_charts)
        self.refresh()

    def remove_viewer(self, viewer: Viewer) -> None:
        """Forget a page that has closed."""
        self._publisher.remove(viewer)
        self._jobs.put(self._report_presence)

    def refresh(self) -> None:
        """Have the folders read again, and the state sent again."""
        self._jobs.put(self._republish)

    def submit(self, viewer: Viewer, text: str) -> None:
        """Queue a request from a page."""
        if viewer.waiting < _MAX_WAITING:
            viewer.waiting += 1
            self._jobs.put(lambda: self._answer(viewer, text))

    def _run(self) -> None:
        before = time.monotonic()
        while not self._stopping:
            try:
                self._do_jobs()
            except Exception as error:
                self._fail(error)
            try:
                self._follow_manager()
                now = time.monotonic()
                elapsed = min(now - before, _MAX_CATCH_UP_SECONDS)
                before = now
                if self._session:
                    self._play(self._session, elapsed)
                    self._publish(self._session, now)
            except Exception as error:
                self._fail(error)
                time.sleep(_FAULT_SECONDS)
        self._manager.close()

    def _do_jobs(self) -> None:
        """Do the jobs that are queued. If there are none, and no tick is owed, wait a moment for one."""
        is_idle = self._paused or not self._session or not self._pacer.owes_a_tick(self._session)
        count = max(self._jobs.qsize(), 1 if is_idle else 0)
        with contextlib.suppress(queue.Empty):
            for _ in range(count):
                job = self._jobs.get(timeout=_IDLE_SECONDS)
                job()

    def _answer(self, viewer: Viewer, text: str) -> None:
        viewer.waiting = max(0, viewer.waiting - 1)
        try:
            request = dispatch(text, viewer, [self._session, self, self._manager])
            if request == "input":  # it comes many times a second, and changes nothing in the state
                return
            if request == "resume_run":
                self.on_pause(viewer, False)
        except UserError as error:
            viewer.tell(str(error), error=True)
        finally:
            self._busy = ""
        self._follow_manager()
        self._republish()

    def _follow_manager(self) -> None:
        """Switch to the manager's session, if it has opened another."""
        session = self._manager.session
        if not session or session is self._session:
            return
        self._session = session
        self._paused = False
        self._busy = ""
        self._pacer.reset()
        self._publisher.start_session()
        self._hasten_charts()
        key = key_of(session.arena)
        others = [item for item in self.map_assets.items() if item[0] != key]
        self.map_assets = dict(others[-_EARLIER_MAPS:]) | {key: self.map_assets.get(key) or MapAssets(session.arena)}
        session.changed = True
        self._report_presence()

    def _report_presence(self) -> None:
        if self._session:
            self._session.set_present({viewer.identity for viewer in self.viewers})

    def _fail(self, error: Exception) -> None:
        """Report an error, and pause. Whatever went wrong, the session stays open, with the user's work."""
        if not isinstance(error, UserError):
            logging.getLogger(__name__).exception("the studio met a fault")
        self._paused = True
        self._busy = ""
        self._publisher.send_error(str(error))
        self._publish_state()

    def _play(self, session: Session, elapsed: float) -> None:
        if self._paused or session.is_still:
            self._pacer.reset()
        elif self._pacer.play(session, elapsed):
            self._publisher.frame_is_stale = True

    def _publish(self, session: Session, now: float) -> None:
        if session.changed:
            session.changed = False
            self._republish()
        self._publisher.send_what_is_due(session, now)
        if now >= self._charts_due:
            self._charts_due = now + 1
            session.every_second()
            self._publisher.send_charts(session.charts() | {"rate": self._pacer.measure_rate(now)})

    def _hasten_charts(self) -> None:
        self._charts_due = 0.0

    def _announce(self, text: str) -> None:
        self._busy = text
        self._publish_state()

    def _republish(self) -> None:
        self._catalogue = self.library.catalogue()
        self._run_states = self.library.run_states()
        self._publisher.frame_is_stale = True
        self._publish_state()

    def _publish_state(self) -> None:
        state = self._manager.describe()
        state |= {"busy": self._busy, "paused": self._paused, "catalogue": self._catalogue}
        state |= {"place": self._publisher.place, "run_states": self._run_states, "best_map": self.library.best_map}
        if self._session:
            state |= {"session": self._session.describe(), "speed": self._session.speed}
        self._publisher.send_state(state)

    def _controllable_session(self) -> Session:
        if not self._session or self._session.real_time:
            raise UserError("a match with people in it runs in real time")
        return self._session

    def on_pause(self, viewer: Viewer, paused: bool) -> None:
        """Pause the session, or let it go on."""
        self._controllable_session().set_paused(paused)
        self._paused = paused
        if not paused:
            self._publisher.show_present()

    def on_step(self, viewer: Viewer) -> None:
        """Pause, and advance by one tick, or by one frame if the past is being shown."""
        self.on_pause(viewer, True)
        if not self._publisher.show_next():
            self._controllable_session().advance(1)

    def on_speed(self, viewer: Viewer, value: Annotated[float, Field(ge=0.01, le=FLAT_OUT)]) -> None:
        """Set how many game seconds pass in a real one."""
        self._controllable_session().speed = value

    def on_seek(self, viewer: Viewer, place: Annotated[float, Field(ge=0, le=1)]) -> None:
        """Move along the timeline. A live session shows a recent frame, and later plays on from the present."""
        session = self._controllable_session()
        if session.can_look_back:
            self.on_pause(viewer, True)
            self._publisher.show_past(place)
        else:
            session.seek(place)

    def on_select(self, viewer: Viewer, player: int) -> None:
        """Choose the player whom this page inspects."""
        viewer.selected = player
