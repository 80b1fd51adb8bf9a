"""How the model fights: its choice of weapon, its aim, its trigger and its footwork."""

import math

from neurofrag.arena.casting import NOTHING
from neurofrag.bots.controllers.stock.state import THINK_MS, Mode, StockParams, StockState
from neurofrag.bots.navigation.graph import Graph, octant
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.rng import signed, uniform
from neurofrag.compiled.vectors import UP, ZERO, facing, flat, length, pitch_of, right_of, unit, with_z, wrap, yaw_of
from neurofrag.game import openarena as oa
from neurofrag.game.collision import ray
from neurofrag.game.level import Level
from neurofrag.game.rules import Powerup, Shot
from neurofrag.game.scene import Player, eye_of, has_powerup, is_loaded
from neurofrag.game.view import View

# Its weapons from best to worst, each with the range within which it is used.
_ARSENAL = (
    (oa.CHAINGUN, 900),
    (oa.BFG, 100_000),
    (oa.GRENADE, 600),
    (oa.LIGHTNING, 768),
    (oa.SHOTGUN, 600),
    (oa.PLASMA, 2000),
    (oa.NAILGUN, 800),
    (oa.RAILGUN, 100_000),
    (oa.ROCKET, 4000),
    (oa.MINES, 200),
    (oa.MACHINEGUN, 800),
)
# The weapons that make it bold, each with the rounds that it must have more than.
_BOLD_WITH = ((oa.BFG, 7), (oa.RAILGUN, 5), (oa.LIGHTNING, 50), (oa.ROCKET, 5), (oa.PLASMA, 40), (oa.GRENADE, 10))
TIMID = 0
STEADY = 1  # it stands and fights, but does not chase
BOLD = 2

_IDEAL_RANGE = 140.0
_RANGE_TOLERANCE = 40.0
_FRICTION_SECONDS = 1.0 / 6.0  # it expects a runner to stop, within the distance covered in this time
_BLAST_SCATTER = 100.0  # fitted, since the real hit rates of rockets and grenades are lower without a known cause
_LEAST_SIDE_MS = 400
_SIDE_CHANGE_CHANCE = 0.065  # in each decision after that
_JUMP_PERIOD_MS = 1000


@kernel
def choose_weapon(me: Player, distance: float) -> int:
    """Return its best weapon for a range. With none that suits, it takes out the gauntlet."""
    for weapon, reach in _ARSENAL:
        if distance < reach and is_loaded(me, weapon):
            return weapon
    return oa.GAUNTLET


@kernel
def courage(me: Player, enemy: Vec3, now: int) -> int:
    """Return TIMID, STEADY or BOLD."""
    if has_powerup(me, Powerup.QUAD, now):
        return BOLD
    if enemy.z - me.origin.z > 200.0 or me.health < 60 or (me.health < 80 and me.armor < 40):
        return TIMID
    for weapon, rounds in _BOLD_WITH:
        if is_loaded(me, weapon) and me.ammo[weapon] > rounds:
            return BOLD
    return STEADY if is_loaded(me, oa.SHOTGUN) and me.ammo[oa.SHOTGUN] > 10 else TIMID


@kernel
def _expected_place(params: StockParams, level: Level, view: View, state: StockState, speed: float) -> Vec3:
    """Return where it expects its opponent to be when a missile of this speed arrives."""
    enemy = state.enemy
    origin = enemy.origin + enemy.velocity * (level.rules.tick_ms / 1000.0)  # the game's bots decide after it has moved
    seconds = length(origin - view.me.origin) / speed
    if params.aim_skill <= 0.4:
        return origin
    if params.aim_skill <= 0.8 or view.me.weapon_ms > 0:  # between shots, even the best expect a straight run
        return origin + flat(enemy.velocity) * seconds
    seconds = math.floor(seconds * 10.0) / 10.0
    if not enemy.airborne:
        return origin + flat(enemy.velocity) * min(seconds, _FRICTION_SECONDS)
    path = enemy.velocity * seconds - UP * (0.5 * level.gravity * seconds * seconds)
    return origin + path * ray(level, view.movers, origin - UP * 23.0, origin - UP * 23.0 + path).fraction


@kernel
def _aim_point(params: StockParams, level: Level, view: View, state: StockState, weapon: int) -> Vec3:
    """Return the point to shoot at: the chest, or for a missile a place ahead, which for a blast is on the floor."""
    gun = level.rules.weapons[weapon]
    enemy = state.enemy
    point = enemy.origin + UP * enemy.exposed
    if weapon == oa.ROCKET or weapon == oa.GRENADE or weapon == oa.PLASMA:
        point = _expected_place(params, level, view, state, gun.speed)
    if gun.splash_radius > 50.0:
        point += Vec3(signed(state.rng), signed(state.rng), 0.0) * _BLAST_SCATTER
    if gun.splash_radius and params.aim_skill > 0.6 and enemy.origin.z < view.me.origin.z + 16.0:
        drop = 64.0 * ray(level, view.movers, enemy.origin, enemy.origin - UP * 64.0).fraction
        eye = eye_of(view.me)
        floor = with_z(point, enemy.origin.z - drop - 8.0)
        impact = eye + (floor - eye) * ray(level, view.movers, eye, floor).fraction
        if length(impact - floor) < 60.0 and length(impact - eye) > 100.0:
            return floor
    return point


@kernel
def aim_and_fire(params: StockParams, level: Level, view: View, state: StockState) -> None:
    """Set the ideal view and the trigger until the next decision."""
    me = view.me
    rng = state.rng
    intent = state.intent
    gun = level.rules.weapons[intent.weapon]
    eye = eye_of(me)
    error = 1.0 - params.accuracy[intent.weapon]
    offset = state.enemy.origin + UP * state.enemy.exposed - eye
    if state.sees_enemy:
        scatter = Vec3(signed(rng), signed(rng), 0.5 * signed(rng)) * (20.0 * error)
        offset = _aim_point(params, level, view, state, intent.weapon) + scatter - eye
    distance = length(offset)
    if gun.shot == Shot.BULLETS and intent.weapon != oa.CHAINGUN:  # these are less steady at close range
        error = 1.0 - (1.0 - error) * (0.6 + 0.4 * min(distance / 150.0, 1.0))
    direction = unit(offset)
    if error > 0.2:
        direction += Vec3(signed(rng), signed(rng), signed(rng)) * (0.3 * error)
    state.ideal_pitch = pitch_of(direction)
    state.ideal_yaw = yaw_of(direction)

    off_target = max(abs(wrap(yaw_of(offset) - me.yaw)), abs(pitch_of(offset) - me.pitch))
    is_ready = view.time - state.noticed_at >= params.reaction_ms and uniform(rng) < params.fire_share
    in_reach = gun.shot != Shot.MELEE or distance < 60.0
    intent.fire = is_ready and in_reach and off_target < (60.0 if distance < 100.0 else 25.0)
    if intent.fire and not state.sees_enemy:  # unless it is chasing, it fires on at a corpse or at a corner
        intent.fire = state.mode != Mode.CHASE and ray(level, view.movers, eye, eye + offset).fraction == 1.0
    if intent.fire and gun.splash_radius > 50.0:  # not into a wall beside it, unless the opponent is nearer
        clear = min(gun.splash_radius, distance - 30.0)
        intent.fire = ray(level, view.movers, eye, eye + facing(me.pitch, me.yaw) * clear).fraction == 1.0


@kernel
def circle(params: StockParams, graph: Graph, view: View, state: StockState) -> None:
    """Set the footwork until the next decision: close in to short range, circle there, and jump once a second."""
    me = view.me
    now = view.time
    offset = state.enemy.origin - me.origin
    toward = unit(flat(offset))
    gap = length(offset) - (0.0 if me.weapon == oa.GAUNTLET else _IDEAL_RANGE)
    advance = 0.0 if abs(gap) < _RANGE_TOLERANCE else math.copysign(1.0, gap)
    if params.strafes and uniform(state.rng) < 0.1:
        advance = -1.0
    if now - state.side_since > _LEAST_SIDE_MS and uniform(state.rng) < _SIDE_CHANGE_CHANCE:
        state.side = -state.side
        state.side_since = now
    state.combat_wish = ZERO
    if me.ground == NOTHING or state.route.waypoint < 0:  # it does not steer in the air
        return
    here = graph.waypoints[state.route.waypoint]
    for _ in range(2):
        wish = unit(toward * advance + right_of(toward) * (state.side * params.strafes))
        if (here.walkable & ~here.risky) >> octant(wish) & 1:
            state.combat_wish = wish
            if now >= state.jump_at:
                state.jump_at = now + _JUMP_PERIOD_MS + THINK_MS
                state.intent.motion.jump = True
            return
        state.side = -state.side
        state.side_since = now
