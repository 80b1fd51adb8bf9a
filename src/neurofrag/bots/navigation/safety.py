"""Looking ahead along a bot's own motion, so that it neither runs nor is thrown into lava, a void or a trap."""

from neurofrag.arena.assembly import HURT, PAD, TELEPORTER
from neurofrag.arena.casting import NOTHING, contents_at
from neurofrag.arena.geometry import LAVA, LIQUID, SLIME
from neurofrag.bots.navigation.follow import Route
from neurofrag.bots.navigation.graph import Graph, locate
from neurofrag.bots.navigation.steering import Motion
from neurofrag.compiled import Vec3, clear, kernel, local, shared_kernel
from neurofrag.compiled.vectors import UP, ZERO, dot, flat, heading, length, unit, yaw_of
from neurofrag.game.collision import cast_body
from neurofrag.game.level import Level
from neurofrag.game.scene import KNOCKED_BACK, WAIST_DEEP, Player
from neurofrag.game.sliding import WALKABLE, clip_velocity
from neurofrag.game.triggers import touch_triggers
from neurofrag.game.view import View

_STEP_SECONDS = 0.1  # of a predicted flight
_MAX_STEPS = 40
_STOPPING_SECONDS = 0.11  # a runner that brakes after one more tick covers the distance of this time
_SKID_SECONDS = 0.06  # and one that brakes on landing
_STEP_DOWN = 24.0
_SAME_FLOOR = 48.0
_FAST = 400.0  # a bot that is faster than this can reach danger from a waypoint that is not risky
_AIR_CHECK_MS = 150
_SWERVES = (0.0, 40.0, -40.0, 80.0, -80.0)  # degrees
_TURNS_IN_AIR = (0.0, 45.0, -45.0, 90.0, -90.0, 135.0, -135.0, 180.0)


@kernel
def _liquid_at(level: Level, origin: Vec3) -> int:
    return contents_at(level.geometry, origin + UP * (level.rules.physics.mins.z + 1.0), LIQUID)


@kernel
def _has_floor(level: Level, view: View, origin: Vec3) -> bool:
    """Return whether there is harmless ground within a step below an origin."""
    ground = cast_body(level, view.movers, view.me, origin, origin - UP * (2.0 * _STEP_DOWN))
    feet = origin - UP * (2.0 * _STEP_DOWN * ground.fraction)
    return (ground.stuck or ground.normal.z >= WALKABLE) and not _liquid_at(level, feet) & (LAVA | SLIME)


@kernel
def _slid_to(level: Level, view: View, origin: Vec3, motion: Vec3) -> Vec3:
    """Return where a body gets to by a level motion, a step above the ground and along any wall."""
    start = origin + UP * (0.75 * _STEP_DOWN)
    hit = cast_body(level, view.movers, view.me, start, start + motion)
    along_wall = flat(clip_velocity(motion, hit.normal)) * (1.0 - hit.fraction)
    return start + motion * hit.fraction + along_wall


@kernel
def _lands_safely(level: Level, graph: Graph, view: View, origin: Vec3, velocity: Vec3, steering: Vec3) -> bool:
    """Return whether a flight that holds this steering ends in water, on a pad, or on ground where it can stop."""
    physics = level.rules.physics
    body = local(Player)
    clear(body)
    body.top = view.me.top
    for _ in range(_MAX_STEPS):
        if dot(velocity, steering) < physics.speed:
            velocity += steering * (physics.air_acceleration * physics.speed * _STEP_SECONDS)
        fall = UP * (level.gravity * _STEP_SECONDS)
        motion = (velocity - fall * 0.5) * _STEP_SECONDS
        hit = cast_body(level, view.movers, view.me, origin, origin + motion)
        origin += motion * hit.fraction
        velocity = clip_velocity(velocity - fall, hit.normal)
        body.origin = origin
        touched = touch_triggers(level, body, view.time)
        liquid = _liquid_at(level, origin)
        if touched >> HURT & 1 or liquid & (LAVA | SLIME) or origin.z < level.geometry.mins.z:
            return False
        if touched & (1 << PAD | 1 << TELEPORTER) or liquid or hit.stuck:
            return True
        if hit.normal.z >= WALKABLE:
            near = locate(graph, origin)
            if (
                near < 0
                or graph.waypoints[near].trapped
                or abs(graph.waypoints[near].origin.z - origin.z) > _SAME_FLOOR
            ):
                return False
            skid = _slid_to(level, view, origin, flat(velocity) * _SKID_SECONDS)
            return not graph.waypoints[near].wary or _has_floor(level, view, skid)
    return False


@kernel
def _can_stop_after(level: Level, graph: Graph, view: View, wish: Vec3) -> bool:
    """Return whether a bot on the ground, after one tick with this wish, could still stop or drop safely."""
    me = view.me
    physics = level.rules.physics
    velocity = flat(me.velocity)
    seconds = _STOPPING_SECONDS
    if me.flags & KNOCKED_BACK:
        seconds += me.timer_ms / 1000.0
    else:
        velocity = velocity * 0.7 + wish * (0.4 * physics.speed)
    end = _slid_to(level, view, me.origin, velocity * seconds)
    return _has_floor(level, view, end) or _lands_safely(level, graph, view, end, velocity * 0.5, ZERO)


@kernel
def _steer_on_ground(level: Level, graph: Graph, view: View, route: Route, motion: Motion) -> None:
    me = view.me
    speed = length(motion.wish)
    for swerve in _SWERVES:
        wish = heading(yaw_of(motion.wish) + swerve) * speed
        if _can_stop_after(level, graph, view, wish):
            motion.wish = wish
            return
    back = flat(route.footing - me.origin) * 10.0 - flat(me.velocity)
    motion.wish = unit(back)
    motion.jump = False


@kernel
def _plan_landing(level: Level, graph: Graph, view: View, route: Route, wish: Vec3) -> None:
    """If a flight with this wish would end badly, find a steering that would not, or failing that head back."""
    me = view.me
    held = route.rescue if route.is_rescuing else flat(wish)
    if _lands_safely(level, graph, view, me.origin, me.velocity, held):
        return
    back = yaw_of(route.footing - me.origin)
    for turn in _TURNS_IN_AIR:
        if _lands_safely(level, graph, view, me.origin, me.velocity, heading(back + turn)):
            route.rescue = heading(back + turn)
            route.is_rescuing = True
            return
    route.is_rescuing = route.edge < 0
    route.rescue = heading(back)
    if _lands_safely(level, graph, view, me.origin, me.velocity, ZERO):
        route.rescue = ZERO
        route.is_rescuing = True


@shared_kernel
def keep_footing(level: Level, graph: Graph, view: View, route: Route, motion: Motion) -> None:
    """Change a motion as little as is needed to stay alive. A planned flight is left alone until a hit spoils it."""
    me = view.me
    if not graph.has_dangers or me.water_level >= WAIST_DEEP:
        return
    is_risky = route.waypoint < 0 or graph.waypoints[route.waypoint].wary or length(flat(me.velocity)) > _FAST
    if me.ground != NOTHING and me.velocity.z < 100.0:
        route.is_rescuing = False
        route.is_thrown = False
        route.took_off_at_risk = is_risky
        if is_risky and route.edge < 0 and route.waypoint >= 0 and not me.liquid & (LAVA | SLIME):
            _steer_on_ground(level, graph, view, route, motion)
        return
    route.is_thrown |= me.hurt > 0
    is_unplanned = route.edge < 0 and (is_risky or route.took_off_at_risk)
    if (is_unplanned or route.is_thrown) and (me.hurt or view.time >= route.air_check_at):
        route.air_check_at = view.time + _AIR_CHECK_MS
        _plan_landing(level, graph, view, route, motion.wish)
    if route.is_rescuing:
        motion.wish = route.rescue
