"""Episodes: the short matches on which a candidate is scored."""

from typing import Annotated

from neurofrag.arena.casting import blocker
from neurofrag.arena.modes import BLUE, RED
from neurofrag.bots.controllers import MEASURED
from neurofrag.bots.controllers.dispatch import measure
from neurofrag.compiled import Struct, Table, Vec3, kernel
from neurofrag.compiled.rng import below, signed, uniform
from neurofrag.compiled.vectors import UP, length, yaw_of
from neurofrag.game.movement import stand_at
from neurofrag.game.rules import GameType, Gives
from neurofrag.matches.levels import NavLevel
from neurofrag.matches.match import MatchState, advance, begin
from neurofrag.sim.items import give
from neurofrag.sim.world import Tally, World
from neurofrag.train.deathmatch.style import Style, measure_style
from neurofrag.train.deathmatch.team_outcomes import FlagOutcome, add_up_team, carriers_progress, ground_gained
from neurofrag.workers.stopping import StopFlag, is_stopped

_TRIES = 400  # at drawing something suitable


class Episode(Struct):
    """The plan of one short match."""

    nav_level: int
    opponent: int
    team_size: int  # of each side
    seed: int
    ticks: int
    encounter: bool  # the two start in sight of each other, with random weapons
    lag_ms: int  # added to the candidate's reaction time
    ready_ticks: int  # before an encounter, in which the two can take out their weapons
    is_drill: bool  # in this encounter the candidate has only one weapon
    late_ms: int  # the candidate first spawns this long after its opponent


class Outcome(Struct):
    """The raw components of fitness, from one episode."""

    tally: Tally
    flags: FlagOutcome
    style: Style
    measured: Annotated[Table[float], len(MEASURED)]  # in the order of the controller's own components


class Trial(Struct):
    """The episodes that one candidate plays, and room for their results."""

    nav_levels: Table[NavLevel]
    pairings: Table[MatchState]  # for each opponent: the candidate in slot 0, and the opponent in slot 1
    team_games: Table[MatchState]  # likewise, with a team of each
    episodes: Table[Episode]
    outcomes: Table[Outcome]
    reaction_ms: int  # the candidate's own
    stop: Table[StopFlag]


@kernel
def play_trial(trial: Trial) -> None:
    """Play every episode, and fill in its outcome, which starts zeroed."""
    for index in range(len(trial.episodes)):
        if is_stopped(trial.stop):
            return
        episode = trial.episodes[index]
        outcome = trial.outcomes[index]
        nav_level = trial.nav_levels[episode.nav_level]
        state = trial.pairings[episode.opponent] if episode.team_size == 1 else trial.team_games[episode.opponent]
        for player in range(episode.team_size):
            state.slots[player].perception.limits.reaction_ms = trial.reaction_ms + episode.lag_ms
        begin(nav_level, state, episode.seed)
        if episode.encounter:
            _arm_at_random(nav_level, state.world)
            if episode.is_drill:
                _leave_one_weapon(nav_level, state.world)
            advance(nav_level, state, episode.ready_ticks)
            _bring_into_sight(nav_level, state.world)
        elif episode.late_ms:
            state.world.scene.players[0].alive = False
            state.world.lives[0].died_at = episode.late_ms - nav_level.level.rules.respawn_ms
        _play_and_measure(nav_level, state, episode, outcome)


@kernel
def _play_and_measure(nav_level: NavLevel, state: MatchState, episode: Episode, outcome: Outcome) -> None:
    world = state.world
    blue_flag = -1.0
    red_flag = -1.0
    for _ in range(episode.ticks):
        advance(nav_level, state, 1)
        for player in range(episode.team_size):
            slot = state.slots[player]
            measure(slot.controller, nav_level.level, slot.own_view, world.scene.players[player], outcome.measured)
            measure_style(slot.own_view, outcome.style)
        if nav_level.level.rules.game_type == GameType.CTF:
            blue_before, blue_flag = blue_flag, carriers_progress(nav_level, world, BLUE, blue_flag)
            red_before, red_flag = red_flag, carriers_progress(nav_level, world, RED, red_flag)
            outcome.flags.carried += ground_gained(blue_before, blue_flag)
            outcome.flags.yielded += ground_gained(red_before, red_flag)
    add_up_team(world, episode.team_size, outcome.tally, outcome.flags)


@kernel
def _places_in_sight(nav_level: NavLevel, world: World) -> tuple[Vec3, Vec3]:
    """Return two places in sight of each other, or failing that, where the players are."""
    waypoints = nav_level.graph.waypoints
    for _ in range(_TRIES if len(waypoints) else 0):
        a = waypoints[below(world.rng, len(waypoints))]
        b = waypoints[below(world.rng, len(waypoints))]
        in_range = 200.0 < length(a.origin - b.origin) < 1000.0 and not (a.underwater or b.underwater)
        if in_range and blocker(nav_level.level.geometry, a.origin + UP * 20.0, b.origin + UP * 20.0, -1) < 0:
            return a.origin, b.origin
    return world.scene.players[0].origin, world.scene.players[1].origin


@kernel
def _bring_into_sight(nav_level: NavLevel, world: World) -> None:
    """Put the two players in sight of each other, most often facing."""
    first, second = _places_in_sight(nav_level, world)
    for index in range(2):
        here, there = (second, first) if index else (first, second)
        stand_at(
            nav_level.level, world.scene.players[index], here, yaw_of(there - here) + 180.0 * signed(world.rng) ** 3
        )
        world.lives[index].protected_until = 0


@kernel
def _arm_at_random(nav_level: NavLevel, world: World) -> None:
    """Give the two players random armor, and some of the map's weapons."""
    level = nav_level.level
    for index in range(2):
        player = world.scene.players[index]
        player.armor = 50 * below(world.rng, 3)
        for number in range(len(level.rules.item_kinds)):
            kind = level.rules.item_kinds[number]
            if kind.gives == Gives.WEAPON and _is_on_the_map(nav_level, number) and uniform(world.rng) < 0.35:
                give(player, kind, kind.amount, 0)


@kernel
def _leave_one_weapon(nav_level: NavLevel, world: World) -> None:
    """Give the candidate one of the map's weapons in place of all its own."""
    items = nav_level.level.items
    player = world.scene.players[0]
    for _ in range(_TRIES if len(items) else 0):
        item = items[below(world.rng, len(items))]
        if item.kind.gives == Gives.WEAPON and not item.hidden:
            player.weapons = 0
            give(player, item.kind, item.kind.amount, 0)
            player.weapon = item.kind.which
            return


@kernel
def _is_on_the_map(nav_level: NavLevel, number: int) -> bool:
    for index in range(len(nav_level.level.items)):
        if nav_level.level.items[index].number == number and not nav_level.level.items[index].hidden:
            return True
    return False
