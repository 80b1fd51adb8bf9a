"""Finding waypoints and links: a flood fill from the spawn points and items, by a player who really makes each move."""

from enum import IntEnum

from neurofrag.arena.assembly import HURT, PAD, SWITCH, TELEPORTER
from neurofrag.arena.casting import FIRST_MOVER, NOTHING, WORLD
from neurofrag.arena.geometry import LAVA, SLIME
from neurofrag.bots.navigation.graph import CELL, Graph, Role, Travel, cell_of, slot_of
from neurofrag.bots.navigation.steering import Motion, at_the_edge, press_keys, run_along
from neurofrag.compiled import Struct, Vec3, clear, kernel
from neurofrag.compiled.vectors import UP, ZERO, dot, flat, heading, length, unit, yaw_of
from neurofrag.game.command import Command, aim
from neurofrag.game.footing import measure_water
from neurofrag.game.level import Level
from neurofrag.game.movement import move, stand_at
from neurofrag.game.movers import place_mover
from neurofrag.game.scene import WATER_JUMP, Scene
from neurofrag.game.triggers import touch_triggers, within_reach

MAX_EXITS = 48  # links from one waypoint
_TICK_MS = 50
_MAX_FLIGHT = 160  # ticks
_SAME_FLOOR = 22.0
_MARGIN = 0.85  # share of full effort that jumps and flights may rely on


class _End(IntEnum):
    ARRIVED = 0
    FELL = 1
    TRIGGERED = 2
    DIED = 3


class Survey(Struct):
    graph: Graph  # with room to spare in its tables
    waypoint_count: int
    link_count: int
    scene: Scene  # of one player
    command: Command
    motion: Motion
    # The trial in progress.
    ticks: int
    damage: int
    touched: int  # a bit for each kind of trigger
    launches: int
    item: int


@kernel
def explore(level: Level, survey: Survey) -> None:
    """Fill the graph. It stops growing when its tables are full."""
    for index in range(len(level.spawns) + len(level.items)):  # by its items, a secret room gets a way out too
        item = index - len(level.spawns)
        _begin(level, survey, (level.spawns[index].origin if item < 0 else level.items[item].origin) + UP * 9.5, ZERO)
        survey.scene.players[0].ground = NOTHING
        if _glide(level, survey, ZERO) == _End.ARRIVED:
            _waypoint_here(survey)
    index = 0
    while index < survey.waypoint_count:
        waypoint = survey.graph.waypoints[index]
        waypoint.first_link = survey.link_count
        for compass in range(10 if waypoint.underwater else 8):
            if waypoint.underwater:
                _try_swimming(level, survey, index, compass)
            else:
                _try_direction(level, survey, index, compass)
        if waypoint.lift >= 0:
            _try_riding(level, survey, index)
        index += 1


@kernel
def _begin(level: Level, survey: Survey, origin: Vec3, velocity: Vec3) -> None:
    player = survey.scene.players[0]
    stand_at(level, player, origin, 0.0)
    measure_water(level, player)
    player.velocity = velocity
    player.ground = WORLD
    survey.ticks = survey.damage = survey.touched = survey.launches = 0
    survey.item = -1
    clear(survey.motion)


@kernel
def _tick(level: Level, survey: Survey, wish: Vec3, jump: bool) -> bool:
    """Says whether the player is still out of harm's way."""
    player = survey.scene.players[0]
    survey.motion.wish = wish
    survey.motion.jump = jump
    aim(survey.command, 0.0, yaw_of(wish))
    press_keys(survey.command, player, yaw_of(wish), survey.motion)
    survey.damage += move(level, survey.scene, player, survey.command, _TICK_MS)
    velocity = player.velocity
    touched = touch_triggers(level, player, 0) & ~(1 << SWITCH)
    if touched:
        survey.launches += length(player.velocity - velocity) > 150.0
        player.ground = NOTHING
    survey.touched |= touched
    survey.ticks += 1
    return not (touched >> HURT & 1 or player.liquid & (LAVA | SLIME) or player.origin.z < level.geometry.mins.z)


@kernel
def _is_settled(survey: Survey) -> bool:
    player = survey.scene.players[0]
    return player.ground != NOTHING or (player.water_level > 1 and not player.flags & WATER_JUMP)


@kernel
def _glide(level: Level, survey: Survey, steering: Vec3) -> int:
    """Fly until back on the ground or in water."""
    player = survey.scene.players[0]
    while not _is_settled(survey):
        if survey.ticks > _MAX_FLIGHT or not _tick(level, survey, steering, False):
            return _End.DIED
        for index in range(len(level.items)):
            if player.ground == NOTHING and within_reach(player.origin, level.items[index].origin):
                survey.item = index
    return _End.ARRIVED


@kernel
def _walk(level: Level, survey: Survey, start: Vec3, target: Vec3) -> int:
    """Go to a point nearby and stop there, or as near as walls allow."""
    _begin(level, survey, start, ZERO)
    player = survey.scene.players[0]
    gap = 1e9
    while survey.ticks < 14:
        before = gap
        gap = length(flat(target - player.origin))
        stopped = gap < 3.0 or gap > before - 1.0
        if stopped and _is_settled(survey):
            return _End.ARRIVED
        pace = 0.0 if stopped else min(gap * 20.0 + 30.0, 400.0)
        player.velocity = unit(flat(target - player.origin)) * pace + UP * min(player.velocity.z, 0.0)
        if not _tick(level, survey, ZERO, False):
            return _End.DIED
        if survey.touched:
            return _End.TRIGGERED
        if player.origin.z < start.z - 46.0:
            break
    return _End.ARRIVED if _is_settled(survey) else _End.FELL


@kernel
def _run(level: Level, survey: Survey, start: Vec3, direction: Vec3, speed: float, travel: int, steering: Vec3) -> int:
    """Run in a direction until off the ground, jumping as the kind of travel asks, and then fly."""
    _begin(level, survey, start, direction * speed)
    player = survey.scene.players[0]
    effort = _MARGIN if travel == Travel.LEAP else 1.0
    while player.ground != NOTHING or not (survey.touched or travel < Travel.PAD):
        jump = travel == Travel.HOP or (
            travel == Travel.LEAP and at_the_edge(level, survey.scene.movers, player, direction)
        )
        if survey.ticks > 8:
            return _End.FELL
        if not _tick(level, survey, run_along(player, direction) * effort, jump):
            return _End.DIED
    end = _glide(level, survey, steering)
    return _End.TRIGGERED if end == _End.ARRIVED and survey.touched and travel < Travel.PAD else end


@kernel
def _try_direction(level: Level, survey: Survey, index: int, compass: int) -> None:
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
    if end == _End.ARRIVED:
        reached = length(flat(target - player.origin)) < 12.0
        waypoint.walkable |= bit if reached else 0
        _link(survey, index, Travel.WALK, unit(flat(player.origin - start)), ZERO)
        if not reached:
            _try_hopping(level, survey, index, direction)
        return
    waypoint.ledges |= bit
    speed = level.rules.physics.speed
    if end == _End.FELL:
        end = _run(level, survey, start, direction, speed, Travel.DROP, ZERO)
        if end == _End.ARRIVED:  # safe at a run; is it from a standing start?
            end = _run(level, survey, start, direction, 0.0, Travel.DROP, ZERO)
        if end == _End.ARRIVED:
            _link(survey, index, Travel.DROP, direction, ZERO)
    if end == _End.TRIGGERED:
        end = _try_trigger(level, survey, index, direction)
    waypoint.deadly |= bit if end == _End.DIED else 0
    landed = _run(level, survey, start, direction, 0.0, Travel.LEAP, ZERO) == _End.ARRIVED
    if landed and (player.origin.z > start.z - 160.0 or end == _End.DIED):
        _link(survey, index, Travel.LEAP, direction, ZERO)


@kernel
def _try_hopping(level: Level, survey: Survey, index: int, direction: Vec3) -> None:
    """Jump onto or over what blocks the way."""
    start = survey.graph.waypoints[index].origin
    landed = _run(level, survey, start, direction, 0.0, Travel.HOP, direction) == _End.ARRIVED
    gained = survey.scene.players[0].origin - start
    if landed and (gained.z > 8.0 or dot(gained, direction) > 3.0 * CELL):
        _link(survey, index, Travel.HOP, direction, ZERO)


@kernel
def _try_trigger(level: Level, survey: Survey, index: int, direction: Vec3) -> int:
    """Go through a teleporter, or fly from a pad: left alone, and steering each way. Gives the first ending."""
    start = survey.graph.waypoints[index].origin
    plain = 0
    for compass in range(-1, 8):
        steering = heading(45.0 * compass) * _MARGIN if compass >= 0 else ZERO
        end = _run(level, survey, start, direction, 0.0, Travel.PAD, steering)
        plain = end if compass < 0 else plain
        padded = survey.touched >> PAD & 1
        if end == _End.ARRIVED:
            _link(survey, index, Travel.PAD if padded else Travel.TELEPORT, direction, steering)
        if survey.touched >> TELEPORTER & 1 and not padded:
            break
    return plain


@kernel
def _try_riding(level: Level, survey: Survey, index: int) -> None:
    """Go up from the middle of a lift, and walk off it each way."""
    waypoint = survey.graph.waypoints[index]
    player = survey.scene.players[0]
    machine = level.mover_specs[waypoint.lift]
    lift = waypoint.lift
    off_centre = waypoint.origin - (machine.mins + machine.maxs) * 0.5
    size = machine.maxs - machine.mins
    if abs(off_centre.x) > max(size.x / 2.0 - 36.0, 17.0) or abs(off_centre.y) > max(size.y / 2.0 - 36.0, 17.0):
        return
    place_mover(level, survey.scene.movers, lift, machine.end)
    for compass in range(8):
        direction = heading(45.0 * compass)
        alive = True
        _begin(level, survey, waypoint.origin + machine.end - machine.rest, ZERO)
        player.ground = FIRST_MOVER + lift
        while alive and player.ground == FIRST_MOVER + lift and survey.ticks < 16:
            alive = _tick(level, survey, direction * 0.7, False)
        if alive and _glide(level, survey, direction) == _End.ARRIVED and player.ground != FIRST_MOVER + lift:
            survey.ticks += machine.travel_ms // _TICK_MS
            if player.origin.z > waypoint.origin.z + 18.0 and not survey.touched:
                _link(survey, index, Travel.RIDE, direction, ZERO)
    place_mover(level, survey.scene.movers, lift, machine.rest)


@kernel
def _try_swimming(level: Level, survey: Survey, index: int, compass: int) -> None:
    """Compass directions 8 and 9 are up and down."""
    start = survey.graph.waypoints[index].origin
    player = survey.scene.players[0]
    direction = heading(45.0 * compass) if compass < 8 else UP * (17.0 - 2.0 * compass)
    _begin(level, survey, start, direction * 100.0)
    surfaced = player.water_level == 2 and compass < 8  # bobbing up is what lets a swimmer climb out
    while survey.ticks < 12 and length(player.origin - start) < 1.3 * CELL and not player.flags & WATER_JUMP:
        if not _tick(level, survey, direction, surfaced):
            return
        if survey.touched or (compass == 8 and player.water_level < 3):
            break
    if _glide(level, survey, flat(direction)) == _End.ARRIVED:
        _link(survey, index, Travel.TELEPORT if survey.touched else Travel.SWIM, direction, ZERO)


@kernel
def _waypoint_here(survey: Survey) -> int:
    """The waypoint of the player's cell and floor, made if need be; -1 if there is no room."""
    graph = survey.graph
    player = survey.scene.players[0]
    origin = player.origin
    column, row = cell_of(origin.x), cell_of(origin.y)
    index = graph.cells[slot_of(column, row)]
    while index >= 0:
        there = graph.waypoints[index].origin
        if abs(there.z - origin.z) <= _SAME_FLOOR and cell_of(there.x) == column and cell_of(there.y) == row:
            return index
        index = graph.waypoints[index].next_in_cell
    if survey.waypoint_count == len(graph.waypoints):
        return -1
    waypoint = graph.waypoints[survey.waypoint_count]
    waypoint.origin = origin
    waypoint.underwater = player.water_level > 1
    mover = player.ground - FIRST_MOVER
    waypoint.lift = mover if mover >= 0 and graph.roles[mover] == Role.LIFT else -1
    waypoint.next_in_cell = graph.cells[slot_of(column, row)]
    graph.cells[slot_of(column, row)] = survey.waypoint_count
    survey.waypoint_count += 1
    return survey.waypoint_count - 1


@kernel
def _link(survey: Survey, source: int, travel: int, direction: Vec3, steering: Vec3) -> None:
    """Record the trial that has just ended."""
    graph = survey.graph
    target = _waypoint_here(survey)
    waypoint = graph.waypoints[source]
    if target < 0 or waypoint.link_count == MAX_EXITS or survey.link_count == len(graph.links):
        return
    for known in range(waypoint.first_link, survey.link_count):
        if graph.links[known].target == target and graph.links[known].item >= survey.item:
            return
    if target == source and survey.item < 0:
        return
    link = graph.links[survey.link_count]
    link.source = source
    link.target = target
    link.travel = travel
    link.item = survey.item
    link.direction = direction
    link.steering = steering
    link.chained = survey.launches > 1
    link.door = link.button = -1
    link.cost = survey.ticks * _TICK_MS / 1000.0 + 0.15 * survey.damage
    waypoint.link_count += 1
    survey.link_count += 1
