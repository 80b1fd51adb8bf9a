"""Players' and teams' scores, with the bonuses of capture the flag."""

from neurofrag.arena.clusters import cluster_at, potentially_visible
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.vectors import ZERO, length
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType
from neurofrag.game.scene import Player
from neurofrag.game.teams import carries_flag
from neurofrag.sim.world import EventKind, FlagEvent, World, log

CAPTURE_POINTS = 5
RETURN_POINTS = 1
_CARRIER_KILL_POINTS = 2
_RESCUE_POINTS = 2  # for killing someone who has just hurt one's carrier
_RESCUE_MS = 8000
_DEFENCE_POINTS = 1  # for a kill near one's flag or carrier
_DEFENCE_RANGE = 1000.0
_RETURN_ASSIST_POINTS = 1
_KILL_ASSIST_POINTS = 2
_ASSIST_MS = 10_000


@kernel
def add_score(level: Level, world: World, player: Player, points: int) -> None:
    """Add to a player's score, and in team deathmatch to its team's."""
    player.score += points
    if level.rules.game_type == GameType.TDM:
        world.scene.teams[player.team].score += points


@kernel
def penalise(level: Level, world: World, player: Player, is_by_the_map: bool) -> None:
    """Take a point for killing oneself or a mate.

    In a team game of three or more, that costs nothing, and a death by the map leaves no score below 0.
    """
    is_spared = level.rules.game_type != GameType.FFA and world.scene.player_count > 2
    if not is_spared or (is_by_the_map and player.score > 0):
        add_score(level, world, player, -1)


@kernel
def _is_recent(world: World, time: int, span_ms: int) -> bool:
    return time != 0 and world.scene.time - time < span_ms


@kernel
def award_kill_bonus(level: Level, world: World, killer: Player, victim: Player) -> None:
    """Give a player the one bonus, if any, for killing this opponent in capture the flag."""
    scene = world.scene
    if carries_flag(victim):
        killer.score += _CARRIER_KILL_POINTS
        world.deeds[killer.id].killed_carrier_at = scene.time
        world.flag_tallies[killer.id].carrier_kills += 1
        log(world, EventKind.FLAG, killer.id, victim.team, FlagEvent.CARRIER_KILLED, victim.origin, victim.origin)
        _forget_who_hurt_the_carrier(world, killer.team)
    elif _is_recent(world, world.deeds[victim.id].hurt_carrier_at, _RESCUE_MS) and not carries_flag(killer):
        killer.score += _RESCUE_POINTS
        world.deeds[victim.id].hurt_carrier_at = 0
    else:
        carrier = scene.teams[victim.team].carrier
        defends = _is_fought_near(level, level.items[level.flag_items[killer.team]].origin, killer, victim)
        if not defends and carrier >= 0 and carrier != killer.id:
            defends = _is_fought_near(level, scene.players[carrier].origin, killer, victim)
        killer.score += _DEFENCE_POINTS * defends


@kernel
def _is_fought_near(level: Level, place: Vec3, killer: Player, victim: Player) -> bool:
    """Return whether either player is near a place, and potentially visible from it."""
    cluster = cluster_at(level.geometry, place)
    for origin in (killer.origin, victim.origin):
        if length(origin - place) < _DEFENCE_RANGE and potentially_visible(level.geometry, cluster, origin, ZERO):
            return True
    return False


@kernel
def _forget_who_hurt_the_carrier(world: World, team: int) -> None:
    """Clear the record of this team's players having hurt the carrier of their flag."""
    for index in range(world.scene.player_count):
        if world.scene.players[index].team == team:
            world.deeds[index].hurt_carrier_at = 0


@kernel
def award_capture(world: World, carrier: Player, flag_team: int) -> None:
    """Score a capture for a carrier and its team, with an assist for each mate who has just made it possible."""
    scene = world.scene
    scene.teams[carrier.team].score += 1
    carrier.score += CAPTURE_POINTS
    _forget_who_hurt_the_carrier(world, flag_team)
    for index in range(scene.player_count):
        mate = scene.players[index]
        if mate.team == carrier.team and index != carrier.id:
            deeds = world.deeds[index]
            mate.score += _RETURN_ASSIST_POINTS * _is_recent(world, deeds.returned_at, _ASSIST_MS)
            mate.score += _KILL_ASSIST_POINTS * _is_recent(world, deeds.killed_carrier_at, _ASSIST_MS)
