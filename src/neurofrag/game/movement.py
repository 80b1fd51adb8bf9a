"""Player movement as in Quake III: walking, jumping, crouching, falling, swimming and flying."""

import math

from neurofrag.arena.casting import MISS, NOTHING, Hit, contents_at
from neurofrag.arena.geometry import NO_FALL_DAMAGE, SLICK, SOLID
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.vectors import UP, ZERO, clamp, dot, facing, flat, heading, length, right_of, unit, with_z
from neurofrag.game.command import FULL_MOVE, MAX_PITCH, Command, to_degrees
from neurofrag.game.footing import measure_water, probe_ground
from neurofrag.game.level import Level
from neurofrag.game.rules import Powerup
from neurofrag.game.scene import (
    CROUCHED,
    JUMP_HELD,
    JUST_SPAWNED,
    KNOCKED_BACK,
    LANDING,
    TIMED,
    WATER_JUMP,
    Player,
    Scene,
    has_powerup,
)
from neurofrag.game.sliding import WALKABLE, PlayerMove, clip, probe, slide, slide_and_climb

HASTE_FACTOR = 1.3
_JUMP_THRESHOLD = 10
_SINKING_SPEED = 60.0
_FLIGHT_FRICTION = 3.0
_FLIGHT_ACCELERATION = 8.0


@kernel
def stand_at(level: Level, player: Player, origin: Vec3, yaw: float) -> None:
    """Put a player upright and at rest."""
    player.origin = origin
    player.velocity = ZERO
    player.pitch = 0.0
    player.yaw = yaw
    player.ground = NOTHING
    player.flags = 0
    player.timer_ms = 0
    player.water_level = 0
    player.eye = level.rules.physics.eye
    player.top = level.rules.physics.maxs.z
    player.footing.top = 0.0  # it may have been taken on another level


@kernel
def move(level: Level, scene: Scene, player: Player, command: Command, ms: int) -> int:
    """Run one command of a living player. Returns the damage that it is due for landing hard."""
    step = PlayerMove(level, scene, player, ms * 0.001)
    player.pitch, player.yaw = clamp(to_degrees(command.pitch), -MAX_PITCH, MAX_PITCH), to_degrees(command.yaw)
    if not command.fire:
        player.flags &= ~JUST_SPAWNED
    if command.up < _JUMP_THRESHOLD:
        player.flags &= ~JUMP_HELD
    height = player.origin.z
    fall_speed = player.velocity.z
    measure_water(level, player)
    _crouch(step, command.up < 0)
    ground, damage = _find_ground(step, height, fall_speed)
    if ms >= player.timer_ms > 0:
        player.flags &= ~TIMED
    player.timer_ms = max(0, player.timer_ms - ms)

    _propel(step, command, ground)

    damage += _find_ground(step, height, fall_speed)[1]
    measure_water(level, player)
    return damage


@kernel
def _crouch(step: PlayerMove, wanted: bool) -> None:
    player = step.player
    physics = step.level.rules.physics
    player.top = physics.maxs.z
    if wanted or (player.flags & CROUCHED and probe(step, player.origin, ZERO).stuck):
        player.flags |= CROUCHED
        player.top = physics.crouched_top
        player.eye = physics.crouched_eye
    else:
        player.flags &= ~CROUCHED
        player.eye = physics.eye


@kernel
def _find_ground(step: PlayerMove, height: float, fall_speed: float) -> tuple[Hit, int]:
    """Update what the player stands on. Gives the plane underfoot, even if too steep, and any fall damage."""
    player = step.player
    airborne = player.ground == NOTHING
    player.ground = NOTHING
    hit = probe_ground(step.level, step.scene, player)
    if player.velocity.z > 0.0 and dot(player.velocity, hit.normal) > 10.0:
        return MISS, 0
    if hit.normal.z < WALKABLE:
        return hit, 0
    player.ground = hit.entity
    if player.flags & WATER_JUMP:
        player.flags &= ~(WATER_JUMP | LANDING)
        player.timer_ms = 0
    if not airborne:
        return hit, 0
    if fall_speed < -200.0:
        player.flags |= LANDING
        player.timer_ms = 250
    severity = (fall_speed**2 + 2.0 * step.level.gravity * (height - player.origin.z)) / 10_000
    severity *= (2.0 if player.flags & CROUCHED else 1.0) / (1 << player.water_level)
    if player.water_level == 3 or hit.surface & NO_FALL_DAMAGE:
        return hit, 0
    return hit, 10 if severity > 60.0 else 5 if severity > 40.0 else 0


@kernel
def _propel(step: PlayerMove, command: Command, ground: Hit) -> None:
    player = step.player
    up = command.up
    if has_powerup(player, Powerup.FLIGHT, step.scene.time):
        _brake(step, ground, _FLIGHT_FRICTION)
        _accelerate(step, _wish_in_space(step, command), 1e9, _FLIGHT_ACCELERATION)
        slide_and_climb(step, ground.normal, False)
    elif player.flags & WATER_JUMP or _leap_from_water(step):
        slide_and_climb(step, ground.normal, True)
        player.velocity -= UP * (step.level.gravity * step.seconds)
        if player.velocity.z < 0.0:
            player.flags &= ~TIMED
            player.timer_ms = 0
    elif player.water_level > 1:
        _swim(step, command, ground)
    elif player.ground == NOTHING:
        _fall(step, command, ground)
    elif up < _JUMP_THRESHOLD or player.flags & JUST_SPAWNED:
        _walk(step, command, up, ground)
    elif player.flags & JUMP_HELD:
        _walk(step, command, 0, ground)
    else:
        player.flags |= JUMP_HELD
        player.ground = NOTHING
        player.velocity = with_z(player.velocity, step.level.rules.physics.jump_speed)
        _fall(step, command, MISS)


@kernel
def _top_speed(step: PlayerMove) -> float:
    speed = step.level.rules.physics.speed
    return int(speed * HASTE_FACTOR) if has_powerup(step.player, Powerup.HASTE, step.scene.time) else speed


@kernel
def _input_scale(step: PlayerMove, forward: int, right: int, up: int) -> float:
    """Speed for each unit of input, such that diagonals are no faster."""
    largest = max(abs(forward), max(abs(right), abs(up)))
    total = math.sqrt(forward * forward + right * right + up * up)
    return _top_speed(step) * largest / (FULL_MOVE * total) if largest else 0.0


@kernel
def _has_grip(player: Player, ground: Hit) -> bool:
    return not (ground.surface & SLICK or player.flags & KNOCKED_BACK)


@kernel
def _brake(step: PlayerMove, ground: Hit, drag: float) -> None:
    player = step.player
    physics = step.level.rules.physics
    walking = player.ground != NOTHING
    speed = length(flat(player.velocity) if walking else player.velocity)
    if speed < 1.0:
        player.velocity = UP * player.velocity.z
        return
    loss = speed * (player.water_level + drag)
    if walking and player.water_level <= 1 and _has_grip(player, ground):
        loss += max(speed, physics.stop_speed) * physics.friction
    player.velocity *= max(0.0, 1.0 - loss * step.seconds / speed)


@kernel
def _accelerate(step: PlayerMove, wish: Vec3, cap: float, rate: float) -> None:
    """Only the speed along the wish is capped, which is what allows strafe-jumping."""
    direction = unit(wish)
    speed = min(length(wish), cap)
    shortfall = speed - dot(step.player.velocity, direction)
    if shortfall > 0.0:
        step.player.velocity += direction * min(shortfall, rate * step.seconds * speed)


@kernel
def _walk(step: PlayerMove, command: Command, up: int, ground: Hit) -> None:
    player = step.player
    physics = step.level.rules.physics
    _brake(step, ground, 0.0)
    ahead = heading(player.yaw)
    forward = unit(clip(ahead * math.cos(math.radians(player.pitch)), ground.normal))
    wish = forward * command.forward + unit(clip(right_of(ahead), ground.normal)) * command.right
    factor = 1.0 - (1.0 - physics.swim_factor) * player.water_level / 3.0 if player.water_level else 1e9
    if player.flags & CROUCHED:
        factor = min(factor, physics.crouch_factor)
    grip = _has_grip(player, ground)
    rate = physics.ground_acceleration if grip else physics.air_acceleration
    _accelerate(step, wish * _input_scale(step, command.forward, command.right, up), _top_speed(step) * factor, rate)
    if not grip:
        player.velocity -= UP * (step.level.gravity * step.seconds)
    _follow_ground(player, ground)
    if player.velocity.x != 0.0 or player.velocity.y != 0.0:
        slide_and_climb(step, ground.normal, False)


@kernel
def _follow_ground(player: Player, ground: Hit) -> None:
    """Lay the velocity onto the ground plane, at the same speed."""
    player.velocity = unit(clip(player.velocity, ground.normal)) * length(player.velocity)


@kernel
def _fall(step: PlayerMove, command: Command, ground: Hit) -> None:
    _brake(step, ground, 0.0)
    ahead = heading(step.player.yaw)
    wish = ahead * command.forward + right_of(ahead) * command.right
    wish *= _input_scale(step, command.forward, command.right, command.up)
    _accelerate(step, wish, 1e9, step.level.rules.physics.air_acceleration)
    step.player.velocity = clip(step.player.velocity, ground.normal)
    slide_and_climb(step, ground.normal, True)


@kernel
def _wish_in_space(step: PlayerMove, command: Command) -> Vec3:
    player = step.player
    wish = facing(player.pitch, player.yaw) * command.forward + right_of(heading(player.yaw)) * command.right
    return (wish + UP * command.up) * _input_scale(step, command.forward, command.right, command.up)


@kernel
def _swim(step: PlayerMove, command: Command, ground: Hit) -> None:
    player = step.player
    physics = step.level.rules.physics
    _brake(step, ground, 0.0)
    idle = command.forward == 0 and command.right == 0 and command.up == 0
    wish = UP * -_SINKING_SPEED if idle else _wish_in_space(step, command)
    _accelerate(step, wish, _top_speed(step) * physics.swim_factor, physics.water_acceleration)
    if dot(player.velocity, ground.normal) < 0.0:
        _follow_ground(player, ground)
    slide(step, ground.normal, False)


@kernel
def _leap_from_water(step: PlayerMove) -> bool:
    """Start the jump that takes a swimmer onto the bank ahead, if there is one."""
    player = step.player
    geometry = step.level.geometry
    if player.water_level != 2 or player.timer_ms:
        return False
    bank = player.origin + heading(player.yaw) * 30.0 + UP * 4.0
    if not contents_at(geometry, bank, SOLID) or contents_at(geometry, bank + UP * 16.0, -1):
        return False
    player.velocity = with_z(facing(player.pitch, player.yaw) * 200.0, 350.0)
    player.flags |= WATER_JUMP
    player.timer_ms = 2000
    return True
