"""Finding waypoints and edges: a flood fill from the spawn points and items, in which each move is simulated."""

from enum import IntEnum

from neurofrag.arena.assembly import HURT, PAD, SWITCH, TELEPORTER
from neurofrag.arena.casting import FIRST_MOVER, NOTHING, WORLD
from neurofrag.arena.geometry import LADDER, LAVA, SLIME
from neurofrag.bots.navigation.graph import CELL, Graph, Role, Travel, cell_index, cell_of
from neurofrag.bots.navigation.steering import Motion, at_the_edge, press_keys, run_along, steer_in_flight
from neurofrag.compiled import Struct, Table, Vec3, clear, kernel
from neurofrag.compiled.vectors import UP, ZERO, dot, flat, heading, length, right_of, unit, yaw_of
from neurofrag.game.collision import cast_body
from neurofrag.game.command import Command, aim
from neurofrag.game.footing import measure_water
from neurofrag.game.level import Level
from neurofrag.game.movement import is_at_a_ladder, move, stand_at
from neurofrag.game.movers import place_mover
from neurofrag.game.scene import SUBMERGED, WAIST_DEEP, WATER_JUMP, Scene
from neurofrag.game.triggers import touch_triggers, within_reach

MAX_EXITS = 48  # edges from one waypoint
_TICK_MS = 50
_SAME_FLOOR = 22.0  # places in one cell that differ less than this in height share a waypoint
_MARGIN = 0.85  # the share of full effort that jumps and flights may rely on
_START_HEIGHT = 9.5  # the flood fill starts this far above each spawn point and item
_LAUNCH_SPEED = 150.0  # a trigger that changes the player's velocity by more than this has launched it
_LONGEST_STEP_DOWN = 46.0  # a walk that drops further than this is a fall
_LONGEST_LEAP_DOWN = 160.0  # a leap that lands lower than this is kept only if dropping would kill
_SECONDS_PER_DAMAGE = 0.15  # what a point of fall damage adds to an edge's cost
_APPROACHES = ((1.0, 0.0), (0.7, 12.0), (0.7, -12.0))  # a share of full speed, and a distance to the right
_DEATH_SECONDS = 10.0  # what each of those that kills adds to an edge's cost

# The longest that each kind of trial may take, in ticks.
_MAX_FLIGHT = 160
_MAX_WALK = 14
_MAX_RUN_UP = 8
_MAX_STEP_OFF = 16
_MAX_SWIM = 12
_MAX_BRAKING = 4

# A swimmer tries two directions more than the compass's eight.
_COMPASS_POINTS = 8
_SWIM_UP = 8
_SWIM_DOWN = 9


class _Outcome(IntEnum):
    """How a trial of one move ended."""

    ARRIVED = 0
    FELL = 1
    TRIGGERED = 2
    DIED = 3


class Survey(Struct):
    """A graph under construction, and the lone player whose moves are tried to find its edges."""

    graph: Graph  # with room to spare in its tables
    waypoint_count: int
    edge_count: int
    starts: Table[int]  # the waypoint that each spawn point leads to, or -1
    scene: Scene  # of one player
    command: Command
    motion: Motion
    # The trial in progress.
    ticks: int
    damage: int
    touched: int  # a bit for each kind of trigger
    launches: int  # how many pads and teleporters have launched the player
    item: int  # an item that it touched in flight, or -1
    rehearsed: int  # the edge that it follows as a bot would, or -1 while it looks for edges


@kernel
def explore(level: Level, survey: Survey) -> None:
    """Fill the graph. It stops growing when its tables are full."""
    survey.rehearsed = -1
    for index in range(len(level.spawns) + len(level.items)):  # by its items, a secret room gets a way out too
        item = index - len(level.spawns)
        if item >= 0 and level.items[item].hidden:
            continue
        origin = level.spawns[index].origin if item < 0 else level.items[item].origin
        _begin_trial(level, survey, origin + UP * _START_HEIGHT, ZERO)
        survey.scene.players[0].ground = NOTHING
        if _fly_until_settled(level, survey, ZERO) == _Outcome.ARRIVED:
            start = _waypoint_here(survey)
            if item < 0:
                survey.starts[index] = start
    index = 0
    while index < survey.waypoint_count:
        waypoint = survey.graph.waypoints[index]
        waypoint.first_edge = survey.edge_count
        if waypoint.underwater:
            for compass in range(_SWIM_DOWN + 1):
                _try_swimming(level, survey, index, compass)
            for compass in range(_COMPASS_POINTS):
                _try_climbing(level, survey, index, heading(45.0 * compass))
        else:
            for compass in range(_COMPASS_POINTS):
                _try_direction(level, survey, index, compass)
        if waypoint.lift >= 0:
            _try_riding(level, survey, index)
        index += 1


@kernel
def _begin_trial(level: Level, survey: Survey, origin: Vec3, velocity: Vec3) -> None:
    """Put the player at `origin` with this velocity, and clear the record of the last trial."""
    player = survey.scene.players[0]
    stand_at(level, player, origin, 0.0)
    measure_water(level, player)
    player.velocity = velocity
    player.ground = WORLD
    survey.ticks = 0
    survey.damage = 0
    survey.touched = 0
    survey.launches = 0
    survey.item = -1
    clear(survey.motion)


@kernel
def _tick(level: Level, survey: Survey, wish: Vec3, jump: bool) -> bool:
    """Move the player for one tick, and return whether it is still out of harm's way."""
    player = survey.scene.players[0]
    survey.motion.wish = wish
    survey.motion.jump = jump
    aim(survey.command, 0.0, yaw_of(wish))
    press_keys(survey.command, player, yaw_of(wish), survey.motion)
    survey.damage += move(level, survey.scene, player, survey.command, _TICK_MS)
    velocity = player.velocity
    touched = touch_triggers(level, player, 0) & ~(1 << SWITCH)
    if touched:
        if length(player.velocity - velocity) > _LAUNCH_SPEED:
            survey.launches += 1
        player.ground = NOTHING
    survey.touched |= touched
    survey.ticks += 1
    return not (touched >> HURT & 1 or player.liquid & (LAVA | SLIME) or player.origin.z < level.geometry.mins.z)


@kernel
def _is_settled(survey: Survey) -> bool:
    """Return whether the player is standing or swimming, and so is not in flight."""
    player = survey.scene.players[0]
    return player.ground != NOTHING or (player.water_level >= WAIST_DEEP and not player.flags & WATER_JUMP)


@kernel
def _wish_in_flight(level: Level, survey: Survey) -> Vec3:
    """Return how a bot would steer in the air on the edge that is being rehearsed."""
    player = survey.scene.players[0]
    edge = survey.graph.edges[survey.rehearsed]
    start = survey.graph.waypoints[edge.source].origin
    target = survey.graph.waypoints[edge.target].origin
    return steer_in_flight(level, player, edge, start, target)


@kernel
def _fly_until_settled(level: Level, survey: Survey, steering: Vec3) -> int:
    """Let the player fly, holding the wish `steering`, until it is on the ground or in water. Return the outcome."""
    player = survey.scene.players[0]
    while not _is_settled(survey):
        wish = steering if survey.rehearsed < 0 else _wish_in_flight(level, survey)
        if survey.ticks > _MAX_FLIGHT or not _tick(level, survey, wish, False):
            return _Outcome.DIED
        for index in range(len(level.items)):
            if player.ground == NOTHING and within_reach(player.origin, level.items[index].origin):
                survey.item = index
    return _Outcome.ARRIVED


@kernel
def _walk(level: Level, survey: Survey, start: Vec3, target: Vec3) -> int:
    """Walk to a point nearby and stop there, or as near as walls allow. Return the outcome."""
    _begin_trial(level, survey, start, ZERO)
    player = survey.scene.players[0]
    gap = 1e9
    while survey.ticks < _MAX_WALK:
        before = gap
        gap = length(flat(target - player.origin))
        stopped = gap < 3.0 or gap > before - 1.0
        if stopped and _is_settled(survey):
            return _Outcome.ARRIVED
        pace = 0.0 if stopped else min(gap * 20.0 + 30.0, 400.0)
        player.velocity = unit(flat(target - player.origin)) * pace + UP * min(player.velocity.z, 0.0)
        if not _tick(level, survey, ZERO, False):
            return _Outcome.DIED
        if survey.touched:
            return _Outcome.TRIGGERED
        if player.origin.z < start.z - _LONGEST_STEP_DOWN:
            break
    return _Outcome.ARRIVED if _is_settled(survey) else _Outcome.FELL


@kernel
def _run(level: Level, survey: Survey, start: Vec3, direction: Vec3, speed: float, travel: int, steering: Vec3) -> int:
    """Run in a direction until off the ground, jumping as the kind of travel asks, and fly. Return the outcome."""
    _begin_trial(level, survey, start, direction * speed)
    player = survey.scene.players[0]
    effort = _MARGIN if travel == Travel.LEAP else 1.0
    while player.ground != NOTHING or not (survey.touched or travel < Travel.PAD):
        jump = travel == Travel.HOP or (
            travel == Travel.LEAP and at_the_edge(level, survey.scene.movers, player, direction)
        )
        if survey.ticks > _MAX_RUN_UP:
            return _Outcome.FELL
        if not _tick(level, survey, run_along(player, direction) * effort, jump):
            return _Outcome.DIED
    end = _fly_until_settled(level, survey, steering)
    return _Outcome.TRIGGERED if end == _Outcome.ARRIVED and survey.touched and travel < Travel.PAD else end


@kernel
def _try_direction(level: Level, survey: Survey, index: int, compass: int) -> None:
    """Try each way of leaving a waypoint in one compass direction, and record the edges and the dangers found."""
    waypoint = survey.graph.waypoints[index]
    player = survey.scene.players[0]
    start = waypoint.origin
    axis = heading(45.0 * compass)
    bit = 1 << compass
    column = cell_of(start.x) + round(axis.x)
    row = cell_of(start.y) + round(axis.y)
    target = Vec3((column + 0.5) * CELL, (row + 0.5) * CELL, start.z)
    direction = unit(target - start)
    end = _walk(level, survey, start, target)
    if end == _Outcome.ARRIVED:
        reached = length(flat(target - player.origin)) < 12.0
        if reached:
            waypoint.walkable |= bit
        _add_edge(survey, index, Travel.WALK, unit(flat(player.origin - start)), ZERO)
        if not reached:
            _try_hopping(level, survey, index, direction)
            _try_climbing(level, survey, index, direction)
        return
    waypoint.ledges |= bit
    speed = level.rules.physics.speed
    if end == _Outcome.FELL:
        end = _run(level, survey, start, direction, speed, Travel.DROP, ZERO)
        if end == _Outcome.ARRIVED:  # safe at a run; is it from a standing start?
            end = _run(level, survey, start, direction, 0.0, Travel.DROP, ZERO)
        if end == _Outcome.ARRIVED:
            _add_edge(survey, index, Travel.DROP, direction, ZERO)
    if end == _Outcome.TRIGGERED:
        end = _try_trigger(level, survey, index, direction)
    if end == _Outcome.DIED:
        waypoint.deadly |= bit
    landed = _run(level, survey, start, direction, 0.0, Travel.LEAP, ZERO) == _Outcome.ARRIVED
    if landed and (player.origin.z > start.z - _LONGEST_LEAP_DOWN or end == _Outcome.DIED):
        _add_edge(survey, index, Travel.LEAP, direction, ZERO)


@kernel
def rehearse(level: Level, survey: Survey) -> None:
    """Try each drop, jump and pad as a bot may come to it, at a run or off its line, and charge for each death."""
    player = survey.scene.players[0]
    for number in range(survey.edge_count):
        edge = survey.graph.edges[number]
        if not (Travel.DROP <= edge.travel <= Travel.LEAP or edge.travel == Travel.PAD):
            continue
        survey.rehearsed = number
        for pace, aside in _APPROACHES:
            start = survey.graph.waypoints[edge.source].origin + right_of(edge.direction) * aside
            if cast_body(level, survey.scene.movers, player, start, start).stuck:
                start = survey.graph.waypoints[edge.source].origin
            speed = pace * level.rules.physics.speed
            survives = _run(level, survey, start, edge.direction, speed, edge.travel, ZERO) != _Outcome.DIED
            if not (survives and _can_stop(level, survey)):
                edge.cost += _DEATH_SECONDS


@kernel
def _can_stop(level: Level, survey: Survey) -> bool:
    """Brake after landing, and return whether the player is still out of harm's way, wherever it has slid to."""
    player = survey.scene.players[0]
    for _ in range(_MAX_BRAKING):
        if length(flat(player.velocity)) < 100.0:
            break
        if not _tick(level, survey, unit(flat(player.velocity)) * -1.0, False):
            return False
    return _fly_until_settled(level, survey, ZERO) != _Outcome.DIED


@kernel
def _try_hopping(level: Level, survey: Survey, index: int, direction: Vec3) -> None:
    """Try to jump onto or over what blocks the way."""
    start = survey.graph.waypoints[index].origin
    landed = _run(level, survey, start, direction, 0.0, Travel.HOP, direction) == _Outcome.ARRIVED
    gained = survey.scene.players[0].origin - start
    if landed and (gained.z > 8.0 or dot(gained, direction) > 3.0 * CELL):
        _add_edge(survey, index, Travel.HOP, direction, ZERO)


@kernel
def _try_climbing(level: Level, survey: Survey, index: int, direction: Vec3) -> None:
    """Try to go up a ladder that blocks the way, and to step off at its top."""
    if not level.geometry.contents & LADDER:
        return
    start = survey.graph.waypoints[index].origin
    player = survey.scene.players[0]
    _begin_trial(level, survey, start, ZERO)
    while survey.ticks < _MAX_FLIGHT:
        on_ladder = is_at_a_ladder(level, player, direction)
        has_risen = player.origin.z > start.z + 2.0 * _SAME_FLOOR
        if has_risen and not on_ladder:
            if (
                _fly_until_settled(level, survey, direction) == _Outcome.ARRIVED
                and player.origin.z > start.z + _SAME_FLOOR
            ):
                _add_edge(survey, index, Travel.CLIMB, direction, ZERO)
            return
        if (survey.ticks > _MAX_RUN_UP and not on_ladder) or not _tick(level, survey, direction, on_ladder):
            return


@kernel
def _try_trigger(level: Level, survey: Survey, index: int, direction: Vec3) -> int:
    """Try a teleporter, or a pad's flight without steering and then steering each way. Return the first outcome."""
    start = survey.graph.waypoints[index].origin
    unsteered = 0
    for compass in range(-1, _COMPASS_POINTS):  # -1 is without steering
        steering = heading(45.0 * compass) * _MARGIN if compass >= 0 else ZERO
        end = _run(level, survey, start, direction, 0.0, Travel.PAD, steering)
        if compass < 0:
            unsteered = end
        padded = survey.touched >> PAD & 1
        if end == _Outcome.ARRIVED:
            _add_edge(survey, index, Travel.PAD if padded else Travel.TELEPORT, direction, steering)
        if survey.touched >> TELEPORTER & 1 and not padded:
            break
    return unsteered


@kernel
def _try_riding(level: Level, survey: Survey, index: int) -> None:
    """Try going up from the middle of a lift, and walking off it each way."""
    waypoint = survey.graph.waypoints[index]
    player = survey.scene.players[0]
    spec = level.mover_specs[waypoint.lift]
    lift = waypoint.lift
    off_centre = waypoint.origin - (spec.mins + spec.maxs) * 0.5
    size = spec.maxs - spec.mins
    if abs(off_centre.x) > max(size.x / 2.0 - 36.0, 17.0) or abs(off_centre.y) > max(size.y / 2.0 - 36.0, 17.0):
        return
    place_mover(level, survey.scene.movers, lift, spec.end)
    for compass in range(_COMPASS_POINTS):
        direction = heading(45.0 * compass)
        alive = True
        _begin_trial(level, survey, waypoint.origin + spec.end - spec.rest, ZERO)
        player.ground = FIRST_MOVER + lift
        while alive and player.ground == FIRST_MOVER + lift and survey.ticks < _MAX_STEP_OFF:
            alive = _tick(level, survey, direction * 0.7, False)
        if (
            alive
            and _fly_until_settled(level, survey, direction) == _Outcome.ARRIVED
            and player.ground != FIRST_MOVER + lift
        ):
            survey.ticks += spec.travel_ms // _TICK_MS
            if player.origin.z > waypoint.origin.z + 18.0 and not survey.touched:
                _add_edge(survey, index, Travel.RIDE, direction, ZERO)
    place_mover(level, survey.scene.movers, lift, spec.rest)


@kernel
def _try_swimming(level: Level, survey: Survey, index: int, compass: int) -> None:
    """Try swimming from a waypoint in one direction: a compass direction, _SWIM_UP or _SWIM_DOWN."""
    start = survey.graph.waypoints[index].origin
    player = survey.scene.players[0]
    direction = heading(45.0 * compass)
    if compass >= _COMPASS_POINTS:
        direction = UP * (1.0 if compass == _SWIM_UP else -1.0)
    _begin_trial(level, survey, start, direction * 100.0)
    surfaced = player.water_level == WAIST_DEEP and compass < _COMPASS_POINTS  # bobbing lets a swimmer climb out
    while survey.ticks < _MAX_SWIM and length(player.origin - start) < 1.3 * CELL and not player.flags & WATER_JUMP:
        if not _tick(level, survey, direction, surfaced):
            return
        if survey.touched or (compass == _SWIM_UP and player.water_level < SUBMERGED):
            break
    if _fly_until_settled(level, survey, flat(direction)) == _Outcome.ARRIVED:
        _add_edge(survey, index, Travel.TELEPORT if survey.touched else Travel.SWIM, direction, ZERO)


@kernel
def _waypoint_here(survey: Survey) -> int:
    """Return the waypoint of the player's cell and floor, which is made if need be, or -1 if there is no room."""
    graph = survey.graph
    player = survey.scene.players[0]
    origin = player.origin
    column = cell_of(origin.x)
    row = cell_of(origin.y)
    index = graph.cells[cell_index(column, row)]
    while index >= 0:
        there = graph.waypoints[index].origin
        if abs(there.z - origin.z) <= _SAME_FLOOR and cell_of(there.x) == column and cell_of(there.y) == row:
            return index
        index = graph.waypoints[index].next_in_cell
    if survey.waypoint_count == len(graph.waypoints):
        return -1
    waypoint = graph.waypoints[survey.waypoint_count]
    waypoint.origin = origin
    waypoint.underwater = player.water_level >= WAIST_DEEP
    mover = player.ground - FIRST_MOVER
    waypoint.lift = mover if mover >= 0 and graph.roles[mover] == Role.LIFT else -1
    waypoint.next_in_cell = graph.cells[cell_index(column, row)]
    graph.cells[cell_index(column, row)] = survey.waypoint_count
    survey.waypoint_count += 1
    return survey.waypoint_count - 1


@kernel
def _add_edge(survey: Survey, source: int, travel: int, direction: Vec3, steering: Vec3) -> None:
    """Record the trial that has just ended as an edge, unless one as good already leads to the same waypoint."""
    graph = survey.graph
    target = _waypoint_here(survey)
    waypoint = graph.waypoints[source]
    if target < 0 or waypoint.edge_count == MAX_EXITS or survey.edge_count == len(graph.edges):
        return
    for known in range(waypoint.first_edge, survey.edge_count):
        if graph.edges[known].target == target and graph.edges[known].item >= survey.item:
            return
    if target == source and survey.item < 0:
        return
    edge = graph.edges[survey.edge_count]
    edge.source = source
    edge.target = target
    edge.travel = travel
    edge.item = survey.item
    edge.direction = direction
    edge.steering = steering
    edge.chained = survey.launches > 1
    edge.door = -1
    edge.button = -1
    edge.cost = survey.ticks * _TICK_MS / 1000.0 + _SECONDS_PER_DAMAGE * survey.damage
    waypoint.edge_count += 1
    survey.edge_count += 1
