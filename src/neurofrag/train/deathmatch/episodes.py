"""Episodes: the short matches on which a candidate is scored."""

from neurofrag.arena.trace import blocker
from neurofrag.bots.brain import Brain, Memory
from neurofrag.bots.sensors import Sensor
from neurofrag.compiled import Struct, Table, Vec3, kernel
from neurofrag.compiled.rng import below, signed, uniform
from neurofrag.compiled.vectors import UP, length, yaw_of
from neurofrag.game.limits import Restraints
from neurofrag.game.movement import stand_at
from neurofrag.game.rules import Gives
from neurofrag.play.match import Sitting, advance, begin
from neurofrag.play.stage import Stage
from neurofrag.sim.items import give
from neurofrag.sim.world import Tally, World


class Episode(Struct):
    stage: int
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
    limits: Restraints


class Trial(Struct):
    """One candidate's work."""

    stages: Table[Stage]
    opponents: Table[Contender]
    episodes: Table[Episode]
    outcomes: Table[Outcome]
    candidate: Contender


@kernel
def play_trial(trial: Trial, sitting: Sitting) -> None:
    for index in range(len(trial.episodes)):
        episode, outcome = trial.episodes[index], trial.outcomes[index]
        stage, memory = trial.stages[episode.stage], sitting.seats[0].memory
        for seat in range(2):
            contender = trial.opponents[episode.opponent] if seat else trial.candidate
            sitting.seats[seat].brain, sitting.seats[seat].senses.limits = contender.brain, contender.limits
        sitting.seats[0].senses.limits.reaction_ms += episode.lag_ms
        begin(stage, sitting, 2, episode.seed)
        if episode.encounter:
            _set_up_encounter(stage, sitting.world)
        for _ in range(episode.ticks):
            advance(stage, sitting, 1)
            if sitting.world.scene.players[0].alive:
                outcome.blind_shots += sitting.world.scene.players[0].fired and not memory.track.visible
                _score_gaze(memory, stage.level.rules.tick_ms / 1000.0, outcome)
        outcome.tally, outcome.collisions = sitting.world.tallies[0], memory.ut2.collisions


@kernel
def _score_gaze(memory: Memory, seconds: float, outcome: Outcome) -> None:
    readings = memory.readings
    if memory.track.visible:
        error = abs(readings[Sensor.ENEMY_YAW]) + abs(readings[Sensor.ENEMY_PITCH])
        outcome.aim += (1.0 - error / 2.0) ** 2 * seconds
    outcome.inattention += readings[Sensor.ALERT_YAW] ** 2 * seconds
    outcome.inattention += (readings[Sensor.ROUTE_YAW] ** 2 + readings[Sensor.ROUTE_PITCH] ** 2) * seconds


@kernel
def _find_duelling_ground(stage: Stage, world: World) -> tuple[Vec3, Vec3]:
    """Two places in sight of each other. Failing that, where the players are."""
    waypoints = stage.graph.waypoints
    for _ in range(400 if len(waypoints) else 0):
        a, b = waypoints[below(world.rng, len(waypoints))], waypoints[below(world.rng, len(waypoints))]
        in_range = 200.0 < length(a.origin - b.origin) < 1000.0 and not (a.underwater or b.underwater)
        if in_range and blocker(stage.level.geometry, a.origin + UP * 20.0, b.origin + UP * 20.0, -1) < 0:
            return a.origin, b.origin
    return world.scene.players[0].origin, world.scene.players[1].origin


@kernel
def _set_up_encounter(stage: Stage, world: World) -> None:
    level, (first, second) = stage.level, _find_duelling_ground(stage, world)
    for index in range(2):
        player = world.scene.players[index]
        here, there = (second, first) if index else (first, second)
        stand_at(level, player, here, yaw_of(there - here) + 180.0 * signed(world.rng) ** 3)
        player.armor, world.lives[index].protected_until = 50 * below(world.rng, 3), 0
        for number in range(len(level.rules.item_kinds)):
            kind = level.rules.item_kinds[number]
            if kind.gives == Gives.WEAPON and _is_on_the_map(stage, number) and uniform(world.rng) < 0.35:
                give(player, kind, kind.amount, 0)


@kernel
def _is_on_the_map(stage: Stage, number: int) -> bool:
    for index in range(len(stage.level.items)):
        if stage.level.items[index].number == number:
            return True
    return False
