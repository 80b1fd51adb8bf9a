"""The components of fitness that come from a whole team, and from the flags."""

from neurofrag.arena.modes import BLUE, RED
from neurofrag.bots.core.team_memory import progress_at
from neurofrag.bots.navigation.graph import locate
from neurofrag.compiled import Struct, kernel
from neurofrag.game.scene import FlagStatus
from neurofrag.matches.levels import NavLevel
from neurofrag.sim.world import Tally, World


class FlagOutcome(Struct):
    """The red team's play for the flags in one episode. docs/recipes.md defines each component."""

    captures: float
    takings: float
    returns: float
    carrier_kills: float
    conceded: float
    thefts: float
    carried: float
    yielded: float


@kernel
def carriers_progress(nav_level: NavLevel, world: World, team: int, before: float) -> float:
    """Return how far a team's flag has been carried, from 0 at its base to 1 at the other, or -1 if it is not held."""
    state = world.scene.teams[team]
    if state.flag != FlagStatus.CARRIED:
        return -1.0
    waypoint = locate(nav_level.graph, state.flag_at)
    return (progress_at(nav_level.level, nav_level.graph, team, waypoint) + 1.0) / 2.0 if waypoint >= 0 else before


@kernel
def ground_gained(before: float, after: float) -> float:
    """Return the change between two results of `carriers_progress`, if the flag was held at both."""
    return after - before if min(before, after) >= 0.0 else 0.0


@kernel
def add_up_team(world: World, size: int, tally: Tally, flags: FlagOutcome) -> None:
    """Add the totals of the first `size` players, who are red in a team mode, and what the others did to them."""
    for index in range(size):
        own = world.tallies[index]
        tally.kills += own.kills
        tally.deaths += own.deaths
        tally.suicides += own.suicides
        tally.damage_dealt += own.damage_dealt
        tally.damage_taken += own.damage_taken
        tally.shots += own.shots
        tally.hits += own.hits
        tally.pickups += own.pickups
    for index in range(world.scene.player_count):
        deeds = world.flag_tallies[index]
        if world.scene.players[index].team == RED:
            flags.captures += deeds.captures
            flags.takings += deeds.takings
            flags.returns += deeds.returns
            flags.carrier_kills += deeds.carrier_kills
        elif world.scene.players[index].team == BLUE:
            flags.conceded += deeds.captures
            flags.thefts += deeds.takings
