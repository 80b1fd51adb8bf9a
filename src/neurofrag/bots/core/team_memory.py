"""What a bot knows of its mates and of the two flags, from the scoreboard and from what it has seen."""

from typing import Annotated

from neurofrag.bots.navigation.graph import ARRIVED, Graph, locate, seconds_to
from neurofrag.compiled import Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import length
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType
from neurofrag.game.scene import FlagStatus
from neurofrag.game.teams import carries_flag, flag_powerup, rival_of
from neurofrag.game.view import MAX_MATES_SEEN, FlagSighting, Sighting, View

MATE_MS = 8000  # for which a mate's last place is worth knowing
_EDGE_MS = 100  # the time that an unseen carrier is taken to need for each edge of its way home
_SEARCHED = 48.0  # a dropped flag that is not found within this distance of its supposed place is given up


class Trail(Struct):
    """Where one flag probably is."""

    status: int  # a FlagStatus
    waypoint: int  # -1 if the bot has no idea
    origin: Vec3
    seen_at: int  # when that place was last certain
    moved_at: int


class Mate(Struct):
    """A mate, as last seen."""

    id: int
    waypoint: int
    origin: Vec3
    seen_at: int  # 0 for a free row


class TeamMemory(Struct):
    own: Trail
    theirs: Trail
    mates: Annotated[Table[Mate], MAX_MATES_SEEN]


@kernel
def own_base(level: Level, view: View) -> int:
    """Return the goal at which the bot's own flag stands."""
    return level.flag_items[view.me.team]


@kernel
def their_base(level: Level, view: View) -> int:
    return level.flag_items[rival_of(view.me.team)]


@kernel
def progress_at(level: Level, graph: Graph, team: int, waypoint: int) -> float:
    """Return how far a waypoint is on the way from a team's base (-1) to the other's (1)."""
    from_home = seconds_to(graph, waypoint, level.flag_items[team])
    from_theirs = seconds_to(graph, waypoint, level.flag_items[rival_of(team)])
    return (from_home - from_theirs) / max(from_home + from_theirs, 1e-3)


@kernel
def is_remembered(mate: Mate, now: int) -> bool:
    return mate.seen_at != 0 and now - mate.seen_at < MATE_MS


@kernel
def update_team_memory(team: TeamMemory, level: Level, graph: Graph, view: View) -> None:
    """Take in one tick's view of a team mode."""
    me = view.me
    percept = view.percept
    for index in range(percept.mate_count):
        _note_mate(team, graph, percept.mates[index], view.time)
    if level.rules.game_type != GameType.CTF:
        return
    _follow_flag(team.own, level, graph, view, me.team, percept.own_flag)
    _follow_flag(team.theirs, level, graph, view, rival_of(me.team), percept.their_flag)
    for index in range(percept.player_count):
        _look_for_flag(team.own, graph, view, me.team, percept.players[index])
    for index in range(percept.mate_count):
        _look_for_flag(team.theirs, graph, view, rival_of(me.team), percept.mates[index])
    if carries_flag(me):
        team.theirs.status = FlagStatus.CARRIED
        _place(team.theirs, graph, me.origin, view.time)


@kernel
def _note_mate(team: TeamMemory, graph: Graph, seen: Sighting, now: int) -> None:
    """Put a sighting in its mate's row, or else in the stalest."""
    row = 0
    for index in range(MAX_MATES_SEEN):
        if team.mates[index].id == seen.id and team.mates[index].seen_at:
            row = index
            break
        if team.mates[index].seen_at < team.mates[row].seen_at:
            row = index
    waypoint = locate(graph, seen.origin)
    if waypoint >= 0:
        mate = team.mates[row]
        mate.id = seen.id
        mate.waypoint = waypoint
        mate.origin = seen.origin
        mate.seen_at = now


@kernel
def _place(trail: Trail, graph: Graph, origin: Vec3, now: int) -> None:
    waypoint = locate(graph, origin)
    if waypoint >= 0 or trail.status == FlagStatus.DROPPED:  # a carrier in mid-air is left where it took off
        trail.waypoint = waypoint
        trail.origin = origin
        trail.seen_at = trail.moved_at = now


@kernel
def _look_for_flag(trail: Trail, graph: Graph, view: View, flag_team: int, seen: Sighting) -> None:
    if seen.powerups >> flag_powerup(flag_team) & 1 and trail.status == FlagStatus.CARRIED:
        _place(trail, graph, seen.origin, view.time)


@kernel
def _follow_flag(trail: Trail, level: Level, graph: Graph, view: View, flag_team: int, news: FlagSighting) -> None:
    """Update a trail from its flag's status. An unseen carrier is taken to run straight for its own base."""
    now = view.time
    trail.status = news.status
    if news.status == FlagStatus.HOME:
        stand = level.flag_items[flag_team]
        trail.waypoint = graph.goal_waypoints[stand]
        trail.origin = level.items[stand].origin
        trail.seen_at = trail.moved_at = now
    elif news.is_seen:
        _place(trail, graph, news.origin, now)
    elif news.status == FlagStatus.DROPPED:
        if length(trail.origin - view.me.origin) < _SEARCHED and now - trail.seen_at > 1000:
            trail.waypoint = -1
    elif trail.waypoint >= 0 and now - trail.moved_at >= _EDGE_MS:
        trail.moved_at = now
        number = graph.exits[level.flag_items[rival_of(flag_team)] * len(graph.waypoints) + trail.waypoint]
        if number != ARRIVED:
            trail.waypoint = graph.edges[graph.waypoints[trail.waypoint].first_edge + number].target
            trail.origin = graph.waypoints[trail.waypoint].origin
