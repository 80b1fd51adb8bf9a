"""The 60 inputs. Choosing the enemy and the item that they describe is the only hand-written decision."""

from neurofrag.arena.casting import cast_box
from neurofrag.arena.geometry import LAVA, SOLID, WATER
from neurofrag.bots.neuralbot.state import WEAPONS, WIDTH, Recall
from neurofrag.bots.rays import nearness
from neurofrag.compiled import Rng, Table, Vec3, kernel
from neurofrag.compiled.rng import uniform
from neurofrag.compiled.vectors import ZERO, clamp, facing, heading, length, pitch_of, wrap, yaw_of
from neurofrag.game.collision import cast_body, cast_level
from neurofrag.game.level import Level
from neurofrag.game.openarena import GRENADE, ROCKET
from neurofrag.game.scene import eye_of
from neurofrag.game.view import View

_ITEM_REFRESH = 0.4  # chance in each 100 ms


def _bins(prefix: str, *limits: int) -> list[str]:
    return [f"{prefix}.0", *(f"{prefix}.{sign}{limit}" for limit in limits for sign in "-+")]


INPUT_NAMES = [
    *("bias", "item.near", *_bins("item.yaw", 25, 90)),
    *(f"box.{side}" for side in ("ahead", "far_ahead", "left", "right", "half_left", "half_right")),
    *("wall.ahead", "crosshair.anyone", "crosshair.enemy", "wall.half_left", "wall.half_right"),
    *("below.lava", "below.wall", "below.water", "enemy.near", "enemy.jumped", "enemy.ducked"),
    *(*_bins("enemy.yaw", 4, 25, 90), *_bins("enemy.pitch", 5, 30, 90), "enemy.moving_left", "enemy.moving_right"),
    *("enemy.fired_grenade", "enemy.fired_rocket", "self.hurt", "self.fired", "unused", "self.hit", "self.killed"),
    *("health.low", "health.middling", "holding.hand_grenade", *(f"holding.{index + 1}" for index in range(10))),
]


@kernel
def read_inputs(level: Level, view: View, recall: Recall, rng: Rng, values: Table[float]) -> None:
    for index in range(WIDTH):
        values[index] = index == 0
    _read_item(level, view, recall, rng, values)
    _read_surroundings(level, view, values)
    _read_enemy(level, view, recall, values)
    me = view.me
    values[42] = view.percept.hurt > 0
    values[43] = me.fired
    values[45] = me.hits > recall.hits
    values[46] = me.score > recall.score
    values[47] = me.health <= 25
    values[48] = 25 < me.health <= 75
    for index in range(len(WEAPONS)):
        values[50 + index] = me.weapon == WEAPONS[index]
    recall.hits = me.hits
    recall.score = me.score


@kernel
def _mark_bin(values: Table[float], first: int, angle: float, centre: float, inner: float, outer: float) -> None:
    """One input for the centre, then a negative and a positive one for each ring out to 90 degrees."""
    size = abs(angle)
    ring = (size > centre) + (size > inner) + (size > outer)
    if size <= 90.0:
        values[first + (2 * ring - (angle < 0.0) if ring else 0)] = 1.0


@kernel
def _bearing_error(view: View, offset: Vec3) -> float:
    """Negative when the target is to the left."""
    return wrap(view.me.yaw - yaw_of(offset))


@kernel
def _read_item(level: Level, view: View, recall: Recall, rng: Rng, values: Table[float]) -> None:
    origin = view.me.origin
    refresh = uniform(rng) < _ITEM_REFRESH * level.rules.tick_ms / 100.0
    if recall.item >= 0 and abs(_bearing_error(view, level.items[recall.item].origin - origin)) > 90.0:
        recall.item = -1
    for index in range(view.percept.item_count):
        seen = view.percept.items[index]
        if seen.index == recall.item and not seen.there:
            recall.item = -1
        elif seen.there and refresh:
            distance = length(level.items[seen.index].origin - origin)
            if recall.item < 0 or distance < length(level.items[recall.item].origin - origin):
                recall.item = seen.index
    if recall.item >= 0:
        offset = level.items[recall.item].origin - origin
        values[1] = 50.0 / max(length(offset), 50.0)
        _mark_bin(values, 2, _bearing_error(view, offset), 4.0, 25.0, 90.0)


@kernel
def _body_nearness(level: Level, view: View, yaw: float, reach: float) -> float:
    """The body swept level, against walls and the players in sight."""
    me = view.me
    physics = level.rules.physics
    end = me.origin + heading(me.yaw + yaw) * reach
    size = physics.maxs - physics.mins
    free = cast_body(level, view.movers, me, me.origin, end).fraction
    for index in range(view.percept.player_count):
        other = view.percept.players[index].origin
        if length(other - me.origin) < reach + 64.0:
            free = min(free, cast_box(other - size, other + size, me.origin, end, 0).fraction)
    return 1.0 - free


@kernel
def _read_surroundings(level: Level, view: View, values: Table[float]) -> None:
    me = view.me
    far = _body_nearness(level, view, 0.0, 200.0)
    values[7] = max(0.0, 1.0 - (1.0 - far) * 200.0 / 60.0)
    values[8] = far
    for side in range(2):
        sign = 1.0 - 2.0 * side
        values[9 + side] = _body_nearness(level, view, 90.0 * sign, 60.0)
        values[11 + side] = _body_nearness(level, view, 30.0 * sign, 270.0)
        values[16 + side] = nearness(level, view.movers, me, 0.0, 30.0 * sign, 270.0)
    values[13] = nearness(level, view.movers, me, me.pitch, 0.0, 300.0)
    eye = eye_of(me)
    below = eye + facing(me.pitch + 30.0, me.yaw) * 300.0
    for index, contents in enumerate((LAVA, SOLID, WATER)):
        if level.geometry.contents & contents:
            values[18 + index] = 1.0 - cast_level(level, view.movers, eye, below, ZERO, contents).fraction


@kernel
def _read_enemy(level: Level, view: View, recall: Recall, values: Table[float]) -> None:
    me = view.me
    percept = view.percept
    physics = level.rules.physics
    eye = eye_of(me)
    nearest = -1
    distance = 1e9
    aimed_at = -1
    crosshair = eye + facing(me.pitch, me.yaw) * 8192.0
    for index in range(percept.player_count):
        origin = percept.players[index].origin
        under = cast_box(origin + physics.mins, origin + physics.maxs, eye, crosshair, 0).fraction < 1.0
        values[14] = max(values[14], under)
        if length(origin - me.origin) < distance:
            nearest = index
            distance = length(origin - me.origin)
            aimed_at = index if under else -1
    if nearest < 0:
        recall.enemy = -1
        return
    enemy = percept.players[nearest]
    yaw = _bearing_error(view, enemy.origin - eye)
    values[15] = aimed_at == nearest
    values[21] = 50.0 / max(distance, 50.0)
    values[22] = enemy.airborne and enemy.velocity.z > 150.0
    values[23] = enemy.crouched
    _mark_bin(values, 24, yaw, 1.0, 4.0, 25.0)
    _mark_bin(values, 31, me.pitch - pitch_of(enemy.origin - eye), 2.0, 5.0, 30.0)
    if enemy.id == recall.enemy:
        drift = (recall.enemy_yaw - yaw) / 20.0 * (100.0 / level.rules.tick_ms)
        values[38] = clamp(drift, 0.0, 1.0)
        values[39] = clamp(-drift, 0.0, 1.0)
    values[40] = enemy.fired and enemy.weapon == GRENADE
    values[41] = enemy.fired and enemy.weapon == ROCKET
    recall.enemy = enemy.id
    recall.enemy_yaw = yaw
