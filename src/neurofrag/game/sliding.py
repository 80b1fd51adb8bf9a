"""Moving a player's box for one command: along the planes that it meets, and up stairs.

The `PM_*` names are those of the matching routines in ioquake3's bg_slidemove.c and bg_pmove.c.
"""

from typing import Annotated, NamedTuple

from neurofrag.arena.casting import Hit
from neurofrag.compiled import Struct, Table, Vec3, inlined_kernel, kernel, local
from neurofrag.compiled.vectors import UP, ZERO, cross, dot, flat, unit, with_z
from neurofrag.game.collision import cast_body, cast_others
from neurofrag.game.level import Level
from neurofrag.game.scene import Player, Scene

WALKABLE = 0.7  # the least z of a floor's normal
_OVERCLIP = 1.001  # clipping removes slightly too much, so that a player ends up moving away from a plane
_MAX_BUMPS = 4  # the most casts in one slide
_MAX_PLANES = 5
_SAME_PLANE = 0.99  # two normals whose dot product is above this count as one plane
_LEAVING_SPEED = 0.1  # the speed away from a plane at which it no longer matters


class PlayerMove(NamedTuple):
    """What every part of one player's move needs to know, like the game's `pmove_t`."""

    level: Level
    scene: Scene
    player: Player
    seconds: float
    start: Vec3  # the player's origin before the move
    clearance: float  # around that, which saves looking for other players


class _Planes(Struct):
    """Room on the stack for the normals of the planes that one slide has met."""

    normals: Annotated[Table[Vec3], _MAX_PLANES]


@kernel
def clip_velocity(velocity: Vec3, normal: Vec3) -> Vec3:
    """Return the velocity without its part along the normal, erring away from the plane (PM_ClipVelocity)."""
    along = dot(velocity, normal)
    return velocity - normal * (along * _OVERCLIP if along < 0.0 else along / _OVERCLIP)


@kernel
def cast_motion(pmove: PlayerMove, start: Vec3, motion: Vec3) -> Hit:
    """Cast the moving player's box from the origin `start`, by `motion`."""
    hit = cast_body(pmove.level, pmove.scene.movers, pmove.player, start, start + motion)
    return with_others(pmove, start, motion, hit)


@inlined_kernel
def with_others(pmove: PlayerMove, start: Vec3, motion: Vec3, hit: Hit) -> Hit:
    """Return the nearer of a cast's hit on the level, and its hit on another living player."""
    moved = start - pmove.start
    if (abs(moved.x) + abs(motion.x) < pmove.clearance) & (abs(moved.y) + abs(motion.y) < pmove.clearance):
        return hit
    return cast_others(pmove.level, pmove.scene, pmove.player, start, start + motion, hit)


@kernel
def _clip_to_planes(normals: Table[Vec3], count: int, velocity: Vec3, end_velocity: Vec3) -> tuple[Vec3, Vec3, bool]:
    """Turn both velocities to run along all the planes (the inner loops of PM_SlideMove).

    Return them, and whether the planes form a corner that stops the player dead.
    """
    first = 0
    while first < count and dot(velocity, normals[first]) >= _LEAVING_SPEED:
        first += 1
    if first == count:
        return velocity, end_velocity, False
    along = clip_velocity(velocity, normals[first])
    end_along = clip_velocity(end_velocity, normals[first])
    for second in range(count):
        if second == first or dot(along, normals[second]) >= _LEAVING_SPEED:
            continue
        along = clip_velocity(along, normals[second])
        end_along = clip_velocity(end_along, normals[second])
        if dot(along, normals[first]) < 0.0:
            crease = unit(cross(normals[first], normals[second]))
            along = crease * dot(crease, velocity)
            end_along = crease * dot(crease, end_velocity)
            for third in range(count):
                if third != first and third != second and dot(along, normals[third]) < _LEAVING_SPEED:
                    return ZERO, ZERO, True
    return along, end_along, False


@kernel
def _has_plane(normals: Table[Vec3], count: int, normal: Vec3) -> bool:
    """Return whether `normal` is, within rounding, one of the first `count` normals."""
    for index in range(count):
        if dot(normal, normals[index]) > _SAME_PLANE:
            return True
    return False


@kernel
def slide_move(pmove: PlayerMove, ground: Vec3, with_gravity: bool) -> bool:
    """Move the player along whatever it meets, and return whether anything was in the way (PM_SlideMove).

    `ground` is the normal of the plane underfoot, or zero.
    """
    player = pmove.player
    normals = local(_Planes).normals
    count = 0
    velocity = player.velocity  # the mean over the move
    end_velocity = player.velocity  # at its end, when gravity has acted
    if with_gravity:
        end_velocity -= UP * (pmove.level.gravity * pmove.seconds)
        velocity = clip_velocity((velocity + end_velocity) * 0.5, ground)
    unclipped = end_velocity
    if dot(ground, ground) > 0.0:
        normals[0] = ground
        count = 1
    normals[count] = unit(velocity)  # this plane keeps the player from turning back the way it came
    count += 1

    seconds_left = pmove.seconds
    blocked = False
    for _ in range(_MAX_BUMPS):
        hit = cast_motion(pmove, player.origin, velocity * seconds_left)
        if hit.stuck:
            player.velocity = flat(velocity)
            return True
        player.origin += velocity * (seconds_left * hit.fraction)
        if hit.fraction == 1.0:
            break
        seconds_left = seconds_left * (1.0 - hit.fraction)
        blocked = True
        cornered = False
        if count == _MAX_PLANES:
            cornered = True
        elif _has_plane(normals, count, hit.normal):
            velocity += hit.normal  # rounding has led it back into this plane, so nudge it out
        else:
            normals[count] = hit.normal
            count += 1
            velocity, end_velocity, cornered = _clip_to_planes(normals, count, velocity, end_velocity)
        if cornered:
            player.velocity = ZERO
            return True
    if player.timer_ms:  # a player keeps its speed while it lands, is knocked back or jumps out of water
        player.velocity = unclipped
    elif with_gravity:
        player.velocity = end_velocity
    else:
        player.velocity = velocity
    return blocked


@kernel
def step_slide_move(pmove: PlayerMove, ground: Vec3, with_gravity: bool) -> None:
    """Slide, and if that is blocked, slide again from a stair's height and press back down (PM_StepSlideMove)."""
    player = pmove.player
    origin = player.origin
    velocity = player.velocity
    if not slide_move(pmove, ground, with_gravity):
        return
    stair = UP * pmove.level.rules.physics.step_height
    if player.velocity.z > 0.0 and cast_motion(pmove, origin, stair * -1.0).normal.z < WALKABLE:
        return  # a rising player steps up only from a floor
    headroom = cast_motion(pmove, origin, stair)
    if headroom.stuck:
        return
    rise = stair.z * headroom.fraction
    player.origin = with_z(origin, origin.z + rise)
    player.velocity = velocity
    slide_move(pmove, ground, with_gravity)
    landing = cast_motion(pmove, player.origin, UP * -rise)
    player.origin -= UP * (rise * landing.fraction)
    player.velocity = clip_velocity(player.velocity, landing.normal)
