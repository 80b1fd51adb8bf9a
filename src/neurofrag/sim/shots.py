"""What a bullet or a missile meets on its way."""

from neurofrag.arena.casting import FIRST_MOVER, Hit, cast_box
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.vectors import cross, dot
from neurofrag.game.collision import body_box, passes_through, ray
from neurofrag.game.level import Level
from neurofrag.sim.movers import activate_mover
from neurofrag.sim.world import World

_BODY_RADIUS = 50.0  # no part of a player is further than this from its origin


@kernel
def is_player(hit: Hit) -> bool:
    return 0 <= hit.entity < FIRST_MOVER


@kernel
def cast_shot(level: Level, world: World, start: Vec3, end: Vec3, shooter: int, pierced: int, rewound: bool) -> Hit:
    """Return the first thing that a shot hits. It passes through its shooter, and through the player `pierced`.

    A shot that is `rewound` meets players where they stood at the start of the tick.
    """
    best = ray(level, world.scene.movers, start, end)
    path = end - start
    for index in range(world.scene.player_count):
        other = world.scene.players[index]
        origin = world.lives[index].previous_origin if rewound else other.origin
        aside = cross(origin - start, path)
        far_from_path = dot(aside, aside) > _BODY_RADIUS * _BODY_RADIUS * dot(path, path)
        if index == shooter or index == pierced or not other.alive or far_from_path:
            continue
        if passes_through(level, world.scene.players[shooter], other):
            continue
        centre, half = body_box(level, other)
        low = origin + centre - half
        high = origin + centre + half
        inside = cast_box(low, high, start, start, index)
        hit = inside if inside.stuck else cast_box(low, high, start, end, index)
        if hit.fraction < best.fraction:
            best = hit
    return best


@kernel
def shoot_mover(level: Level, world: World, hit: Hit) -> None:
    """If a shot hit a door or button that is at rest and opens when shot, activate it."""
    if 0 <= hit.entity - FIRST_MOVER < len(level.mover_specs):
        spec = level.mover_specs[hit.entity - FIRST_MOVER]
        if spec.shootable and world.mover_states[spec.leader].progress_ms == 0:
            activate_mover(level, world, spec.leader, 0)
