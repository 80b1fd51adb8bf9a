"""Filling a View from a Scene, through the limits. The simulator and the network client both use this."""

import math
from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS
from neurofrag.arena.casting import MISS, NOTHING, blocker, cluster_at, potentially_visible
from neurofrag.arena.geometry import SOLID
from neurofrag.compiled import F64, Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import UP, ZERO, dot, facing, flat, length, truncated, wrap, yaw_of
from neurofrag.game.collision import body_box, cast_movers
from neurofrag.game.level import Level
from neurofrag.game.limits import MAX_REACTION_MS, LimitParams
from neurofrag.game.rules import POWERUP_SLOTS, Gives, Powerup
from neurofrag.game.scene import CROUCHED, MAX_PLAYERS, Player, Scene, eye_of, has_powerup, is_loaded
from neurofrag.game.view import MAX_ITEMS_SEEN, MAX_MISSILES_SEEN, Percept, Sighting, View

_CHEST = 8.0  # above the origin
_ITEMS_SCANNED = 8  # each tick
_DROP_SIGHT = 730.0
_BACKLOG = MAX_REACTION_MS // 50 + 1


class _Shot(Struct):
    shooter: int
    distance: F64


class PerceptionState(Struct):
    """One player's eyes and ears between ticks."""

    limits: LimitParams
    ticks: int
    next_item: int
    # The brush that last hid each thing. It probably still does, which saves a search.
    hiding_player: Annotated[Table[int], 2 * MAX_PLAYERS]
    hiding_item: Annotated[Table[int], MAX_ITEMS]
    hiding_missile: Annotated[Table[int], 1]  # they come in streams, so one serves for all
    shots: Annotated[Table[_Shot], MAX_PLAYERS]  # within hearing, this tick
    backlog: Annotated[Table[Percept], _BACKLOG]  # on their way to the brain


@kernel
def reset_perception(perception: PerceptionState) -> None:
    perception.ticks = perception.next_item = 0
    perception.hiding_missile[0] = -1
    for index in range(len(perception.hiding_player)):
        perception.hiding_player[index] = -1
    for index in range(len(perception.hiding_item)):
        perception.hiding_item[index] = -1
    for index in range(_BACKLOG):
        _blank(perception.backlog[index], 0)


@kernel
def perceive(level: Level, scene: Scene, me: Player, perception: PerceptionState, view: View) -> None:
    """Call once a tick."""
    slots = min(-(-perception.limits.reaction_ms // level.rules.tick_ms) + 1, _BACKLOG)
    percept = perception.backlog[perception.ticks % slots]
    _blank(percept, scene.time)
    if me.alive:
        gaze = facing(me.pitch, me.yaw)
        edge = math.cos(math.radians(perception.limits.field_of_view / 2)) - 1e-9
        _sense_players(level, scene, me, perception, gaze, edge, percept)
        _see_missiles(level, scene, me, perception, gaze, edge, percept)
        _see_items(level, scene, me, perception, gaze, edge, percept)
        if scene.time % 200 < level.rules.tick_ms:
            _see_drops(level, scene, me, gaze, edge, percept)
        percept.hurt = me.hurt
        percept.hurt_has_bearing = me.hurt > 0 and length(flat(me.hurt_from)) > 0.01
        percept.hurt_yaw = yaw_of(me.hurt_from) if percept.hurt_has_bearing else 0.0
    perception.ticks += 1
    view.time = scene.time
    view.me = me
    view.max_turn = perception.limits.turn_rate * level.rules.tick_ms / 1000.0
    _copy(perception.backlog[perception.ticks % slots], view.percept)
    _copy_movers(scene, view)


@kernel
def fill_radar(scene: Scene, view: View) -> None:
    """NERO's rules grant everyone, at once and through walls. So one view serves all, given its `me`."""
    percept = view.percept
    view.time = scene.time
    view.has_flag = scene.has_flag
    view.flag = scene.flag
    percept.player_count = 0
    for index in range(scene.player_count):
        other = scene.players[index]
        if other.alive:
            _note(other, other.origin, _CHEST, scene.time, percept.players[percept.player_count])
            percept.player_count += 1
    _copy_movers(scene, view)


@kernel
def _copy_movers(scene: Scene, view: View) -> None:
    view.movers.count = scene.movers.count
    for index in range(scene.movers.count):
        view.movers.movers[index] = scene.movers.movers[index]


@kernel
def _blank(percept: Percept, time: int) -> None:
    percept.time = time
    percept.hurt = percept.dropped = percept.item_count = percept.missile_count = percept.player_count = 0
    percept.heard = percept.hurt_has_bearing = False
    percept.heard_yaw = percept.hurt_yaw = 0.0


@kernel
def _copy(source: Percept, to: Percept) -> None:
    """Only the parts in use."""
    to.time = source.time
    to.heard = source.heard
    to.heard_yaw = source.heard_yaw
    to.dropped = source.dropped
    to.dropped_at = source.dropped_at
    to.hurt = source.hurt
    to.hurt_has_bearing = source.hurt_has_bearing
    to.hurt_yaw = source.hurt_yaw
    to.item_count = source.item_count
    to.missile_count = source.missile_count
    to.player_count = source.player_count
    for index in range(source.item_count):
        to.items[index] = source.items[index]
    for index in range(source.missile_count):
        to.missiles[index] = source.missiles[index]
    for index in range(source.player_count):
        to.players[index] = source.players[index]


@kernel
def _in_cone(offset: Vec3, gaze: Vec3, edge: float) -> bool:
    along = dot(offset, gaze)
    return along * abs(along) >= edge * abs(edge) * dot(offset, offset)


@kernel
def _behind_mover(level: Level, scene: Scene, eye: Vec3, point: Vec3) -> bool:
    return scene.movers.count > 0 and cast_movers(level, scene.movers, eye, point, ZERO, SOLID, MISS).fraction < 1.0


@kernel
def _in_sight(level: Level, scene: Scene, eye: Vec3, point: Vec3, hiding: Table[int], slot: int) -> bool:
    hiding[slot] = blocker(level.geometry, eye, point, hiding[slot])
    return hiding[slot] < 0 and not _behind_mover(level, scene, eye, point)


@kernel
def _sense_players(
    level: Level, scene: Scene, me: Player, perception: PerceptionState, gaze: Vec3, edge: float, percept: Percept
) -> None:
    eye = eye_of(me)
    shots = 0
    for index in range(scene.player_count):
        other = scene.players[index]
        if index == me.id or not other.alive or other.unseen:
            continue
        origin = truncated(other.origin)
        noticeable = other.fired or not has_powerup(other, Powerup.INVISIBILITY, scene.time)
        if noticeable and _in_cone(origin - eye, gaze, edge):
            exposed = _exposed_part(level, scene, eye, origin, other, perception)
            if exposed:
                _note(other, origin, exposed, scene.time, percept.players[percept.player_count])
                percept.player_count += 1
                continue
        if other.fired and length(origin - eye) < perception.limits.hearing:
            perception.shots[shots].shooter = index
            perception.shots[shots].distance = length(origin - eye)
            shots += 1
    if shots:
        _hear(level, scene, eye, perception, shots, percept)


@kernel
def _hear(level: Level, scene: Scene, eye: Vec3, perception: PerceptionState, count: int, percept: Percept) -> None:
    """The nearest of these shots that a real server would have sent."""
    cluster = cluster_at(level.geometry, eye)
    shots = perception.shots
    grain = perception.limits.hearing_resolution
    for _ in range(count):
        nearest = 0
        for index in range(1, count):
            nearest = index if shots[index].distance < shots[nearest].distance else nearest
        other = scene.players[shots[nearest].shooter]
        shots[nearest].distance = math.inf
        origin, (centre, half) = truncated(other.origin), body_box(level, other)
        if potentially_visible(level.geometry, cluster, origin + centre, half):
            yaw = yaw_of(origin - eye)
            percept.heard = True
            percept.heard_yaw = wrap(math.floor(yaw / grain + 0.5) * grain) if grain else yaw
            return


@kernel
def _exposed_part(
    level: Level, scene: Scene, eye: Vec3, origin: Vec3, other: Player, perception: PerceptionState
) -> float:
    """The height of the chest if it is in sight, else of the head, else 0."""
    hid_chest = perception.hiding_player[2 * other.id]
    for part in range(2):
        height = other.eye if part else _CHEST
        slot = 2 * other.id + part
        if part and perception.hiding_player[slot - 1] != hid_chest:  # what newly hides the chest likely hides the head
            perception.hiding_player[slot] = perception.hiding_player[slot - 1]
        if _in_sight(level, scene, eye, origin + UP * height, perception.hiding_player, slot):
            return height
    return 0.0


@kernel
def _note(other: Player, origin: Vec3, exposed: float, time: int, sighting: Sighting) -> None:
    sighting.id = other.id
    sighting.origin = origin
    sighting.exposed = exposed
    sighting.velocity = truncated(other.velocity)
    sighting.pitch = int(other.pitch)
    sighting.yaw = int(other.yaw)
    sighting.team = other.team
    sighting.weapon = other.weapon
    sighting.fired = other.fired
    sighting.crouched = other.flags & CROUCHED != 0
    sighting.airborne = other.ground == NOTHING
    sighting.powerups = 0
    for powerup in range(POWERUP_SLOTS):
        sighting.powerups |= has_powerup(other, powerup, time) << powerup


@kernel
def _is_seen(level: Level, scene: Scene, eye: Vec3, gaze: Vec3, edge: float, point: Vec3) -> bool:
    clear = _in_cone(point - eye, gaze, edge) and blocker(level.geometry, eye, point, -1) < 0
    return clear and not _behind_mover(level, scene, eye, point)


@kernel
def _see_drops(level: Level, scene: Scene, me: Player, gaze: Vec3, edge: float, percept: Percept) -> None:
    nearest = _DROP_SIGHT
    for index in range(scene.drop_count):
        drop = scene.drops[index]
        kind = level.rules.item_kinds[drop.kind]
        distance = length(drop.origin - me.origin)
        if kind.gives == Gives.WEAPON and distance < nearest and not is_loaded(me, kind.which):  # noqa: SIM102
            if _is_seen(level, scene, eye_of(me), gaze, edge, drop.origin):
                percept.dropped = kind.which
                percept.dropped_at = drop.origin
                nearest = distance


@kernel
def _see_missiles(
    level: Level, scene: Scene, me: Player, perception: PerceptionState, gaze: Vec3, edge: float, percept: Percept
) -> None:
    eye = eye_of(me)
    for index in range(scene.missile_count):
        missile = scene.missiles[index]
        if percept.missile_count == MAX_MISSILES_SEEN:
            return
        in_cone = missile.owner != me.id and _in_cone(missile.origin - eye, gaze, edge)
        if in_cone and _in_sight(level, scene, eye, missile.origin, perception.hiding_missile, 0):
            seen = percept.missiles[percept.missile_count]
            seen.origin = missile.origin
            seen.velocity = missile.velocity
            seen.weapon = missile.weapon
            percept.missile_count += 1


@kernel
def _see_items(
    level: Level, scene: Scene, me: Player, perception: PerceptionState, gaze: Vec3, edge: float, percept: Percept
) -> None:
    eye = eye_of(me)
    for _ in range(min(_ITEMS_SCANNED, len(level.items))):
        index = perception.next_item
        perception.next_item = index + 1 if index + 1 < len(level.items) else 0
        origin = level.items[index].origin
        if _in_cone(origin - eye, gaze, edge) and _in_sight(level, scene, eye, origin, perception.hiding_item, index):
            seen = percept.items[percept.item_count]
            seen.index = index
            seen.there = scene.item_there[index]
            percept.item_count += 1
            if percept.item_count == MAX_ITEMS_SEEN:
                return
