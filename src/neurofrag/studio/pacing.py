"""Keeping a session's game time in step with the clock, at the chosen speed."""

import time

from neurofrag.studio.sessions.base import Session

_SLICE_SECONDS = 0.015  # the longest that a session runs at once, so that requests are answered soon
_SPARE_TICKS = 5  # it may fall behind by two slices and this many ticks; any more time is dropped
_SMOOTHING = 0.3  # of the estimate of a tick's cost
_LEAST_TICK_SECONDS = 1e-7
# A few ticks, at a speed that can be watched, are run one by one so that no event is missed.
_SINGLE_TICKS = 6
_WATCHABLE_SPEED = 30
_RATE_SECONDS = 0.5  # the shortest time over which the rate is measured


class Pacer:
    """The account of how much game time a session is owed, and of how fast it is running."""

    def __init__(self) -> None:
        self._owed_ms = 0.0
        self._tick_seconds = 1e-3
        self._rate = 0.0
        self._played_ms = 0  # since the rate was last measured
        self._measured_at = time.monotonic()

    def reset(self) -> None:
        """Forget any time that is owed."""
        self._owed_ms = 0.0

    def owes_a_tick(self, session: Session) -> bool:
        """Return whether the session is at least one tick behind the clock."""
        return self._owed_ms >= session.tick_ms

    def play(self, session: Session, seconds: float) -> bool:
        """Advance the session for this much real time. Return whether any tick was run."""
        most = max(1, int(_SLICE_SECONDS / self._tick_seconds))
        owed_ms = self._owed_ms + 1000 * seconds * session.speed
        self._owed_ms = min(owed_ms, (2 * most + _SPARE_TICKS) * session.tick_ms)
        ticks = min(int(self._owed_ms // session.tick_ms), most)
        if not ticks:
            return False
        began = time.perf_counter()
        if ticks <= _SINGLE_TICKS and session.speed < _WATCHABLE_SPEED:
            for _ in range(ticks):
                session.advance(1)
        else:
            session.advance(ticks)
        tick_seconds = (time.perf_counter() - began) / ticks + _LEAST_TICK_SECONDS
        self._tick_seconds += _SMOOTHING * (tick_seconds - self._tick_seconds)
        self._owed_ms -= ticks * session.tick_ms
        self._played_ms += ticks * session.tick_ms
        return True

    def measure_rate(self, now: float) -> float:
        """Return the game seconds that have lately been played in each real one."""
        if now - self._measured_at > _RATE_SECONDS:
            self._rate = self._played_ms / 1000 / (now - self._measured_at)
            self._played_ms = 0
            self._measured_at = now
        return self._rate
