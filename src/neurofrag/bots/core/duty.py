"""Hand-written play for the flags: whether to attack, defend, escort, or bring a flag back."""

from enum import IntEnum

from neurofrag.bots.core.team_memory import TeamMemory, Trail, own_base, their_base
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.vectors import length
from neurofrag.game.level import Level
from neurofrag.game.scene import FlagStatus
from neurofrag.game.teams import carries_flag
from neurofrag.game.view import View

_FETCH_RANGE = 2000.0  # within which it goes for a dropped flag
_CHASE_RANGE = 1200.0  # and for the carrier of its own
_ESCORT_RANGE = 900.0
_ESCORT_GAP = 160.0
_FRESH_MS = 2000  # a carrier that was seen this recently is still worth following
_PLAYERS_TO_A_DEFENDER = 3


class Duty(IntEnum):
    RUN = 0  # to a base, with its flag or for one
    GUARD = 1  # a base
    REACH = 2  # a point: a dropped flag or a carrier


@kernel
def _is_within(trail: Trail, status: int, view: View, reach: float) -> bool:
    return trail.status == status and trail.waypoint >= 0 and length(trail.origin - view.me.origin) < reach


@kernel
def choose_duty(level: Level, view: View, team: TeamMemory) -> tuple[int, int, Vec3]:
    """Return a Duty, its base and its point. The base of REACH is where to run if there is no way to the point."""
    own = team.own
    theirs = team.theirs
    home = own_base(level, view)
    away = their_base(level, view)
    is_carrier = carries_flag(view.me)
    if _is_within(own, FlagStatus.DROPPED, view, _FETCH_RANGE):
        return Duty.REACH.value, home if is_carrier else away, own.origin
    if is_carrier:
        return Duty.RUN.value if own.status == FlagStatus.HOME else Duty.GUARD.value, home, own.origin
    if _is_within(theirs, FlagStatus.DROPPED, view, _FETCH_RANGE):
        return Duty.REACH.value, away, theirs.origin
    if own.status != FlagStatus.HOME:
        is_close = _is_within(own, FlagStatus.CARRIED, view, _CHASE_RANGE) and view.time - own.seen_at < _FRESH_MS
        return Duty.REACH.value if is_close else Duty.RUN.value, away, own.origin
    if view.team_rank % _PLAYERS_TO_A_DEFENDER == _PLAYERS_TO_A_DEFENDER - 1:
        return Duty.GUARD.value, home, own.origin
    if _is_within(theirs, FlagStatus.CARRIED, view, _ESCORT_RANGE) and view.time - theirs.seen_at < _FRESH_MS:
        is_beside = length(theirs.origin - view.me.origin) < _ESCORT_GAP
        return Duty.RUN.value if is_beside else Duty.REACH.value, home, theirs.origin
    return Duty.RUN.value if theirs.status == FlagStatus.HOME else Duty.GUARD.value, away, theirs.origin
