"""Episodes: the short matches on which a candidate is scored."""

from neurofrag.arena.casting import blocker
from neurofrag.bots.brain import Brain, Memory
from neurofrag.bots.sensors import Sensor
from neurofrag.compiled import Struct, Table, Vec3, kernel
from neurofrag.compiled.rng import below, signed, uniform
from neurofrag.compiled.vectors import UP, length, yaw_of
from neurofrag.game.limits import LimitParams
from neurofrag.game.movement import stand_at
from neurofrag.game.rules import Gives
from neurofrag.matches.levels import NavLevel
from neurofrag.matches.match import MatchState, advance, begin
from neurofrag.sim.items import give
from neurofrag.sim.world import Tally, World


class Episode(Struct):
    nav_level: int
    opponent: int
    seed: int
    ticks: int
    encounter: bool  # the two start in sight of each other, with random weapons
    lag_ms: int  # added to the candidate's reaction time


class Outcome(Struct):
    """The raw components of fitness."""

    tally: Tally
    aim: float
    inattention: float
    blind_shots: int
    collisions: int  # with walls, as a ut2 bot feels them


class Contender(Struct):
    brain: Brain
    limits: LimitParams


class Trial(Struct):
    """One candidate's work."""

    nav_levels: Table[NavLevel]
    opponents: Table[Contender]
    episodes: Table[Episode]
    outcomes: Table[Outcome]
    candidate: Contender


@kernel
def play_trial(trial: Trial, state: MatchState) -> None:
    for index in range(len(trial.episodes)):
        episode = trial.episodes[index]
        outcome = trial.outcomes[index]
        nav_level = trial.nav_levels[episode.nav_level]
        memory = state.slots[0].memory
        for slot in range(2):
            contender = trial.opponents[episode.opponent] if slot else trial.candidate
            state.slots[slot].brain = contender.brain
            state.slots[slot].perception.limits = contender.limits
        state.slots[0].perception.limits.reaction_ms += episode.lag_ms
        begin(nav_level, state, 2, episode.seed)
        if episode.encounter:
            _set_up_encounter(nav_level, state.world)
        for _ in range(episode.ticks):
            advance(nav_level, state, 1)
            if state.world.scene.players[0].alive:
                outcome.blind_shots += state.world.scene.players[0].fired and not memory.track.visible
                _score_gaze(memory, nav_level.level.rules.tick_ms / 1000.0, outcome)
        outcome.tally = state.world.tallies[0]
        outcome.collisions = memory.ut2.collisions


@kernel
def _score_gaze(memory: Memory, seconds: float, outcome: Outcome) -> None:
    readings = memory.readings
    if memory.track.visible:
        error = abs(readings[Sensor.ENEMY_YAW]) + abs(readings[Sensor.ENEMY_PITCH])
        outcome.aim += (1.0 - error / 2.0) ** 2 * seconds
    outcome.inattention += readings[Sensor.ALERT_YAW] ** 2 * seconds
    outcome.inattention += (readings[Sensor.ROUTE_YAW] ** 2 + readings[Sensor.ROUTE_PITCH] ** 2) * seconds


@kernel
def _find_duelling_ground(nav_level: NavLevel, world: World) -> tuple[Vec3, Vec3]:
    """Two places in sight of each other. Failing that, where the players are."""
    waypoints = nav_level.graph.waypoints
    for _ in range(400 if len(waypoints) else 0):
        a = waypoints[below(world.rng, len(waypoints))]
        b = waypoints[below(world.rng, len(waypoints))]
        in_range = 200.0 < length(a.origin - b.origin) < 1000.0 and not (a.underwater or b.underwater)
        if in_range and blocker(nav_level.level.geometry, a.origin + UP * 20.0, b.origin + UP * 20.0, -1) < 0:
            return a.origin, b.origin
    return world.scene.players[0].origin, world.scene.players[1].origin


@kernel
def _set_up_encounter(nav_level: NavLevel, world: World) -> None:
    level, (first, second) = nav_level.level, _find_duelling_ground(nav_level, world)
    for index in range(2):
        player = world.scene.players[index]
        here, there = (second, first) if index else (first, second)
        stand_at(level, player, here, yaw_of(there - here) + 180.0 * signed(world.rng) ** 3)
        player.armor = 50 * below(world.rng, 3)
        world.lives[index].protected_until = 0
        for number in range(len(level.rules.item_kinds)):
            kind = level.rules.item_kinds[number]
            if kind.gives == Gives.WEAPON and _is_on_the_map(nav_level, number) and uniform(world.rng) < 0.35:
                give(player, kind, kind.amount, 0)


@kernel
def _is_on_the_map(nav_level: NavLevel, number: int) -> bool:
    for index in range(len(nav_level.level.items)):
        if nav_level.level.items[index].number == number:
            return True
    return False
