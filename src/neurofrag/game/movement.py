"""Player movement as in Quake III: walking, jumping, crouching, falling, swimming and flying; and Quake II's ladders.

Each step names the routine of ioquake3's bg_pmove.c that it stands for. A *wish* is the velocity that the player's
input asks for.
"""

import math

from neurofrag.arena.casting import MISS, NOTHING, Hit, cast_brushes, contents_at
from neurofrag.arena.geometry import LADDER, NO_FALL_DAMAGE, SLICK, SOLID, WORLD_ROOT
from neurofrag.compiled import Vec3, kernel, shared_kernel
from neurofrag.compiled.vectors import UP, ZERO, clamp, dot, flat, length, right_of, unit, with_z
from neurofrag.game.collision import body_path, clearance_of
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
    SUBMERGED,
    TIMED,
    WAIST_DEEP,
    WATER_JUMP,
    Player,
    Scene,
    facing_of,
    has_powerup,
    heading_of,
    turn_to,
)
from neurofrag.game.sliding import WALKABLE, PlayerMove, cast_motion, clip_velocity, slide_move, step_slide_move

HASTE_FACTOR = 1.3
_JUMP_THRESHOLD = 10  # the least `Command.up` that jumps
_SINKING_SPEED = 60.0
_FLIGHT_FRICTION = 3.0
_FLIGHT_ACCELERATION = 8.0
_NO_CAP = 1e9  # a limit on speed that is never reached
_TAKEOFF_SPEED = 10.0  # a player that rises from a plane faster than this has left it

_LADDER_SPEED = 200.0
_LADDER_SIDE_SPEED = 25.0
_LADDER_PITCH = 15.0
_LADDER_REACH = 1.0
_LADDER_GRIP = 10.0  # the rate at which a climber takes up the speed that it asks for
_OFF_THE_LADDER = -1e9

# Landing faster than this sets the LANDING flag for a while.
_HARD_LANDING_SPEED = 200.0
_LANDING_MS = 250

# A fall's severity is the square of its speed, over 10,000.
_MEDIUM_FALL = 40.0
_MEDIUM_FALL_DAMAGE = 5
_FAR_FALL = 60.0
_FAR_FALL_DAMAGE = 10

# A swimmer jumps out if a point ahead of it is solid, and has clear space above it.
_BANK_AHEAD = 30.0
_BANK_HEIGHT = 4.0
_BANK_CLEARANCE = 16.0
_WATER_JUMP_FORWARD_SPEED = 200.0
_WATER_JUMP_UP_SPEED = 350.0
_WATER_JUMP_MS = 2000
_ANY_CONTENTS = -1


@kernel
def stand_at(level: Level, player: Player, origin: Vec3, yaw: float) -> None:
    """Put a player at `origin`, upright, at rest and facing `yaw`."""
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
    player.footing.top = 0.0  # invalidates the cache, which may be of another level


@shared_kernel
def move(level: Level, scene: Scene, player: Player, command: Command, ms: int) -> int:
    """Run one command of a living player, and return the damage that it is due for landing hard (PmoveSingle)."""
    pmove = PlayerMove(level, scene, player, ms * 0.001, player.origin, clearance_of(level, scene, player))
    _update_view(player, command)
    if not command.fire:
        player.flags &= ~JUST_SPAWNED
    if command.up < _JUMP_THRESHOLD:
        player.flags &= ~JUMP_HELD
    start_height = player.origin.z
    start_z_speed = player.velocity.z
    measure_water(level, player)
    _check_crouch(pmove, command.up < 0)
    ground, damage_before = _find_ground(pmove, start_height, start_z_speed)
    _run_timer(player, ms)

    _move_by_mode(pmove, command, ground)

    _, damage_after = _find_ground(pmove, start_height, start_z_speed)
    measure_water(level, player)
    return damage_before + damage_after


@kernel
def _update_view(player: Player, command: Command) -> None:
    """Turn the player to the command's view angles (PM_UpdateViewAngles)."""
    turn_to(player, clamp(to_degrees(command.pitch), -MAX_PITCH, MAX_PITCH), to_degrees(command.yaw))


@kernel
def _run_timer(player: Player, ms: int) -> None:
    """Count the player's timer down, and clear the TIMED flags when it runs out (PM_DropTimers)."""
    if 0 < player.timer_ms <= ms:
        player.flags &= ~TIMED
    player.timer_ms = max(0, player.timer_ms - ms)


@kernel
def _check_crouch(pmove: PlayerMove, wanted: bool) -> None:
    """Crouch if that is `wanted`, and otherwise stand up if there is room (PM_CheckDuck)."""
    player = pmove.player
    physics = pmove.level.rules.physics
    player.top = physics.maxs.z
    if wanted or (player.flags & CROUCHED and cast_motion(pmove, player.origin, ZERO).stuck):
        player.flags |= CROUCHED
        player.top = physics.crouched_top
        player.eye = physics.crouched_eye
    else:
        player.flags &= ~CROUCHED
        player.eye = physics.eye


@kernel
def _find_ground(pmove: PlayerMove, start_height: float, start_z_speed: float) -> tuple[Hit, int]:
    """Update what the player stands on (PM_GroundTrace).

    Return the plane underfoot, even if it is too steep to stand on, and the damage for landing on it. The other
    arguments are the player's height and vertical speed at the start of the move.
    """
    player = pmove.player
    airborne = player.ground == NOTHING
    player.ground = NOTHING
    hit = probe_ground(pmove)
    if player.velocity.z > 0.0 and dot(player.velocity, hit.normal) > _TAKEOFF_SPEED:
        return MISS, 0
    if hit.normal.z < WALKABLE:
        return hit, 0
    player.ground = hit.entity
    if player.flags & WATER_JUMP:
        player.flags &= ~(WATER_JUMP | LANDING)
        player.timer_ms = 0
    if not airborne:
        return hit, 0
    if start_z_speed < -_HARD_LANDING_SPEED:
        player.flags |= LANDING
        player.timer_ms = _LANDING_MS
    return hit, _fall_damage(pmove, hit, start_height, start_z_speed)


@kernel
def _fall_damage(pmove: PlayerMove, ground: Hit, start_height: float, start_z_speed: float) -> int:
    """Return the damage for landing on `ground`, from the speed at the moment of impact (PM_CrashLand)."""
    player = pmove.player
    if player.water_level == SUBMERGED or ground.surface & NO_FALL_DAMAGE:
        return 0
    severity = (start_z_speed**2 + 2.0 * pmove.level.gravity * (start_height - player.origin.z)) / 10_000
    if player.flags & CROUCHED:
        severity *= 2.0
    severity /= 1 << player.water_level  # each level of water halves it
    if severity > _FAR_FALL:
        return _FAR_FALL_DAMAGE
    if severity > _MEDIUM_FALL:
        return _MEDIUM_FALL_DAMAGE
    return 0


@kernel
def _move_by_mode(pmove: PlayerMove, command: Command, ground: Hit) -> None:
    """Fly, climb, swim, fall, walk or jump (the branches of PmoveSingle, with PM_CheckJump's tests)."""
    player = pmove.player
    if has_powerup(player, Powerup.FLIGHT, pmove.scene.time):
        _fly_move(pmove, command, ground)
    elif player.flags & WATER_JUMP or _check_water_jump(pmove):
        _water_jump_move(pmove, ground)
    elif _climbing_speed(pmove, command) != _OFF_THE_LADDER:
        _ladder_move(pmove, command, ground)
    elif player.water_level >= WAIST_DEEP:
        _water_move(pmove, command, ground)
    elif player.ground == NOTHING:
        _air_move(pmove, command, ground)
    elif command.up < _JUMP_THRESHOLD or player.flags & JUST_SPAWNED:
        _walk_move(pmove, command, command.up, ground)
    elif player.flags & JUMP_HELD:  # the key must be released between jumps, and until then does not slow the walk
        _walk_move(pmove, command, 0, ground)
    else:
        _jump(pmove)
        _air_move(pmove, command, MISS)


@kernel
def is_at_a_ladder(level: Level, player: Player, direction: Vec3) -> bool:
    """Return whether a player touches a ladder on this side. Only Quake II's maps have them."""
    if not level.geometry.contents & LADDER:
        return False
    start, end, half = body_path(level, player, player.origin, player.origin + direction * _LADDER_REACH)
    return cast_brushes(level.geometry, WORLD_ROOT, start, end, half, LADDER).fraction < 1.0


@kernel
def _climbing_speed(pmove: PlayerMove, command: Command) -> float:
    """Return the upward speed that a player asks for on a ladder, or _OFF_THE_LADDER.

    It climbs by jumping, or by moving forward while it looks up, and holds on to a ladder that it faces or moves into.
    """
    player = pmove.player
    if not pmove.level.geometry.contents & LADDER:
        return _OFF_THE_LADDER
    ahead = heading_of(player)
    wish = unit(ahead * command.forward + right_of(ahead) * command.right)
    if not (is_at_a_ladder(pmove.level, player, ahead) or is_at_a_ladder(pmove.level, player, wish)):
        return _OFF_THE_LADDER
    if command.up:
        return math.copysign(_LADDER_SPEED, command.up)
    if command.forward > 0 and abs(player.pitch) >= _LADDER_PITCH:
        return math.copysign(_LADDER_SPEED, -player.pitch)
    return 0.0 if player.ground == NOTHING and player.water_level < WAIST_DEEP else _OFF_THE_LADDER


@kernel
def _ladder_move(pmove: PlayerMove, command: Command, ground: Hit) -> None:
    """Move a player on a ladder, at Quake II's speeds and without gravity."""
    player = pmove.player
    ahead = heading_of(player)
    across = unit(ahead * command.forward + right_of(ahead) * command.right) * _LADDER_SIDE_SPEED
    wish = across + UP * _climbing_speed(pmove, command)
    player.velocity += (wish - player.velocity) * min(1.0, _LADDER_GRIP * pmove.seconds)
    step_slide_move(pmove, ground.normal, False)


@kernel
def _jump(pmove: PlayerMove) -> None:
    """Leave the ground at the speed of a jump (the end of PM_CheckJump)."""
    player = pmove.player
    player.flags |= JUMP_HELD
    player.ground = NOTHING
    player.velocity = with_z(player.velocity, pmove.level.rules.physics.jump_speed)


@kernel
def _fly_move(pmove: PlayerMove, command: Command, ground: Hit) -> None:
    """Move a player that has the flight powerup (PM_FlyMove)."""
    _apply_friction(pmove, ground, _FLIGHT_FRICTION)
    _accelerate(pmove, _wish_velocity_3d(pmove, command), _NO_CAP, _FLIGHT_ACCELERATION)
    step_slide_move(pmove, ground.normal, False)


@kernel
def _water_jump_move(pmove: PlayerMove, ground: Hit) -> None:
    """Carry on a jump out of water, which the player cannot steer until it starts to fall (PM_WaterJumpMove)."""
    player = pmove.player
    step_slide_move(pmove, ground.normal, True)
    player.velocity -= UP * (pmove.level.gravity * pmove.seconds)
    if player.velocity.z < 0.0:
        player.flags &= ~TIMED
        player.timer_ms = 0


@kernel
def _top_speed(pmove: PlayerMove) -> float:
    """Return the player's running speed, which haste raises."""
    speed = pmove.level.rules.physics.speed
    if has_powerup(pmove.player, Powerup.HASTE, pmove.scene.time):
        return int(speed * HASTE_FACTOR)
    return speed


@kernel
def _command_scale(pmove: PlayerMove, forward: int, right: int, up: int) -> float:
    """Return the speed for each unit of input, such that moving diagonally is no faster (PM_CmdScale)."""
    largest = max(abs(forward), max(abs(right), abs(up)))
    if largest == 0:
        return 0.0
    total = math.sqrt(forward * forward + right * right + up * up)
    return _top_speed(pmove) * largest / (FULL_MOVE * total)


@kernel
def _has_traction(player: Player, ground: Hit) -> bool:
    """Return whether the ground holds the player's feet, as it does not if it is slick or just after a knockback."""
    return not (ground.surface & SLICK or player.flags & KNOCKED_BACK)


@kernel
def _apply_friction(pmove: PlayerMove, ground: Hit, extra_friction: float) -> None:
    """Slow the player by the friction of the ground and of water, and by `extra_friction` (PM_Friction)."""
    player = pmove.player
    physics = pmove.level.rules.physics
    walking = player.ground != NOTHING
    speed = length(flat(player.velocity) if walking else player.velocity)
    if speed < 1.0:
        player.velocity = UP * player.velocity.z
        return
    loss = speed * (player.water_level + extra_friction)
    if walking and player.water_level < WAIST_DEEP and _has_traction(player, ground):
        loss += max(speed, physics.stop_speed) * physics.friction
    player.velocity *= max(0.0, 1.0 - loss * pmove.seconds / speed)


@kernel
def _accelerate(pmove: PlayerMove, wish: Vec3, cap: float, rate: float) -> None:
    """Accelerate toward the velocity `wish`, whose speed is limited to `cap` (PM_Accelerate).

    Only the part of the player's velocity that is along the wish is limited, which is what allows strafe-jumping.
    """
    direction = unit(wish)
    speed = min(length(wish), cap)
    shortfall = speed - dot(pmove.player.velocity, direction)
    if shortfall > 0.0:
        pmove.player.velocity += direction * min(shortfall, rate * pmove.seconds * speed)


@kernel
def _walk_move(pmove: PlayerMove, command: Command, up: int, ground: Hit) -> None:
    """Move a player that stands on the ground (PM_WalkMove). `up` takes the place of `command.up`."""
    player = pmove.player
    physics = pmove.level.rules.physics
    _apply_friction(pmove, ground, 0.0)
    ahead = heading_of(player)
    forward = unit(clip_velocity(flat(facing_of(player)), ground.normal))
    right = unit(clip_velocity(right_of(ahead), ground.normal))
    wish = forward * command.forward + right * command.right
    wish *= _command_scale(pmove, command.forward, command.right, up)
    factor = _NO_CAP  # the share of the top speed that wading or crouching allows
    if player.water_level:
        factor = 1.0 - (1.0 - physics.swim_factor) * player.water_level / 3.0
    if player.flags & CROUCHED:
        factor = min(factor, physics.crouch_factor)
    traction = _has_traction(player, ground)
    rate = physics.ground_acceleration if traction else physics.air_acceleration
    _accelerate(pmove, wish, _top_speed(pmove) * factor, rate)
    if not traction:
        player.velocity -= UP * (pmove.level.gravity * pmove.seconds)
    _follow_ground(player, ground)
    if player.velocity.x != 0.0 or player.velocity.y != 0.0:
        step_slide_move(pmove, ground.normal, False)


@kernel
def _follow_ground(player: Player, ground: Hit) -> None:
    """Turn the player's velocity to lie along the ground plane, at the same speed."""
    player.velocity = unit(clip_velocity(player.velocity, ground.normal)) * length(player.velocity)


@kernel
def _air_move(pmove: PlayerMove, command: Command, ground: Hit) -> None:
    """Move a player that is in the air, or on a slope too steep to stand on (PM_AirMove)."""
    _apply_friction(pmove, ground, 0.0)
    ahead = heading_of(pmove.player)
    wish = ahead * command.forward + right_of(ahead) * command.right
    wish *= _command_scale(pmove, command.forward, command.right, command.up)
    _accelerate(pmove, wish, _NO_CAP, pmove.level.rules.physics.air_acceleration)
    pmove.player.velocity = clip_velocity(pmove.player.velocity, ground.normal)
    step_slide_move(pmove, ground.normal, True)


@kernel
def _wish_velocity_3d(pmove: PlayerMove, command: Command) -> Vec3:
    """Return the wish of a player that swims or flies, for whom forward is wherever it looks."""
    player = pmove.player
    wish = facing_of(player) * command.forward + right_of(heading_of(player)) * command.right
    return (wish + UP * command.up) * _command_scale(pmove, command.forward, command.right, command.up)


@kernel
def _water_move(pmove: PlayerMove, command: Command, ground: Hit) -> None:
    """Move a player that is swimming, and that sinks if it gives no input (PM_WaterMove)."""
    player = pmove.player
    physics = pmove.level.rules.physics
    _apply_friction(pmove, ground, 0.0)
    idle = command.forward == 0 and command.right == 0 and command.up == 0
    wish = UP * -_SINKING_SPEED if idle else _wish_velocity_3d(pmove, command)
    _accelerate(pmove, wish, _top_speed(pmove) * physics.swim_factor, physics.water_acceleration)
    if dot(player.velocity, ground.normal) < 0.0:
        _follow_ground(player, ground)
    slide_move(pmove, ground.normal, False)


@kernel
def _check_water_jump(pmove: PlayerMove) -> bool:
    """Start the jump that takes a swimmer onto a bank ahead, and return whether there is one (PM_CheckWaterJump)."""
    player = pmove.player
    geometry = pmove.level.geometry
    if player.water_level != WAIST_DEEP or player.timer_ms:
        return False
    bank = player.origin + heading_of(player) * _BANK_AHEAD + UP * _BANK_HEIGHT
    if not contents_at(geometry, bank, SOLID) or contents_at(geometry, bank + UP * _BANK_CLEARANCE, _ANY_CONTENTS):
        return False
    player.velocity = with_z(facing_of(player) * _WATER_JUMP_FORWARD_SPEED, _WATER_JUMP_UP_SPEED)
    player.flags |= WATER_JUMP
    player.timer_ms = _WATER_JUMP_MS
    return True
