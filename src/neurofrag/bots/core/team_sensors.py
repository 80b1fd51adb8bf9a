"""The readings of a team mode: the score, the bot's mates and the flags."""

from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.readings import Sensor
from neurofrag.bots.core.team_memory import Trail, is_remembered, progress_at
from neurofrag.bots.core.tracking import is_engaged
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Table, Vec3, kernel
from neurofrag.compiled.vectors import clamp, length
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType
from neurofrag.game.scene import FlagStatus
from neurofrag.game.teams import FLAG_POWERUPS, carries_flag
from neurofrag.game.view import MAX_MATES_SEEN, View

_HALF_AT = 700.0  # a mate or a flag at this distance reads a half
_CLEAR_LEAD_IN_CAPTURES = 3.0
_CLEAR_LEAD_IN_KILLS = 10.0
_IN_OWN_BASE = -0.4  # the progress below which a mate counts as at home


@kernel
def nearness_of(origin: Vec3, other: Vec3) -> float:
    return 1.0 / (1.0 + (length(other - origin) / _HALF_AT) ** 2)


@kernel
def sense_team(level: Level, graph: Graph, view: View, memory: Memory, readings: Table[float]) -> None:
    """Take the readings from `team.lead` on."""
    has_flags = level.rules.game_type == GameType.CTF
    clear_lead = _CLEAR_LEAD_IN_CAPTURES if has_flags else _CLEAR_LEAD_IN_KILLS
    readings[Sensor.TEAM_LEAD] = clamp(view.lead / clear_lead, -1.0, 1.0)
    if has_flags:
        _sense_flags(level, graph, view, memory, readings)
    near = 0.0
    ahead = 0.0
    at_home = 0.0
    for index in range(MAX_MATES_SEEN):
        mate = memory.team.mates[index]
        if is_remembered(mate, view.time):
            near += nearness_of(view.me.origin, mate.origin)
            if has_flags:
                progress = progress_at(level, graph, view.me.team, mate.waypoint)
                ahead += 1.0 if progress > readings[Sensor.FLAG_PROGRESS] else -1.0
                at_home += progress < _IN_OWN_BASE
    readings[Sensor.MATES_NEAR] = min(near, 1.0)
    readings[Sensor.MATES_AHEAD] = clamp(ahead / max(view.team_size - 1, 1), -1.0, 1.0)
    readings[Sensor.MATES_HOME] = min(at_home, 1.0)


@kernel
def _nearness_if_away(view: View, trail: Trail) -> float:
    is_known = trail.status != FlagStatus.HOME and trail.waypoint >= 0
    return nearness_of(view.me.origin, trail.origin) if is_known else 0.0


@kernel
def _sense_flags(level: Level, graph: Graph, view: View, memory: Memory, readings: Table[float]) -> None:
    own = memory.team.own
    theirs = memory.team.theirs
    is_carrier = carries_flag(view.me)
    readings[Sensor.FLAG_CARRYING] = is_carrier
    readings[Sensor.FLAG_STOLEN] = own.status == FlagStatus.CARRIED
    readings[Sensor.FLAG_OWN_DROPPED] = own.status == FlagStatus.DROPPED
    readings[Sensor.FLAG_OWN_NEAR] = _nearness_if_away(view, own)
    readings[Sensor.FLAG_THEIR_DROPPED] = theirs.status == FlagStatus.DROPPED
    readings[Sensor.FLAG_THEIR_NEAR] = 0.0 if is_carrier else _nearness_if_away(view, theirs)
    readings[Sensor.FLAG_FACED] = is_engaged(memory.track, view) and memory.track.enemy.powerups & FLAG_POWERUPS != 0
    readings[Sensor.MATES_CARRYING] = theirs.status == FlagStatus.CARRIED and not is_carrier
    if memory.route.waypoint >= 0:
        readings[Sensor.FLAG_PROGRESS] = progress_at(level, graph, view.me.team, memory.route.waypoint)
