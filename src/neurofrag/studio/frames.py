"""Turning the simulator's tables, or a replay's, into the frames that the page draws."""

from collections import deque
from typing import Any, TypeVar

from neurofrag.arena.casting import NOTHING
from neurofrag.compiled import Array
from neurofrag.game.level import Level
from neurofrag.game.scene import CROUCHED
from neurofrag.sim.world import EventKind
from neurofrag.studio.camera import AutomaticCamera
from neurofrag.studio.protocol import EventRow, Frame, KillRow, MissileRow, PlayerFlags, PlayerRow, PointRow, TeamRow

_MAX_EVENTS = 80  # in a frame
_FEED_LINES = 6
_FEED_MS = 6000

Row = TypeVar("Row", PlayerRow, MissileRow, EventRow, KillRow, PointRow, TeamRow)


def _rows(row_type: type[Row], **columns: Array) -> list[Row]:
    """Return a row for each element of the columns, which are named after the row's fields."""
    ordered = [columns[field].tolist() for field in row_type._fields]
    return [row_type(*values) for values in zip(*ordered, strict=True)]


def _xyz(vectors: Array, prefix: str = "") -> dict[str, Any]:
    """Return the three columns of some vectors, as whole numbers."""
    return {prefix + axis: column for axis, column in zip("xyz", vectors.astype(int).T, strict=True)}


def _player_rows(players: Array) -> list[PlayerRow]:
    crouched = players["flags"] & CROUCHED != 0
    flags = players["alive"] * PlayerFlags.ALIVE + players["fired"] * PlayerFlags.FIRED
    flags += (players["ground"] == NOTHING) * PlayerFlags.AIRBORNE
    return _rows(
        PlayerRow,
        **_xyz(players["origin"].round()),
        flags=flags + crouched * PlayerFlags.CROUCHED,
        weapon=players["weapon"],
        score=players["score"],
        lives=players["lives"],
        yaw=players["yaw"].astype(float).round(1),
        pitch=players["pitch"].astype(float).round(1),
    )


def _missile_rows(missiles: Array) -> list[MissileRow]:
    velocity = _xyz(missiles["velocity"], "velocity_")
    return _rows(MissileRow, **_xyz(missiles["origin"]), **velocity, weapon=missiles["weapon"])


def _team_rows(teams: Array) -> list[TeamRow]:
    facts = {key: teams[key] for key in ("score", "flag", "carrier", "is_flag_lying")}
    return _rows(TeamRow, **facts, **_xyz(teams["flag_at"]))


class FrameBuilder:
    """The maker of one session's frames. Between frames it gathers events, and keeps the kill feed."""

    def __init__(self, level: Level) -> None:
        self._camera = AutomaticCamera(level)
        self._events = deque[EventRow](maxlen=_MAX_EVENTS)
        self._feed = deque[KillRow](maxlen=_FEED_LINES)

    def add_events(self, events: Array) -> None:
        """Keep these events for the next frame. Tags are left out, since verdicts are secret, and so are hits."""
        if not len(events):
            return
        events = events[(events["kind"] != EventKind.TAG) & (events["kind"] != EventKind.HIT)][-_MAX_EVENTS:]
        facts = {key: events[key] for key in ("kind", "actor", "target", "what")}
        self._events.extend(_rows(EventRow, **facts, **_xyz(events["origin"]), **_xyz(events["end"], "end_")))
        kills = events[events["kind"] == EventKind.KILL]
        self._feed.extend(
            _rows(KillRow, time=kills["time"], killer=kills["actor"], victim=kills["target"], cause=kills["what"])
        )

    def clear_events(self) -> None:
        """Forget the events and the kill feed, after a jump in time."""
        self._events.clear()
        self._feed.clear()

    def build(self, time: int, players: Array, missiles: Array, items: Array, movers: Array, teams: Array) -> Frame:
        """Return the frame for these tables, with the events since the last one."""
        events = list(self._events)
        self._events.clear()
        return Frame(
            time=time,
            players=_player_rows(players),
            missiles=_missile_rows(missiles),
            items="".join(map(str, items.astype(int))),
            movers=_rows(PointRow, **_xyz(movers["offset"])),
            teams=_team_rows(teams),
            events=events,
            feed=[kill for kill in self._feed if 0 <= time - kill.time < _FEED_MS],
            followed=self._camera.choose(time, players),
        )
