"""Following a route. This part of every bot is written by hand."""

from neurofrag.arena.casting import FIRST_MOVER, NOTHING
from neurofrag.bots.navigation.graph import ARRIVED, UNREACHABLE, Edge, Graph, Role, Travel, locate, octant
from neurofrag.bots.navigation.search import Path, find_path
from neurofrag.bots.navigation.steering import Motion, at_the_edge, land_on, run_along
from neurofrag.compiled import Rng, Struct, Vec3, kernel
from neurofrag.compiled.rng import uniform
from neurofrag.compiled.vectors import UP, ZERO, dot, flat, heading, length, unit
from neurofrag.game.level import Level
from neurofrag.game.scene import Player
from neurofrag.game.triggers import within_reach
from neurofrag.game.view import View

NO_GOAL = -1
PURSUIT = -2  # the goal is `Route.place`, by way of `Route.path`
_LOOK_AHEAD = 7  # links
_STUCK_MS = 700
_PATIENCE_MS = 4000


class Route(Struct):
    goal: int
    place: Vec3
    path: Path
    progress: int  # along the path
    waypoint: int  # where the bot is, or -1
    footing: Vec3  # where it last stood
    # A jump, drop or flight that has been started and must be seen through.
    link: int
    link_until: int
    launched: bool
    # Going to press a button, which comes before the goal.
    errand: int  # the button, or -1
    pressed_until: int  # its gate can be trusted to be open
    patient: bool  # waiting for a door or a lift
    # Noticing that it is stuck, and getting free.
    anchor: Vec3
    anchor_time: int
    least_cost: float  # to the goal, so far
    least_cost_time: int
    escape: Vec3
    escape_until: int
    failures: int  # on the way to this goal
    # What to do this tick.
    motion: Motion
    ahead: Vec3  # a point further along, to look at


@kernel
def reset_route(route: Route, view: View) -> None:
    route.goal = NO_GOAL
    route.waypoint = -1
    route.link = -1
    route.escape_until = 0
    route.errand = -1
    route.pressed_until = 0
    route.anchor = route.footing = view.me.origin
    route.anchor_time = view.time


@kernel
def head_for(route: Route, goal: int, place: Vec3) -> None:
    if goal != route.goal:
        route.goal = goal
        route.failures = 0
        route.errand = -1
        route.least_cost = UNREACHABLE
    route.place = place


@kernel
def pursue(graph: Graph, route: Route, place: Vec3) -> None:
    """Head for any point, by A*."""
    end = locate(graph, place)
    head_for(route, PURSUIT, place)
    route.path.length = route.progress = 0
    if end >= 0 and route.waypoint >= 0:
        find_path(graph, route.waypoint, end, route.path)


@kernel
def _upcoming(graph: Graph, route: Route, waypoint: int, step: int) -> int:
    """The link to take from `waypoint`, which is `step` links ahead; -1 at the end of the route."""
    goal = route.goal if route.errand < 0 else graph.goal_count - len(graph.roles) + route.errand
    if goal == PURSUIT:
        return route.path.links[route.progress + step] if route.progress + step < route.path.length else -1
    number = graph.exits[goal * len(graph.waypoints) + waypoint] if goal >= 0 else ARRIVED
    return graph.waypoints[waypoint].first_link + number if number != ARRIVED else -1


@kernel
def _track_progress(graph: Graph, route: Route, origin: Vec3) -> None:
    """Move on to the nearest of the next few links of the path. Give the pursuit up if it is left or ended."""
    nearest = 96.0
    for step in range(route.progress, min(route.progress + 5, route.path.length)):
        link = graph.links[route.path.links[step]]
        for end in range(2):
            gap = length(graph.waypoints[link.target if end else link.source].origin - origin)
            if gap < nearest:
                nearest = gap
                route.progress = step + end
    if nearest == 96.0 or route.progress == route.path.length:
        route.goal = NO_GOAL


@kernel
def follow(level: Level, graph: Graph, view: View, route: Route, rng: Rng) -> None:
    """Set `route.motion` and `route.ahead`. Call once a tick."""
    me = view.me
    motion = route.motion
    supported = me.ground != NOTHING or me.water_level > 1
    motion.jump = route.patient = False
    if route.link >= 0 and (view.time > route.link_until or (route.launched and supported and me.velocity.z < 100.0)):
        route.link = -1
    if route.errand >= 0 and _has_left_rest(level, view, route.errand):
        route.errand = -1
        route.pressed_until = view.time + 5000
    if route.link < 0:
        route.waypoint = locate(graph, me.origin - _height_ridden(level, graph, view))
        if supported and route.waypoint >= 0:
            route.footing = graph.waypoints[route.waypoint].origin
        if route.goal == PURSUIT and supported:
            _track_progress(graph, route, me.origin)
        _find_the_way(level, graph, view, route, supported)
    if route.link >= 0 and graph.links[route.link].travel == Travel.RIDE:
        _ride(level, graph, view, route, graph.links[route.link])
    elif route.link >= 0:
        _traverse(level, graph, view, route, graph.links[route.link])
    _get_unstuck(graph, view, route, rng)


@kernel
def _find_the_way(level: Level, graph: Graph, view: View, route: Route, supported: bool) -> None:
    me = view.me
    motion = route.motion
    if route.waypoint < 0:  # thrown through the air, or somewhere that the survey never reached
        back = unit(flat(route.footing - me.origin))
        motion.wish, motion.jump = (back, me.water_level > 1) if supported else (ZERO, False)
        route.ahead = me.origin + (back * 128.0 if supported else flat(me.velocity))
        return
    if length(_height_ridden(level, graph, view)) > 18.0:
        _leave_lift(graph, view, route)
        return
    # Steer for the furthest waypoint of an open stretch, which smooths the grid's corners.
    at = route.waypoint
    steps = 0
    start_field = True
    target = route.ahead = graph.waypoints[at].origin
    while steps < _LOOK_AHEAD:
        index = _upcoming(graph, route, at, steps)
        if index < 0:
            if route.errand >= 0:
                button = view.movers.movers[route.errand]
                route.ahead = (button.mins + button.maxs) * 0.5
                target = route.ahead if steps == 0 else target
            elif route.goal != NO_GOAL:
                route.ahead = route.place
                target = route.place if steps == 0 and length(route.place - me.origin) < 96.0 else target
            break
        link = graph.links[index]
        here = graph.waypoints[at]
        if view.movers.count and _must_wait(level, graph, view, route, link, steps):
            target = here.origin if steps > 2 else _stand_back(level, view, graph.waypoints[link.target].lift)
            break
        if link.travel > Travel.SWIM:
            if steps == 0 and supported:
                route.link = index
                route.launched = False
                route.link_until = view.time + 700
            route.ahead = here.origin + link.direction * 96.0
            break
        if here.underwater and not graph.waypoints[link.target].underwater and steps == 0 and me.water_level > 1:
            motion.wish, motion.jump = link.direction, True  # only a swimmer who faces the bank can climb out
            route.ahead = me.origin + link.direction * 128.0
            return
        at = link.target
        start_field &= steps == 0 or (steps < 3 and here.ledges == 0 and (here.walkable == 255 or steps == 1))
        start_field &= steps == 0 or (link.travel == Travel.WALK and not route.failures)
        route.ahead = graph.waypoints[at].origin
        target = route.ahead if start_field else target
        steps += 1
    offset = target - me.origin
    if me.water_level > 1:
        motion.wish = unit(offset)
        motion.jump = offset.z > -4.0 and me.water_level == 2
    elif supported:
        motion.wish = run_along(me, unit(flat(offset))) if length(flat(offset)) > 4.0 else ZERO
    else:
        wary = graph.waypoints[route.waypoint].risky != 0
        motion.wish = land_on(level, me, target) if wary else unit(flat(offset))


@kernel
def _has_left_rest(level: Level, view: View, mover: int) -> bool:
    return length(view.movers.movers[mover].offset - level.mover_specs[mover].rest) > 1.0


@kernel
def _height_ridden(level: Level, graph: Graph, view: View) -> Vec3:
    """How far a lift has carried the bot, whose waypoints are where the lift rests."""
    mover = view.me.ground - FIRST_MOVER
    if mover < 0 or graph.roles[mover] != Role.LIFT:
        return ZERO
    return view.movers.movers[mover].offset - level.mover_specs[mover].rest


@kernel
def _must_wait(level: Level, graph: Graph, view: View, route: Route, link: Edge, steps: int) -> bool:
    """Deal with the movers on a link some steps ahead. Says whether it leads onto a lift that is not down."""
    if link.door >= 0:
        moving = length(view.movers.movers[link.door].offset - level.mover_specs[link.door].end) > 1.0
        opened = _has_left_rest(level, view, link.door)
        route.patient |= moving and opened
        if not opened and view.time > route.pressed_until and route.errand < 0:
            route.errand = link.button
    lift = graph.waypoints[link.target].lift
    if lift < 0 or view.me.ground == FIRST_MOVER + lift or not _has_left_rest(level, view, lift):
        return False
    route.patient = True
    return steps < 5


@kernel
def _leave_lift(graph: Graph, view: View, route: Route) -> None:
    """A lift has left with the bot on it, as planned or not. Ride it, by the way off that suits the goal best."""
    lift = view.me.ground - FIRST_MOVER
    best = UNREACHABLE * 2.0
    for index in range(max(0, route.waypoint - 2000), min(len(graph.waypoints), route.waypoint + 2000)):
        waypoint = graph.waypoints[index]
        for number in range(waypoint.first_link, waypoint.first_link + waypoint.link_count * (waypoint.lift == lift)):
            link = graph.links[number]
            cost = link.cost + graph.costs[link.target * graph.goal_count + max(route.goal, 0)]
            if link.travel == Travel.RIDE and cost < best:
                best = cost
                route.link = number
                route.launched = False
                route.link_until = view.time + 1200


@kernel
def _stand_back(level: Level, view: View, lift: int) -> Vec3:
    """A place to wait that is not under a lift."""
    machine = level.mover_specs[lift]
    origin = view.me.origin
    away = flat(origin - (machine.mins + machine.maxs) * 0.5)
    half = (machine.maxs - machine.mins) * 0.5
    return origin + unit(away) * 32.0 if abs(away.x) < half.x + 24.0 and abs(away.y) < half.y + 24.0 else origin


@kernel
def _ride(level: Level, graph: Graph, view: View, route: Route, link: Edge) -> None:
    me = view.me
    start = graph.waypoints[link.source]
    target = graph.waypoints[link.target].origin
    machine = level.mover_specs[start.lift]
    rise = machine.end.z - machine.rest.z
    up = me.origin.z > min(start.origin.z + rise - 2.0, target.z - 12.0)
    moving = _has_left_rest(level, view, start.lift)
    stand = start.origin if moving else (machine.mins + machine.maxs) * 0.5 + machine.rest  # its trigger may be small
    offset = flat((target if up else stand) - me.origin)
    route.motion.wish = run_along(me, unit(offset)) if up else (offset - flat(me.velocity) * 0.12) * (1.0 / 24.0)
    route.ahead = target + link.direction * 64.0
    route.patient = not up
    if moving and not up and me.ground == FIRST_MOVER + start.lift:
        route.link_until = view.time + 1200
    if up and length(offset) < 20.0:
        route.link = -1


@kernel
def _traverse(level: Level, graph: Graph, view: View, route: Route, link: Edge) -> None:
    me = view.me
    motion = route.motion
    start = graph.waypoints[link.source].origin
    target = graph.waypoints[link.target].origin
    airborne = me.ground == NOTHING and me.water_level < 2
    triggered = me.velocity.z > 100.0 or length(me.origin - start) > 128.0
    if not route.launched and (triggered or (airborne and link.travel < Travel.PAD)):
        route.launched = True
        route.link_until = view.time + 8000
    route.ahead = target + unit(flat(target - start)) * 64.0
    if not route.launched:
        along = max(0.0, dot(me.origin - start, link.direction))
        direction = unit(start + link.direction * (along + 40.0) - me.origin)
        motion.wish = direction if me.water_level > 1 else run_along(me, unit(flat(direction)))
        motion.jump = link.travel == Travel.HOP
        if link.travel == Travel.LEAP and at_the_edge(level, view.movers, me, link.direction):
            motion.jump = dot(me.velocity, link.direction) > 0.0
    elif link.travel == Travel.HOP:
        motion.wish = link.direction
    elif link.travel == Travel.TELEPORT or link.chained or (link.travel == Travel.PAD and me.velocity.z > 0.0):
        motion.wish = link.steering
    else:
        motion.wish = land_on(level, me, target)


@kernel
def _get_unstuck(graph: Graph, view: View, route: Route, rng: Rng) -> None:
    me = view.me
    motion = route.motion
    waiting = route.goal >= 0 and within_reach(me.origin, route.place)
    if length(me.origin - route.anchor) > 40.0 or waiting:
        route.anchor = me.origin
        route.anchor_time = view.time
    measurable = route.goal >= 0 and route.waypoint >= 0 and route.errand < 0 and not (waiting or route.patient)
    cost = graph.costs[route.waypoint * graph.goal_count + route.goal] if measurable else UNREACHABLE
    if cost < route.least_cost or not measurable:
        route.least_cost = cost
        route.least_cost_time = view.time
    circling = view.time - route.least_cost_time > _PATIENCE_MS and route.link < 0
    if circling or view.time - route.anchor_time > (_PATIENCE_MS if route.patient else _STUCK_MS):
        route.least_cost = UNREACHABLE
        route.escape = keep_safe(graph, route, me, heading(360.0 * uniform(rng)))
        route.escape_until = view.time + 350
        route.anchor_time = view.time
        route.link = -1
        route.failures += 1
    if view.time < route.escape_until:
        motion.wish = route.escape + UP * (0.7 * (me.water_level > 1))
        motion.jump = route.waypoint < 0 or (route.failures & 1 == 0 and is_safe(graph, route))


@kernel
def leave_route(route: Route, now: int) -> None:
    """Going elsewhere for a while, or holding ground, is not being stuck."""
    route.link = -1
    route.anchor_time = now
    route.least_cost = UNREACHABLE


@kernel
def is_safe(graph: Graph, route: Route) -> bool:
    """Whether nothing deadly lies within a few steps."""
    return route.waypoint >= 0 and graph.waypoints[route.waypoint].risky == 0


@kernel
def keep_safe(graph: Graph, route: Route, me: Player, wish: Vec3) -> Vec3:
    """The wish, unless it or the bot's momentum leads into lava or a void."""
    if route.waypoint < 0:
        return wish
    waypoint = graph.waypoints[route.waypoint]
    drift = flat(me.velocity)
    if length(drift) > 120.0 and waypoint.risky >> octant(drift) & 1:
        return unit(drift) * -1.0
    if waypoint.risky >> octant(wish) & 1 or waypoint.deadly:
        return route.motion.wish
    return wish
