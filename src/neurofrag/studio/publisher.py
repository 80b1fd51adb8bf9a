"""Sending the current session to every open page, each kind of message at its own rate."""

from collections import deque

from neurofrag.studio.protocol import NOBODY, Charts, State, encode
from neurofrag.studio.sessions.base import Session
from neurofrag.studio.viewer import Viewer

_FRAME_SECONDS = 1 / 30
_DETAIL_SECONDS = 0.2
_HISTORY = 2400  # frames of a live session that one can look back over


class Publisher:
    """The open pages, and what they were last sent. Only `add` and `remove` may be called from another thread."""

    def __init__(self) -> None:
        self.viewers = list[Viewer]()  # replaced and never changed, so that any thread may read it
        self.frame_is_stale = True
        self._state = encode("state", State(busy="Starting"))
        self._history = deque[str](maxlen=_HISTORY)
        self._frame_due = 0.0
        self._detail_due = 0.0

    def add(self, viewer: Viewer) -> None:
        """Begin sending to a page, starting with the latest state."""
        viewer.post("state", self._state)
        self.viewers = [*self.viewers, viewer]

    def remove(self, viewer: Viewer) -> None:
        """Stop sending to a page."""
        self.viewers = [each for each in self.viewers if each is not viewer]

    def start_session(self) -> None:
        """Forget the last session's frames, and whom each page was inspecting."""
        self._history.clear()
        for viewer in self.viewers:
            viewer.selected = NOBODY

    def send_state(self, state: State) -> None:
        """Send the state to every page, and keep it for those that open later."""
        self._state = encode("state", state)
        self._broadcast("state", self._state)

    def send_charts(self, charts: Charts) -> None:
        """Send the charts to every page."""
        self._broadcast("charts", encode("charts", charts))

    def send_error(self, text: str) -> None:
        """Show an error on every page."""
        for viewer in self.viewers:
            viewer.tell(text, error=True)

    def send_what_is_due(self, session: Session, now: float, paused: bool) -> None:
        """Send a frame and the inspected players' details, unless they were sent too recently."""
        if self.frame_is_stale and now >= self._frame_due:
            self._frame_due = now + _FRAME_SECONDS
            self.frame_is_stale = False
            self._send_frame(session, paused)
        if now >= self._detail_due:
            self._detail_due = now + _DETAIL_SECONDS
            self._send_details(session)

    def past_frame(self, place: float) -> str | None:
        """Return one of the recent frames, from the oldest at 0 to the newest at 1, or None if there are none."""
        return self._history[round(place * (len(self._history) - 1))] if self._history else None

    def send_past_frame(self, text: str) -> None:
        """Show one of the recent frames in place of the present one."""
        self.frame_is_stale = False
        self._broadcast("frame", text)

    def _send_frame(self, session: Session, paused: bool) -> None:
        frame = session.frame()
        text = encode("frame", frame)
        is_repeat = paused and self._history and self._history[-1] == text
        if not is_repeat:
            self._history.append(text)
        self._broadcast("frame", text)
        for viewer in self.viewers:
            viewer.post("own", encode("own", session.own(viewer, frame)))

    def _send_details(self, session: Session) -> None:
        for viewer in self.viewers:
            if 0 <= viewer.selected < len(session.names):
                detail = session.inspect(viewer.selected)
                detail["player"] = viewer.selected
                viewer.post("detail", encode("detail", detail))

    def _broadcast(self, kind: str, text: str) -> None:
        for viewer in self.viewers:
            viewer.post(kind, text)
