"""Running an avoider from some starts, and the published fitness."""

from neurofrag.arena.assembly import HURT, Spawn
from neurofrag.arena.geometry import BLOCKS_PLAYERS, LAVA, SLIME
from neurofrag.bots.controllers.avoidance.spec import restart, steer
from neurofrag.bots.core.controller import Controller
from neurofrag.compiled import Struct, Table, Vec3, clear, kernel, local
from neurofrag.compiled.vectors import UP, heading
from neurofrag.game.collision import cast_body, cast_level
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.movement import move, stand_at
from neurofrag.game.movers import rest_movers
from neurofrag.game.scene import Player, Scene
from neurofrag.game.triggers import touch_triggers
from neurofrag.workers.stopping import StopFlag, is_stopped


class Costs(Struct):
    """An avoider's costs, summed over ticks. Fitness is minus the weighted sum of the first three."""

    reversals: float
    effort: float
    near_wall: float
    turning: float
    contacts: float  # times that it came near a wall


class Course(Struct):
    """The starts that an avoider runs from on one map, and for how long."""

    starts: Table[Spawn]
    ticks: int
    clearance: float
    path: Table[Vec3]  # filled, start by start, if it is not empty
    stop: Table[StopFlag]


@kernel
def charge(costs: Costs, last_turn: float, turn: float, near_wall: bool) -> None:
    """Add one tick's costs."""
    costs.reversals += turn * last_turn < 0.0
    costs.effort += (abs(turn) + 1.0) ** 2 - 1.0
    costs.near_wall += near_wall
    costs.turning += abs(turn)


@kernel
def is_near_wall(level: Level, scene: Scene, player: Player, clearance: float) -> bool:
    """Return whether a wall is within `clearance` of the body. A wall is what rises too high for two steps up."""
    physics = level.rules.physics
    chest = player.origin + UP * (physics.mins.z + 2.0 * physics.step_height + 4.0)
    half = Vec3(physics.maxs.x + clearance, physics.maxs.y + clearance, 2.0)
    return cast_level(level, scene.movers, chest, chest, half, BLOCKS_PLAYERS).stuck


@kernel
def is_fair_start(level: Level, scene: Scene, start: Spawn, clearance: float) -> bool:
    """Return whether a start is clear of walls, with room ahead to turn."""
    player = scene.players[0]
    stand_at(level, player, start.origin, start.yaw)
    ahead = cast_body(level, scene.movers, player, start.origin, start.origin + heading(start.yaw) * 128.0)
    return ahead.fraction == 1.0 and not is_near_wall(level, scene, player, clearance)


@kernel
def run_course(level: Level, course: Course, controller: Controller, costs: Costs) -> None:
    """Run from each start, adding to `costs`. A bot that dies counts as near a wall for the rest of that start."""
    scene = local(Scene)
    command = local(Command)
    player = scene.players[0]
    scene.time = 0
    scene.player_count = 0
    rest_movers(level, scene.movers)
    for index in range(len(course.starts)):
        if is_stopped(course.stop):
            return
        clear(player)
        clear(command)
        stand_at(level, player, course.starts[index].origin, course.starts[index].yaw)
        restart(controller)
        turn = 0.0
        near = False
        dead = False
        for tick in range(course.ticks):
            last_turn = turn
            was_near = near
            if not dead:
                turn = steer(controller, level, scene.movers, player, command)
                move(level, scene, player, command, level.rules.tick_ms)
                hurt = touch_triggers(level, player, 0) & (1 << HURT) != 0
                burned = player.liquid & (LAVA | SLIME) != 0
                fell_out = player.origin.z < level.geometry.mins.z
                dead = hurt or burned or fell_out
            near = dead or is_near_wall(level, scene, player, course.clearance)
            charge(costs, last_turn, turn, near)
            costs.contacts += near and not was_near
            if len(course.path):
                course.path[index * course.ticks + tick] = player.origin
