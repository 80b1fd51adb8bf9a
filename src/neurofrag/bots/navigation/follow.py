"""Following a route. In every bot this part is programmed, not evolved."""

from neurofrag.arena.casting import FIRST_MOVER, NOTHING
from neurofrag.bots.navigation.graph import (
    ALL_DIRECTIONS,
    ARRIVED,
    UNREACHABLE,
    Edge,
    Graph,
    Role,
    Travel,
    locate,
    octant,
    seconds_to,
)
from neurofrag.bots.navigation.search import Path, find_path
from neurofrag.bots.navigation.steering import Motion, at_the_edge, drift_from, land_on, run_along, steer_in_flight
from neurofrag.compiled import Rng, Struct, Vec3, kernel, shared_kernel
from neurofrag.compiled.rng import uniform
from neurofrag.compiled.vectors import UP, ZERO, dot, flat, heading, length, unit
from neurofrag.game.level import Level
from neurofrag.game.movement import is_at_a_ladder
from neurofrag.game.scene import WAIST_DEEP, Player
from neurofrag.game.triggers import within_reach
from neurofrag.game.view import View

NO_GOAL = -1
PURSUIT = -2  # the goal is `Route.place`, by way of `Route.path`
_LOOK_AHEAD = 7  # edges
_OFF_PATH = 96.0  # a bot this far from the next few edges of its path has left it
_LAUNCH_SPEED = 100.0  # a bot that rises faster than this has jumped, or has been thrown
_STEP_HEIGHT = 18.0  # a lift that has carried a bot further than this has left its floor
# A step that the survey could just climb may stop a bot that meets it elsewhere, so a bot that is held up there jumps.
_LOW_STEP = 12.0
_JUMP_HEIGHT = 44.0
_HELD_UP_SPEED = 60.0
# A hop that ends in a long fall waits until the bot runs along it, since steering in the air cannot undo more drift.
_LONG_FALL = 128.0
_HOP_DRIFT = 80.0
_LIFT_SEARCH = 2000  # a lift's waypoints are looked for among this many on each side of the bot's
_GATE_OPEN_MS = 5000  # a gate is trusted to be open for this long after its button is pressed

# An edge that must be seen through is given up after this long.
_RUN_UP_MS = 700
_FLIGHT_MS = 8000
_RIDE_MS = 1200  # since the lift last carried the bot

# A bot is stuck if it stays within _STUCK_RADIUS for _STUCK_MS, or for _PATIENCE_MS while it waits for a mover.
_STUCK_RADIUS = 40.0
_STUCK_MS = 700
_PATIENCE_MS = 4000
_TRAPPED_MS = 10_000
_ESCAPE_MS = 350  # it then runs in a random direction for this long


class Route(Struct):
    """One bot's progress toward its goal."""

    goal: int  # one of the graph's goals, NO_GOAL or PURSUIT
    place: Vec3  # where the goal is
    path: Path
    progress: int  # how many of the path's edges are behind it
    waypoint: int  # where the bot is, or -1
    footing: Vec3  # where it last stood
    # A jump, drop or flight that has been started and must be seen through.
    edge: int  # its edge, or -1
    edge_until: int  # when it is given up
    launched: bool  # whether the bot has left the ground
    # Going to press a button, which comes before the goal.
    errand: int  # the button, or -1
    pressed_until: int  # until then, the button's gate is trusted to be open
    waiting: bool  # whether it is waiting for a door or a lift
    is_at_a_step: bool  # whether one that it must jump is holding it up
    # Noticing that it is stuck, and getting free.
    anchor: Vec3  # where it was at `anchor_time`, when it last got anywhere
    anchor_time: int
    least_cost: float  # the least cost to the goal so far
    least_cost_time: int
    escape: Vec3
    escape_until: int
    failures: int  # how often it got stuck on the way to this goal
    # Saving itself in the air: see `safety`.
    took_off_at_risk: bool
    is_thrown: bool  # it has been hit since it last stood
    is_rescuing: bool
    rescue: Vec3  # the wish to hold until it lands
    air_check_at: int
    free_at: int  # when it was last on the graph and in no trap
    # What to do this tick.
    motion: Motion
    ahead: Vec3  # a point further along, to look at


@kernel
def reset_route(route: Route, view: View) -> None:
    """Clear the route, as at the start of a life."""
    route.goal = NO_GOAL
    route.waypoint = -1
    route.edge = -1
    route.escape_until = 0
    route.errand = -1
    route.pressed_until = 0
    route.footing = view.me.origin
    route.anchor = view.me.origin
    route.anchor_time = view.time
    route.free_at = view.time
    route.is_rescuing = False
    route.is_thrown = False


@kernel
def head_for(route: Route, goal: int, place: Vec3) -> None:
    """Make `goal`, which is at `place`, the route's goal."""
    if goal != route.goal:
        route.goal = goal
        route.failures = 0
        route.errand = -1
        route.least_cost = UNREACHABLE
    route.place = place


@shared_kernel
def pursue(graph: Graph, route: Route, place: Vec3) -> None:
    """Head for any point, along a path that A* finds."""
    end = locate(graph, place)
    head_for(route, PURSUIT, place)
    route.path.length = 0
    route.progress = 0
    if end >= 0 and route.waypoint >= 0:
        find_path(graph, route.waypoint, end, route.path)


@kernel
def keep_pursuing(graph: Graph, route: Route, origin: Vec3, place: Vec3) -> bool:
    """Head for a point, by a new path only if it has moved far for its distance. Return whether there is a way."""
    if route.goal != PURSUIT or length(place - route.place) > 0.25 * length(place - origin):
        pursue(graph, route, place)
    return route.path.length > 0


@kernel
def _next_edge(graph: Graph, route: Route, waypoint: int, step: int) -> int:
    """Return the edge to take from `waypoint`, which is `step` edges ahead, or -1 at the end of the route."""
    first_mover_goal = graph.goal_count - len(graph.roles)
    goal = route.goal if route.errand < 0 else first_mover_goal + route.errand
    if goal == PURSUIT:
        return route.path.edges[route.progress + step] if route.progress + step < route.path.length else -1
    number = graph.exits[goal * len(graph.waypoints) + waypoint] if goal >= 0 else ARRIVED
    return graph.waypoints[waypoint].first_edge + number if number != ARRIVED else -1


@kernel
def _track_progress(graph: Graph, route: Route, origin: Vec3) -> None:
    """Move on to the nearest of the next few edges of the path. Give the pursuit up if it is left or ended."""
    nearest = _OFF_PATH
    for step in range(route.progress, min(route.progress + 5, route.path.length)):
        edge = graph.edges[route.path.edges[step]]
        for end in range(2):
            gap = length(graph.waypoints[edge.target if end else edge.source].origin - origin)
            if gap < nearest:
                nearest = gap
                route.progress = step + end
    if nearest == _OFF_PATH or route.progress == route.path.length:
        route.goal = NO_GOAL


@shared_kernel
def follow(level: Level, graph: Graph, view: View, route: Route, rng: Rng) -> None:
    """Set `route.motion` and `route.ahead` for this tick. Call this once a tick."""
    me = view.me
    motion = route.motion
    supported = me.ground != NOTHING or me.water_level >= WAIST_DEEP
    motion.jump = False
    route.waiting = False
    route.is_at_a_step = False
    landed = route.launched and supported and me.velocity.z < _LAUNCH_SPEED
    if route.edge >= 0 and (view.time > route.edge_until or landed):
        route.edge = -1
    if route.errand >= 0 and _has_left_rest(level, view, route.errand):
        route.errand = -1
        route.pressed_until = view.time + _GATE_OPEN_MS
    if route.edge < 0:
        route.waypoint = locate(graph, me.origin - _height_ridden(level, graph, view))
        if supported and route.waypoint >= 0:
            route.footing = graph.waypoints[route.waypoint].origin
        if route.goal == PURSUIT and supported:
            _track_progress(graph, route, me.origin)
        _steer_along_route(level, graph, view, route, supported)
    if route.edge >= 0 and graph.edges[route.edge].travel == Travel.RIDE:
        _ride(level, graph, view, route, graph.edges[route.edge])
    elif route.edge >= 0 and graph.edges[route.edge].travel == Travel.CLIMB:
        _climb(level, graph, view, route, graph.edges[route.edge])
    elif route.edge >= 0:
        _traverse(level, graph, view, route, graph.edges[route.edge])
    _get_unstuck(graph, view, route, rng)
    if not len(graph.edges) or (route.waypoint >= 0 and not graph.waypoints[route.waypoint].trapped):
        route.free_at = view.time


@kernel
def has_given_up(route: Route, now: int) -> bool:
    """Return whether the bot has been in a trap, or off the graph, for so long that it should end this life."""
    return now - route.free_at > _TRAPPED_MS


@kernel
def _steer_along_route(level: Level, graph: Graph, view: View, route: Route, supported: bool) -> None:
    """Steer toward the next waypoints, or begin an edge that must be seen through.

    The bot is `supported` if it is standing or swimming.
    """
    me = view.me
    motion = route.motion
    if route.waypoint < 0:  # thrown through the air, or somewhere that the survey never reached
        if supported:
            back = unit(flat(route.footing - me.origin))
            motion.wish = back
            motion.jump = me.water_level >= WAIST_DEEP
            route.ahead = me.origin + back * 128.0
        else:
            motion.wish = ZERO
            motion.jump = False
            route.ahead = me.origin + flat(me.velocity)
        return
    if length(_height_ridden(level, graph, view)) > _STEP_HEIGHT:
        _leave_lift(graph, view, route)
        return
    # Steer for the furthest waypoint of an open stretch, which smooths the grid's corners.
    at = route.waypoint
    steps = 0
    straight = True  # whether the way so far is open enough to be cut straight across
    target = graph.waypoints[at].origin
    setting_off = ZERO
    route.ahead = target
    while steps < _LOOK_AHEAD:
        index = _next_edge(graph, route, at, steps)
        if index < 0:
            if route.errand >= 0:
                button = view.movers.movers[route.errand]
                route.ahead = (button.mins + button.maxs) * 0.5
                if steps == 0:
                    target = route.ahead
            elif route.goal != NO_GOAL:
                route.ahead = route.place
                if steps == 0 and length(route.place - me.origin) < 96.0:
                    target = route.place
            break
        edge = graph.edges[index]
        end = graph.edge_ends[index]
        here = graph.waypoints[at]
        if view.movers.count and _must_wait(level, graph, view, route, edge, steps):
            target = here.origin if steps > 2 else _waiting_place(level, view, graph.waypoints[edge.target].lift)
            break
        if end.travel > Travel.SWIM:
            if steps == 0 and supported:
                route.edge = index
                route.launched = False
                route.edge_until = view.time + _RUN_UP_MS
            route.ahead = here.origin + edge.direction * 96.0
            break
        leaves_water = here.underwater and not graph.waypoints[end.target].underwater
        if leaves_water and steps == 0 and me.water_level >= WAIST_DEEP:
            motion.wish = edge.direction  # only a swimmer who faces the bank can climb out
            motion.jump = True
            route.ahead = me.origin + edge.direction * 128.0
            return
        at = end.target
        if steps == 0:
            setting_off = edge.direction
        elif straight:
            is_open = steps < 3 and here.ledges == 0 and (here.walkable == ALL_DIRECTIONS or steps == 1)
            straight &= is_open and end.travel == Travel.WALK and not route.failures
            straight &= dot(edge.direction, setting_off) > -0.5  # a hairpin goes round something, such as stairs
        route.ahead = graph.waypoints[at].origin
        if straight:
            target = route.ahead
        steps += 1
    offset = target - me.origin
    if me.water_level >= WAIST_DEEP:
        motion.wish = unit(offset)
        motion.jump = offset.z > -4.0 and me.water_level == WAIST_DEEP
    elif supported:
        motion.wish = run_along(me, unit(flat(offset))) if length(flat(offset)) > 4.0 else ZERO
        is_held_up = length(flat(me.velocity)) < _HELD_UP_SPEED and not route.waiting
        route.is_at_a_step = is_held_up and _LOW_STEP < offset.z < _JUMP_HEIGHT and is_safe(graph, route)
        motion.jump = route.is_at_a_step
    else:
        wary = graph.waypoints[route.waypoint].risky != 0
        motion.wish = land_on(level, me, target) if wary else unit(flat(offset))


@kernel
def _has_left_rest(level: Level, view: View, mover: int) -> bool:
    """Return whether a mover is away from its position of rest."""
    return length(view.movers.movers[mover].offset - level.mover_specs[mover].rest) > 1.0


@kernel
def _height_ridden(level: Level, graph: Graph, view: View) -> Vec3:
    """Return how far a lift has carried the bot. A lift's waypoints are where the lift rests."""
    mover = view.me.ground - FIRST_MOVER
    if mover < 0 or graph.roles[mover] != Role.LIFT:
        return ZERO
    return view.movers.movers[mover].offset - level.mover_specs[mover].rest


@kernel
def _must_wait(level: Level, graph: Graph, view: View, route: Route, edge: Edge, steps: int) -> bool:
    """Note the door or gate on an edge `steps` ahead. Return whether the edge leads onto a lift that is not down."""
    if edge.door >= 0:
        moving = length(view.movers.movers[edge.door].offset - level.mover_specs[edge.door].end) > 1.0
        opened = _has_left_rest(level, view, edge.door)
        route.waiting |= moving and opened
        if not opened and view.time > route.pressed_until and route.errand < 0:
            route.errand = edge.button
    lift = graph.waypoints[edge.target].lift
    if lift < 0 or view.me.ground == FIRST_MOVER + lift or not _has_left_rest(level, view, lift):
        return False
    route.waiting = True
    return steps < 5


@kernel
def _leave_lift(graph: Graph, view: View, route: Route) -> None:
    """Ride the lift that has left with the bot on it, as planned or not, by the way off that suits the goal best."""
    lift = view.me.ground - FIRST_MOVER
    best = UNREACHABLE * 2.0
    first = max(0, route.waypoint - _LIFT_SEARCH)
    last = min(len(graph.waypoints), route.waypoint + _LIFT_SEARCH)
    for index in range(first, last):
        waypoint = graph.waypoints[index]
        if waypoint.lift != lift:
            continue
        for number in range(waypoint.first_edge, waypoint.first_edge + waypoint.edge_count):
            edge = graph.edges[number]
            cost = edge.cost + seconds_to(graph, edge.target, max(route.goal, 0))
            if edge.travel == Travel.RIDE and cost < best:
                best = cost
                route.edge = number
                route.launched = False
                route.edge_until = view.time + _RIDE_MS


@kernel
def _waiting_place(level: Level, view: View, lift: int) -> Vec3:
    """Return a place near the bot where it can wait for a lift without being under it."""
    spec = level.mover_specs[lift]
    origin = view.me.origin
    away = flat(origin - (spec.mins + spec.maxs) * 0.5)
    half = (spec.maxs - spec.mins) * 0.5
    under = abs(away.x) < half.x + 24.0 and abs(away.y) < half.y + 24.0
    return origin + unit(away) * 32.0 if under else origin


@kernel
def _ride(level: Level, graph: Graph, view: View, route: Route, edge: Edge) -> None:
    """Steer along a lift's edge: stand on the lift until it is up, and then walk off."""
    me = view.me
    start = graph.waypoints[edge.source]
    target = graph.waypoints[edge.target].origin
    spec = level.mover_specs[start.lift]
    rise = spec.end.z - spec.rest.z
    up = me.origin.z > min(start.origin.z + rise - 2.0, target.z - 12.0)
    moving = _has_left_rest(level, view, start.lift)
    stand = start.origin if moving else (spec.mins + spec.maxs) * 0.5 + spec.rest  # its trigger may be small
    offset = flat((target if up else stand) - me.origin)
    route.motion.wish = run_along(me, unit(offset)) if up else (offset - flat(me.velocity) * 0.12) * (1.0 / 24.0)
    route.ahead = target + edge.direction * 64.0
    route.waiting = not up
    if moving and not up and me.ground == FIRST_MOVER + start.lift:
        route.edge_until = view.time + _RIDE_MS
    if up and length(offset) < 20.0:
        route.edge = -1


@kernel
def _climb(level: Level, graph: Graph, view: View, route: Route, edge: Edge) -> None:
    """Steer up a ladder, and off its top."""
    me = view.me
    start = graph.waypoints[edge.source].origin
    aside = flat(me.origin - start) - edge.direction * dot(me.origin - start, edge.direction)
    route.motion.wish = unit(edge.direction - aside * (1.0 / 32.0))
    route.motion.jump = is_at_a_ladder(level, me, route.motion.wish)
    route.ahead = me.origin + edge.direction * 128.0
    if route.motion.jump and not route.launched and me.velocity.z > _LAUNCH_SPEED and me.water_level < WAIST_DEEP:
        route.launched = True
        route.edge_until = view.time + _FLIGHT_MS


@kernel
def _traverse(level: Level, graph: Graph, view: View, route: Route, edge: Edge) -> None:
    """Steer along an edge that is a drop, a jump, a pad or a teleporter: first the run-up, and then the flight."""
    me = view.me
    motion = route.motion
    start = graph.waypoints[edge.source].origin
    target = graph.waypoints[edge.target].origin
    airborne = me.ground == NOTHING and me.water_level < WAIST_DEEP
    triggered = me.velocity.z > _LAUNCH_SPEED or length(me.origin - start) > 128.0
    if not route.launched and (triggered or (airborne and edge.travel < Travel.PAD)):
        route.launched = True
        route.edge_until = view.time + _FLIGHT_MS
    route.ahead = target + unit(flat(target - start)) * 64.0
    if not route.launched:
        along = max(0.0, dot(me.origin - start, edge.direction))
        direction = unit(start + edge.direction * (along + 40.0) - me.origin)
        motion.wish = direction if me.water_level >= WAIST_DEEP else run_along(me, unit(flat(direction)))
        drift = length(drift_from(me, edge.direction))
        motion.jump = edge.travel == Travel.HOP and (drift < _HOP_DRIFT or target.z > start.z - _LONG_FALL)
        if edge.travel == Travel.LEAP and at_the_edge(level, view.movers, me, edge.direction):
            motion.jump = dot(me.velocity, edge.direction) > 0.0
    else:
        motion.wish = steer_in_flight(level, me, edge, start, target)


@kernel
def _get_unstuck(graph: Graph, view: View, route: Route, rng: Rng) -> None:
    """Notice if the bot is not moving, or is getting no nearer to its goal, and run in a random direction."""
    me = view.me
    motion = route.motion
    waiting = route.goal >= 0 and within_reach(me.origin, route.place)
    if length(me.origin - route.anchor) > _STUCK_RADIUS or waiting:
        route.anchor = me.origin
        route.anchor_time = view.time
    measurable = route.goal >= 0 and route.waypoint >= 0 and route.errand < 0 and not (waiting or route.waiting)
    cost = seconds_to(graph, route.waypoint, route.goal) if measurable else UNREACHABLE
    if cost < route.least_cost or not measurable:
        route.least_cost = cost
        route.least_cost_time = view.time
    circling = view.time - route.least_cost_time > _PATIENCE_MS and route.edge < 0
    if circling or view.time - route.anchor_time > (_PATIENCE_MS if route.waiting else _STUCK_MS):
        route.least_cost = UNREACHABLE
        route.escape = keep_safe(graph, route, me, heading(360.0 * uniform(rng)))
        route.escape_until = view.time + _ESCAPE_MS
        route.anchor_time = view.time
        route.edge = -1
        route.failures += 1
    if view.time < route.escape_until:
        motion.wish = route.escape + UP * (0.7 if me.water_level >= WAIST_DEEP else 0.0)
        motion.jump = route.waypoint < 0 or (route.failures & 1 == 0 and is_safe(graph, route))


@kernel
def leave_route(route: Route, now: int) -> None:
    """Note that the bot is off its route on purpose in this tick, so that it does not count as stuck."""
    route.edge = -1
    route.anchor_time = now
    route.least_cost = UNREACHABLE


@kernel
def is_safe(graph: Graph, route: Route) -> bool:
    """Return whether the bot is on the graph, with nothing deadly within a few steps."""
    return route.waypoint >= 0 and graph.waypoints[route.waypoint].risky == 0


@kernel
def keep_safe(graph: Graph, route: Route, me: Player, wish: Vec3) -> Vec3:
    """Return the wish, or a safer one if it or the bot's momentum leads into lava or a void."""
    if route.waypoint < 0:
        return wish
    waypoint = graph.waypoints[route.waypoint]
    drift = flat(me.velocity)
    if length(drift) > 120.0 and waypoint.risky >> octant(drift) & 1:
        return unit(drift) * -1.0
    if waypoint.risky >> octant(wish) & 1 or waypoint.deadly:
        return route.motion.wish
    return wish
