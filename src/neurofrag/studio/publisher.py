"""Sending the current session to every open page, each kind of message at its own rate."""

from collections import deque
from typing import NamedTuple

from neurofrag.studio.protocol import NOBODY, Charts, Detail, Frame, State, encode
from neurofrag.studio.sessions.base import Session
from neurofrag.studio.viewer import Viewer

_FRAME_SECONDS = 1 / 30
_DETAIL_SECONDS = 0.2
_HISTORY = 2400  # frames of a live session that one can look back over
_UNRECORDED = {"then": "nobody was inspecting it"}


class _Moment(NamedTuple):
    frame: Frame
    details: dict[int, Detail]  # by player


class Publisher:
    """The open pages, and what they were last sent. Only `add` and `remove` may be called from another thread."""

    def __init__(self) -> None:
        self.viewers = list[Viewer]()  # replaced and never changed, so that any thread may read it
        self.frame_is_stale = True
        self._state = encode("state", State(busy="Starting"))
        self._history = deque[_Moment](maxlen=_HISTORY)
        self._past: int | None = None  # the place in the history that is shown in place of the present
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
        self.show_present()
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

    def send_what_is_due(self, session: Session, now: float) -> None:
        """Send a frame and the inspected players' details, unless they were sent too recently."""
        if self.frame_is_stale and now >= self._frame_due:
            self._frame_due = now + _FRAME_SECONDS
            self.frame_is_stale = False
            self._send_frame(session)
        if now >= self._detail_due:
            self._detail_due = now + _DETAIL_SECONDS
            self._send_details(session)

    @property
    def place(self) -> float:
        """Where the moment that is shown lies among the recent ones, from the oldest at 0 to the present at 1."""
        return 1.0 if self._past is None else self._past / (len(self._history) - 1)

    def show_past(self, place: float) -> None:
        self._show(round(place * (len(self._history) - 1)))

    def show_next(self) -> bool:
        """Go on by one of the recent frames. Return False if the present was shown already."""
        if self._past is None:
            return False
        self._show(self._past + 1)
        return True

    def show_present(self) -> None:
        self._past = None

    def _show(self, index: int) -> None:
        self._past = index if 0 <= index < len(self._history) - 1 else None

    def _send_frame(self, session: Session) -> None:
        if self._past is None:
            frame = session.frame()
            self._remember(session, frame)
        else:
            frame = self._history[self._past].frame | {"events": []}
        self._broadcast("frame", encode("frame", frame))
        for viewer in self.viewers:
            viewer.post("own", encode("own", session.own(viewer, frame)))

    def _remember(self, session: Session, frame: Frame) -> None:
        if not session.can_look_back:
            return
        if self._history and self._history[-1].frame["time"] == frame["time"]:
            self._history.pop()
        players = range(len(session.names))
        inspected = players if session.is_quick_to_inspect else {viewer.selected for viewer in self.viewers}
        self._history.append(_Moment(frame, {each: session.inspect(each) for each in inspected if each in players}))

    def _send_details(self, session: Session) -> None:
        for viewer in self.viewers:
            player = viewer.selected
            if self._past is not None and player != NOBODY:
                detail = self._history[self._past].details.get(player, Detail(facts=_UNRECORDED)) | {"trainee": False}
            elif 0 <= player < len(session.names):
                detail = session.inspect(player)
            else:
                continue
            viewer.post("detail", encode("detail", detail | {"player": player}))

    def _broadcast(self, kind: str, text: str) -> None:
        for viewer in self.viewers:
            viewer.post(kind, text)
