"""One moment as the page draws it. Every player has the same row, whoever or whatever controls it."""

from collections import deque
from typing import Any

import numpy as np

from neurofrag.arena.casting import cast_brushes
from neurofrag.arena.geometry import SOLID, WORLD_ROOT
from neurofrag.compiled import Array, Vec3, kernel
from neurofrag.compiled.vectors import ZERO
from neurofrag.game.level import Level
from neurofrag.game.scene import CROUCHED
from neurofrag.sim.world import EventKind

_MAX_EVENTS = 80  # in a frame
_FILM_MS = 20_000
_LINGER_MS = 2500
_COMPANY = 1000


@kernel
def clearance(level: Level, start: Vec3, end: Vec3) -> float:
    return cast_brushes(level.geometry, WORLD_ROOT, start, end, ZERO, SOLID).fraction


class FrameBuilder:
    """Gathers events between frames, keeps the kill feed, and directs the automatic camera."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._events = deque[list[int]](maxlen=_MAX_EVENTS)
        self._feed = deque[list[int]](maxlen=6)
        self._followed = -1
        self._chosen_at = 0
        self._alive_at = 0

    def note(self, events: Array) -> None:
        events = events[events["kind"] != EventKind.TAG][-_MAX_EVENTS:]  # verdicts stay secret
        columns = [events[key] for key in ("time", "kind", "actor", "target", "what", "origin", "end")]
        for row in np.column_stack(columns).astype(int).tolist() if len(events) else ():
            self._events.append(row[1:])
            if row[1] == EventKind.KILL:
                self._feed.append([row[0], *row[2:5]])

    def forget(self) -> None:
        self._events.clear()
        self._feed.clear()

    def frame(self, time: int, players: Array, missiles: Array, items: Array, movers: Array) -> dict[str, Any]:
        state = players["alive"] + 2 * players["fired"] + 4 * (players["flags"] & CROUCHED)
        whole = [players["origin"].round(), state, *(players[key] for key in ("weapon", "score", "lives"))]
        angles = np.column_stack([players["yaw"], players["pitch"]]).astype(float).round(1).tolist()
        events = [self._events.popleft() for _ in range(len(self._events))]
        return {
            "time": time,
            "players": [a + b for a, b in zip(np.column_stack(whole).astype(int).tolist(), angles, strict=True)],
            "missiles": np.column_stack([missiles[key] for key in ("origin", "velocity", "weapon")])
            .astype(int)
            .tolist(),
            "items": "".join(map(str, items.astype(int))),
            "movers": movers["offset"].astype(int).tolist(),
            "events": events,
            "feed": [row for row in self._feed if 0 <= time - row[0] < 6000],
            "followed": self._direct(time, players),
        }

    def _direct(self, time: int, players: Array) -> int:
        """Neuralbot's rule: film the living player who sees most others nearby, and linger on a death."""
        alive = np.flatnonzero(players["alive"])
        self._alive_at = time if self._followed in alive else self._alive_at
        if len(alive) and not (
            0 <= self._followed < len(players)
            and 0 <= time - self._chosen_at < _FILM_MS
            and time - self._alive_at < _LINGER_MS
        ):
            eyes = players["origin"][alive] + np.array([0, 0, 22])
            near = np.linalg.norm(eyes[:, None] - eyes, axis=2) < _COMPANY
            for a, b in np.argwhere(near).tolist() if len(alive) <= 16 else ():
                near[a, b] = clearance(self._level, Vec3(*eyes[a]), Vec3(*eyes[b])) == 1
            self._followed = int(alive[np.lexsort((players["score"][alive], near.sum(axis=1)))[-1]])
            self._chosen_at = self._alive_at = time
        return self._followed
