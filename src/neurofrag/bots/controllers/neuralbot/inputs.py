"""The 60 inputs. Choosing the enemy and the item that they describe is the only hand-written decision."""

from neurofrag.arena.casting import cast_box
from neurofrag.arena.geometry import LAVA, SOLID, WATER
from neurofrag.bots.controllers.neuralbot.layout import WEAPONS, WIDTH
from neurofrag.bots.controllers.neuralbot.state import NeuralbotState
from neurofrag.bots.core.rays import nearness
from neurofrag.compiled import Table, Vec3, kernel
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
# The place of each input, or of the first of a group.
_ITEM_NEAR = INPUT_NAMES.index("item.near")
_ITEM_YAW = INPUT_NAMES.index("item.yaw.0")
_BOX_AHEAD = INPUT_NAMES.index("box.ahead")
_BOX_FAR_AHEAD = INPUT_NAMES.index("box.far_ahead")
_BOX_LEFT = INPUT_NAMES.index("box.left")
_BOX_HALF_LEFT = INPUT_NAMES.index("box.half_left")
_WALL_AHEAD = INPUT_NAMES.index("wall.ahead")
_CROSSHAIR_ANYONE = INPUT_NAMES.index("crosshair.anyone")
_CROSSHAIR_ENEMY = INPUT_NAMES.index("crosshair.enemy")
_WALL_HALF_LEFT = INPUT_NAMES.index("wall.half_left")
_BELOW_LAVA = INPUT_NAMES.index("below.lava")
_ENEMY_NEAR = INPUT_NAMES.index("enemy.near")
_ENEMY_JUMPED = INPUT_NAMES.index("enemy.jumped")
_ENEMY_DUCKED = INPUT_NAMES.index("enemy.ducked")
_ENEMY_YAW = INPUT_NAMES.index("enemy.yaw.0")
_ENEMY_PITCH = INPUT_NAMES.index("enemy.pitch.0")
_ENEMY_MOVING_LEFT = INPUT_NAMES.index("enemy.moving_left")
_ENEMY_MOVING_RIGHT = INPUT_NAMES.index("enemy.moving_right")
_ENEMY_FIRED_GRENADE = INPUT_NAMES.index("enemy.fired_grenade")
_ENEMY_FIRED_ROCKET = INPUT_NAMES.index("enemy.fired_rocket")
_SELF_HURT = INPUT_NAMES.index("self.hurt")
_SELF_FIRED = INPUT_NAMES.index("self.fired")
_SELF_HIT = INPUT_NAMES.index("self.hit")
_SELF_KILLED = INPUT_NAMES.index("self.killed")
_HEALTH_LOW = INPUT_NAMES.index("health.low")
_HEALTH_MIDDLING = INPUT_NAMES.index("health.middling")
_HOLDING = INPUT_NAMES.index("holding.1")


@kernel
def read_inputs(level: Level, view: View, state: NeuralbotState) -> None:
    """Write the inputs at the start of the state's values."""
    values = state.values
    for index in range(WIDTH):
        values[index] = index == 0
    _read_item(level, view, state, values)
    _read_surroundings(level, view, values)
    _read_enemy(level, view, state, values)
    me = view.me
    values[_SELF_HURT] = view.percept.hurt > 0
    values[_SELF_FIRED] = me.fired
    values[_SELF_HIT] = me.hits > state.hits
    values[_SELF_KILLED] = me.score > state.score
    values[_HEALTH_LOW] = me.health <= 25
    values[_HEALTH_MIDDLING] = 25 < me.health <= 75
    for index in range(len(WEAPONS)):
        values[_HOLDING + index] = me.weapon == WEAPONS[index]
    state.hits = me.hits
    state.score = me.score


@kernel
def _mark_bin(values: Table[float], first: int, angle: float, centre: float, inner: float, outer: float) -> None:
    """Set the input for an angle's bin. The centre comes first, then the two sides of each ring out to 90 degrees."""
    size = abs(angle)
    ring = (size > centre) + (size > inner) + (size > outer)
    if size <= 90.0:
        values[first + (2 * ring - (angle < 0.0) if ring else 0)] = 1.0


@kernel
def _bearing_error(view: View, offset: Vec3) -> float:
    """Return the degrees from the view to a target, negative when it is to the left."""
    return wrap(view.me.yaw - yaw_of(offset))


@kernel
def _read_item(level: Level, view: View, state: NeuralbotState, values: Table[float]) -> None:
    origin = view.me.origin
    refresh = uniform(state.rng) < _ITEM_REFRESH * level.rules.tick_ms / 100.0
    if state.item >= 0 and abs(_bearing_error(view, level.items[state.item].origin - origin)) > 90.0:
        state.item = -1
    for index in range(view.percept.item_count):
        seen = view.percept.items[index]
        if seen.index == state.item and not seen.there:
            state.item = -1
        elif seen.there and refresh:
            distance = length(level.items[seen.index].origin - origin)
            if state.item < 0 or distance < length(level.items[state.item].origin - origin):
                state.item = seen.index
    if state.item >= 0:
        offset = level.items[state.item].origin - origin
        values[_ITEM_NEAR] = 50.0 / max(length(offset), 50.0)
        _mark_bin(values, _ITEM_YAW, _bearing_error(view, offset), 4.0, 25.0, 90.0)


@kernel
def _body_nearness(level: Level, view: View, yaw: float, reach: float) -> float:
    """Sweep the body level against walls and the players in sight, and return 0 if clear, rising to 1."""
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
    values[_BOX_AHEAD] = max(0.0, 1.0 - (1.0 - far) * 200.0 / 60.0)
    values[_BOX_FAR_AHEAD] = far
    for side in range(2):
        sign = 1.0 - 2.0 * side
        values[_BOX_LEFT + side] = _body_nearness(level, view, 90.0 * sign, 60.0)
        values[_BOX_HALF_LEFT + side] = _body_nearness(level, view, 30.0 * sign, 270.0)
        values[_WALL_HALF_LEFT + side] = nearness(level, view.movers, me, 0.0, 30.0 * sign, 270.0)
    values[_WALL_AHEAD] = nearness(level, view.movers, me, me.pitch, 0.0, 300.0)
    eye = eye_of(me)
    below = eye + facing(me.pitch + 30.0, me.yaw) * 300.0
    for index, contents in enumerate((LAVA, SOLID, WATER)):
        if level.geometry.contents & contents:
            values[_BELOW_LAVA + index] = 1.0 - cast_level(level, view.movers, eye, below, ZERO, contents).fraction


@kernel
def _read_enemy(level: Level, view: View, state: NeuralbotState, values: Table[float]) -> None:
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
        values[_CROSSHAIR_ANYONE] = max(values[_CROSSHAIR_ANYONE], under)
        if length(origin - me.origin) < distance:
            nearest = index
            distance = length(origin - me.origin)
            aimed_at = index if under else -1
    if nearest < 0:
        state.enemy = -1
        return
    enemy = percept.players[nearest]
    yaw = _bearing_error(view, enemy.origin - eye)
    values[_CROSSHAIR_ENEMY] = aimed_at == nearest
    values[_ENEMY_NEAR] = 50.0 / max(distance, 50.0)
    values[_ENEMY_JUMPED] = enemy.airborne and enemy.velocity.z > 150.0
    values[_ENEMY_DUCKED] = enemy.crouched
    _mark_bin(values, _ENEMY_YAW, yaw, 1.0, 4.0, 25.0)
    _mark_bin(values, _ENEMY_PITCH, me.pitch - pitch_of(enemy.origin - eye), 2.0, 5.0, 30.0)
    if enemy.id == state.enemy:
        drift = (state.enemy_yaw - yaw) / 20.0 * (100.0 / level.rules.tick_ms)
        values[_ENEMY_MOVING_LEFT] = clamp(drift, 0.0, 1.0)
        values[_ENEMY_MOVING_RIGHT] = clamp(-drift, 0.0, 1.0)
    values[_ENEMY_FIRED_GRENADE] = enemy.fired and enemy.weapon == GRENADE
    values[_ENEMY_FIRED_ROCKET] = enemy.fired and enemy.weapon == ROCKET
    state.enemy = enemy.id
    state.enemy_yaw = yaw
