"""The compiled loop of a NERO field, in training and in battle."""

from enum import IntEnum
from typing import Annotated

from neurofrag.bots.controllers.nero.agent import Agent, AgentKind, act, reset_agent
from neurofrag.compiled import Struct, Table, Vec3, clear, kernel
from neurofrag.compiled.rng import signed, uniform
from neurofrag.compiled.vectors import flat, length
from neurofrag.game.level import Level
from neurofrag.game.nero import HIT, RIFLE, TURRET_GUN
from neurofrag.game.perception import fill_radar
from neurofrag.game.scene import JUST_SPAWNED, Player
from neurofrag.game.view import View
from neurofrag.sim.opennero import step_opennero
from neurofrag.sim.spawning import deploy, start
from neurofrag.sim.step import step
from neurofrag.sim.world import World

REACH = 128.0  # within which an agent has reached an enemy or the flag
_UNHARMED = 100_000  # health at which nobody dies in one tick
_NONE = 1e9  # the distance to something that is not on the field


class Slider(IntEnum):
    """The components of a trainee's fitness, each of which has a slider. Files and the studio use these names."""

    APPROACH_ENEMY = 0
    HIT_TARGET = 1
    AVOID_FIRE = 2
    APPROACH_FLAG = 3
    STICK_TOGETHER = 4
    HOLD_POSITION = 5


_SLIDER_COUNT = len(Slider)


class Lifetime(Struct):
    """What a trainee has done in one life."""

    ticks: int
    components: Annotated[Table[float], _SLIDER_COUNT]  # summed over its ticks, by Slider
    reached: bool
    hits_on_the_way: int  # taken before it reached


class FitnessRecord(Struct):
    """What a trainee's body has done."""

    lifetimes: int  # that its present brain has finished
    remembered: Annotated[Table[float], _SLIDER_COUNT]  # per tick, blended over them
    present: Lifetime
    last: Lifetime  # finished, by this brain or the one before


class SpawnSpec(Struct):
    """Where a player starts."""

    origin: Vec3
    yaw: float
    scatter: float  # at most this far away on each axis; then its heading is random too
    team: int
    due: bool  # to be put there on the next tick


class NeroState(Struct):
    """All that changes on a NERO field."""

    world: World
    own_view: View
    agents: Table[Agent]
    spawn_specs: Table[SpawnSpec]
    records: Table[FitnessRecord]  # of the first players. Without any it is a battle, in which players die
    lifetime_ticks: int
    forgetting: float  # the most lifetimes that `remembered` averages over
    opennero: bool  # whether OpenNERO's rules apply


@kernel
def start_field(level: Level, state: NeroState, seed: int) -> None:
    """Start a field with nobody on it."""
    start(level, state.world, 0, seed)


@kernel
def advance_field(level: Level, state: NeroState, ticks: int) -> None:
    """Play so many ticks. In training nobody dies, and each trainee is scored after every tick."""
    training = len(state.records) > 0
    world = state.world
    scene = state.world.scene
    view = state.own_view
    _respawn_due(level, state)
    for _ in range(ticks):
        fill_radar(scene, view)
        for index in range(scene.player_count):
            if scene.players[index].alive:
                view.me = scene.players[index]
                act(level, view, state.agents[index], world.commands[index])
            if training:
                scene.players[index].health = _UNHARMED
        if state.opennero:
            step_opennero(level, world)
        else:
            step(level, world)
        for index in range(len(state.records)):
            _score(level, state, scene.players[index], state.records[index])
        if training:
            for index in range(scene.player_count):
                scene.players[index].health = level.rules.spawn_health
                state.spawn_specs[index].due |= not scene.players[index].alive  # the map has killed it
        _respawn_due(level, state)


@kernel
def _respawn_due(level: Level, state: NeroState) -> None:
    """Put each player who is due at its spawn point, with a fresh life."""
    world = state.world
    for index in range(world.scene.player_count):
        spawn_spec = state.spawn_specs[index]
        player = world.scene.players[index]
        agent = state.agents[index]
        if spawn_spec.due:
            offset = Vec3(signed(world.rng), signed(world.rng), 0.0) * spawn_spec.scatter
            yaw = 360.0 * uniform(world.rng) if spawn_spec.scatter else spawn_spec.yaw
            player.id = index
            player.team = spawn_spec.team
            spawn_spec.due = False
            deploy(level, world, player, spawn_spec.origin + offset, yaw)
            player.flags &= ~JUST_SPAWNED
            player.weapon = RIFLE if agent.kind != AgentKind.DRONE else TURRET_GUN * agent.drone.armed
            reset_agent(agent)


@kernel
def _score(level: Level, state: NeroState, player: Player, record: FitnessRecord) -> None:
    """Add this tick to a trainee's present life, and end the life when its time is up."""
    scene = state.world.scene
    tally = state.world.tallies[player.id]
    life = record.present
    to_enemy = _NONE
    to_mate = _NONE
    for index in range(scene.player_count):
        other = scene.players[index]
        distance = length(other.origin - player.origin)
        if other.team != player.team:
            to_enemy = min(to_enemy, distance)
        elif index != player.id:
            to_mate = min(to_mate, distance)
    to_flag = length(flat(scene.flag - player.origin)) if scene.has_flag else _NONE
    hits_taken = tally.damage_taken // HIT
    components = life.components
    components[Slider.APPROACH_ENEMY.value] -= to_enemy if to_enemy < _NONE else 0.0
    components[Slider.HIT_TARGET.value] += tally.damage_dealt // HIT
    components[Slider.AVOID_FIRE.value] -= hits_taken
    components[Slider.APPROACH_FLAG.value] -= to_flag if to_flag < _NONE else 0.0
    components[Slider.STICK_TOGETHER.value] -= to_mate if to_mate < _NONE else 0.0
    components[Slider.HOLD_POSITION.value] -= length(flat(player.velocity))
    tally.damage_dealt = 0
    tally.damage_taken = 0
    life.hits_on_the_way += 0 if life.reached else hits_taken
    life.reached |= min(to_enemy, to_flag) < REACH
    life.ticks += 1
    if life.ticks >= state.lifetime_ticks:
        _end_life(record, state.forgetting)
        state.spawn_specs[player.id].due = True


@kernel
def _end_life(record: FitnessRecord, forgetting: float) -> None:
    """Blend the present life into what is remembered, and begin another."""
    life = record.present
    record.lifetimes += 1
    for slider in range(_SLIDER_COUNT):
        change = life.components[slider] / life.ticks - record.remembered[slider]
        record.remembered[slider] += change / min(record.lifetimes, forgetting)
    record.last = life
    clear(life)
