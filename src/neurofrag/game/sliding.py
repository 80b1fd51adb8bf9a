"""Moving a player's box for one step: along the planes that it meets, and up stairs."""

from typing import Annotated, NamedTuple

from neurofrag.arena.casting import Hit
from neurofrag.compiled import Struct, Table, Vec3, kernel, local
from neurofrag.compiled.vectors import UP, ZERO, cross, dot, flat, unit, with_z
from neurofrag.game.collision import cast_player
from neurofrag.game.level import Level
from neurofrag.game.scene import Player, Scene

WALKABLE = 0.7  # the least z of a floor's normal
_OVERCLIP = 1.001
_ATTEMPTS = 4
_MAX_PLANES = 5
_CLEAR = 0.1  # the speed away from a plane at which it no longer matters


class PlayerMove(NamedTuple):
    """One player's move, in progress."""

    level: Level
    scene: Scene
    player: Player
    seconds: float


class _Planes(Struct):
    normals: Annotated[Table[Vec3], _MAX_PLANES]


@kernel
def clip(velocity: Vec3, normal: Vec3) -> Vec3:
    """The velocity without its part along the normal, erring away from the plane."""
    along = dot(velocity, normal)
    return velocity - normal * (along * _OVERCLIP if along < 0.0 else along / _OVERCLIP)


@kernel
def probe(step: PlayerMove, start: Vec3, motion: Vec3) -> Hit:
    return cast_player(step.level, step.scene, step.player, start, start + motion)


@kernel
def _deflect(normals: Table[Vec3], count: int, velocity: Vec3, final: Vec3) -> tuple[Vec3, Vec3, bool]:
    """Both velocities turned to run along all the planes, and whether the planes form a corner that stops them."""
    first = 0
    while first < count and dot(velocity, normals[first]) >= _CLEAR:
        first += 1
    if first == count:
        return velocity, final, False
    along = clip(velocity, normals[first])
    final_along = clip(final, normals[first])
    for second in range(count):
        if second == first or dot(along, normals[second]) >= _CLEAR:
            continue
        along = clip(along, normals[second])
        final_along = clip(final_along, normals[second])
        if dot(along, normals[first]) < 0.0:
            crease = unit(cross(normals[first], normals[second]))
            along = crease * dot(crease, velocity)
            final_along = crease * dot(crease, final)
            for third in range(count):
                if third != first and third != second and dot(along, normals[third]) < _CLEAR:
                    return ZERO, ZERO, True
    return along, final_along, False


@kernel
def _is_repeat(normals: Table[Vec3], count: int, normal: Vec3) -> bool:
    for index in range(count):
        if dot(normal, normals[index]) > 0.99:
            return True
    return False


@kernel
def slide(step: PlayerMove, ground: Vec3, falling: bool) -> bool:
    """Move, and say whether anything was in the way. `ground` is the normal underfoot, or zero."""
    player = step.player
    normals = local(_Planes).normals
    count = 0
    velocity = final = player.velocity
    if falling:
        final -= UP * (step.level.gravity * step.seconds)
        velocity = clip((velocity + final) * 0.5, ground)
    unhindered = final
    if dot(ground, ground) > 0.0:
        normals[0] = ground
        count = 1
    normals[count] = unit(velocity)  # never turn back against the way it came
    count += 1

    left = step.seconds
    blocked = False
    for _ in range(_ATTEMPTS):
        hit = probe(step, player.origin, velocity * left)
        if hit.stuck:
            player.velocity = flat(velocity)
            return True
        player.origin += velocity * (left * hit.fraction)
        if hit.fraction == 1.0:
            break
        left = left * (1.0 - hit.fraction)
        blocked = True
        cornered = count == _MAX_PLANES
        if not cornered and _is_repeat(normals, count, hit.normal):
            velocity += hit.normal
        elif not cornered:
            normals[count] = hit.normal
            count += 1
            velocity, final, cornered = _deflect(normals, count, velocity, final)
        if cornered:
            player.velocity = ZERO
            return True
    player.velocity = unhindered if player.timer_ms else final if falling else velocity
    return blocked


@kernel
def slide_and_climb(step: PlayerMove, ground: Vec3, falling: bool) -> None:
    """Slide. If that is blocked, do it again from a stair's height, and press back down."""
    player = step.player
    origin = player.origin
    velocity = player.velocity
    if not slide(step, ground, falling):
        return
    stair = UP * step.level.rules.physics.step_height
    if player.velocity.z > 0.0 and probe(step, origin, stair * -1.0).normal.z < WALKABLE:
        return
    headroom = probe(step, origin, stair)
    if headroom.stuck:
        return
    rise = stair.z * headroom.fraction
    player.origin = with_z(origin, origin.z + rise)
    player.velocity = velocity
    slide(step, ground, falling)
    landing = probe(step, player.origin, UP * -rise)
    player.origin -= UP * (rise * landing.fraction)
    player.velocity = clip(player.velocity, landing.normal)
