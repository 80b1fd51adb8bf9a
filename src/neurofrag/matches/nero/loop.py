"""The compiled loop of a NERO field, in training and in battle."""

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

SLIDERS = ("approach_enemy", "hit_target", "avoid_fire", "approach_flag", "stick_together", "hold_position")
REACH = 128.0  # within which an agent has reached an enemy or the flag
_SLIDERS = len(SLIDERS)
_UNHARMED = 100_000  # health at which nobody dies in one tick


class Lifetime(Struct):
    ticks: int
    components: Annotated[Table[float], _SLIDERS]  # summed, in the order of SLIDERS
    reached: bool
    hits_on_the_way: int  # taken before it reached


class FitnessRecord(Struct):
    """What a trainee's body has done."""

    lifetimes: int  # that its present brain has finished
    remembered: Annotated[Table[float], _SLIDERS]  # per tick, blended over them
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
    world: World
    own_view: View
    agents: Table[Agent]
    spawn_specs: Table[SpawnSpec]
    records: Table[FitnessRecord]  # of the first players. Without any it is a battle, in which players die
    lifetime_ticks: int
    forgetting: float
    opennero: bool


@kernel
def start_field(level: Level, state: NeroState, seed: int) -> None:
    start(level, state.world, 0, seed)


@kernel
def advance_field(level: Level, state: NeroState, ticks: int) -> None:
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
            if len(state.records):
                scene.players[index].health = _UNHARMED
        if state.opennero:
            step_opennero(level, world)
        else:
            step(level, world)
        for index in range(len(state.records)):
            _score(level, state, scene.players[index], state.records[index])
        for index in range(scene.player_count if len(state.records) else 0):
            scene.players[index].health = level.rules.spawn_health
            state.spawn_specs[index].due |= not scene.players[index].alive  # the map has killed it
        _respawn_due(level, state)


@kernel
def _respawn_due(level: Level, state: NeroState) -> None:
    world = state.world
    for index in range(world.scene.player_count):
        spawn_spec = state.spawn_specs[index]
        player = world.scene.players[index]
        agent = state.agents[index]
        if spawn_spec.due:
            offset = Vec3(signed(world.rng), signed(world.rng), 0.0) * spawn_spec.scatter
            player.id = index
            player.team = spawn_spec.team
            spawn_spec.due = False
            deploy(
                level,
                world,
                player,
                spawn_spec.origin + offset,
                360.0 * uniform(world.rng) if spawn_spec.scatter else spawn_spec.yaw,
            )
            player.flags &= ~JUST_SPAWNED
            player.weapon = RIFLE if agent.kind != AgentKind.DRONE else TURRET_GUN * agent.drone.armed
            reset_agent(agent)


@kernel
def _score(level: Level, state: NeroState, player: Player, record: FitnessRecord) -> None:
    scene = state.world.scene
    tally = state.world.tallies[player.id]
    life = record.present
    enemy = mate = 1e9
    for index in range(scene.player_count):
        other = scene.players[index]
        distance = length(other.origin - player.origin)
        if other.team != player.team:
            enemy = min(enemy, distance)
        elif index != player.id:
            mate = min(mate, distance)
    flag = length(flat(scene.flag - player.origin)) if scene.has_flag else 1e9
    hits_taken = tally.damage_taken // HIT
    parts = life.components
    parts[0] -= enemy if enemy < 1e9 else 0.0
    parts[1] += tally.damage_dealt // HIT
    parts[2] -= hits_taken
    parts[3] -= flag if flag < 1e9 else 0.0
    parts[4] -= mate if mate < 1e9 else 0.0
    parts[5] -= length(flat(player.velocity))
    tally.damage_dealt = tally.damage_taken = 0
    life.hits_on_the_way += 0 if life.reached else hits_taken
    life.reached |= min(enemy, flag) < REACH
    life.ticks += 1
    if life.ticks >= state.lifetime_ticks:
        record.lifetimes += 1
        for part in range(_SLIDERS):
            gap = parts[part] / life.ticks - record.remembered[part]
            record.remembered[part] += gap / min(record.lifetimes, state.forgetting)
        record.last = life
        clear(life)
        state.spawn_specs[player.id].due = True
