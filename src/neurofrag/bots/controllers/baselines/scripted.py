"""`scripted` wanders by rays, strafes, aims at the extrapolated target, and picks among its weapons by range."""

from neurofrag.arena.casting import contents_at
from neurofrag.arena.geometry import LAVA, SLIME
from neurofrag.bots.controllers.baselines.common import (
    BaselineSpec,
    approach,
    fight,
    observe_as_wanderer,
    reset_wanderer,
    respawn_wanderer,
)
from neurofrag.bots.controllers.baselines.state import WanderState
from neurofrag.bots.core.controller import Kernels, NoParams
from neurofrag.bots.core.intent import write_command
from neurofrag.bots.core.tracking import is_engaged
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.rng import signed, uniform
from neurofrag.compiled.vectors import UP, flat, heading, length, right_of, unit, yaw_of
from neurofrag.game.collision import ray
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.view import View


@kernel
def _is_deadly(level: Level, view: View, offset: Vec3) -> bool:
    """Return whether lava or a void lies below a point nearby."""
    point = view.me.origin + offset
    floor = ray(level, view.movers, point, point - UP * 512.0)
    landing = point - UP * (512.0 * floor.fraction - 2.0)
    return floor.fraction == 1.0 or contents_at(level.geometry, landing, LAVA | SLIME) != 0


@kernel
def _room(level: Level, view: View, direction: Vec3, reach: float) -> float:
    """Return the share of `reach` that is free of walls, or 0 if the next steps lead into lava or a void."""
    knee = view.me.origin - UP * 4.0
    free = ray(level, view.movers, knee, knee + direction * reach).fraction
    return 0.0 if _is_deadly(level, view, direction * min(80.0, free * reach - 8.0)) else free


@kernel
def _choose_course(state: WanderState, level: Level, view: View) -> None:
    """Take the direction with most room, with a preference for keeping on. When stuck, jump and try any."""
    rng = state.rng
    stuck = length(view.me.origin - state.course_origin) < 16.0
    yaw = yaw_of(state.course) + (360.0 * uniform(rng) if stuck else 0.0)
    best = -1.0
    for turn in (0.0, 30.0, -30.0, 75.0, -75.0, 135.0, -135.0):
        direction = heading(yaw + turn + 10.0 * signed(rng))
        room = _room(level, view, direction, 400.0) * (1.0 - abs(turn) / 250.0 + 0.3 * uniform(rng))
        if room > best:
            best = room
            state.course = direction
    state.course_origin = view.me.origin
    state.course_until = view.time + 200
    state.intent.motion.jump = stuck


@kernel
def _act(params: NoParams, state: WanderState, level: Level, graph: Graph, view: View, command: Command) -> None:
    me = view.me
    motion = state.intent.motion
    if view.time >= state.course_until:
        _choose_course(state, level, view)
    distance = fight(level, view, state.track, state.intent, False, yaw_of(state.course))
    motion.wish = state.course + UP * (me.water_level > 1)
    if is_engaged(state.track, view):
        toward = unit(flat(state.track.enemy.origin - me.origin))
        wish = unit(right_of(toward) * state.rhythm.sway + toward * approach(me, distance))
        if _room(level, view, wish, 64.0) < 0.6:
            state.rhythm.sway = -state.rhythm.sway
        else:
            motion.wish = wish
    if _is_deadly(level, view, flat(me.velocity) * 0.15):
        motion.wish = unit(flat(me.velocity)) * -1.0
        motion.jump = False
        state.course_until = view.time
    write_command(state.intent, view, command)


class ScriptedSpec(BaselineSpec[WanderState]):
    name = "scripted"
    state_type = WanderState
    kernels = Kernels(reset=reset_wanderer, respawn=respawn_wanderer, observe=observe_as_wanderer, act=_act)
