"""What is under a player's feet: ground, and liquid. The `PM_*` names are those of ioquake3's bg_pmove.c."""

from neurofrag.arena.casting import Hit, cast_brushes, contents_at
from neurofrag.arena.geometry import BLOCKS_PLAYERS, LIQUID, WORLD_ROOT
from neurofrag.compiled import kernel
from neurofrag.compiled.vectors import UP
from neurofrag.game.collision import body_path, cast_movers
from neurofrag.game.level import Level
from neurofrag.game.scene import SUBMERGED, Footing, Player
from neurofrag.game.sliding import PlayerMove, with_others

_GROUND_DEPTH = 0.25  # a player stands on a surface that is at most this far below its feet


@kernel
def _current_footing(level: Level, player: Player) -> Footing:
    """Return the player's Footing, after bringing it up to date if the player has moved or crouched."""
    footing = player.footing
    origin = player.origin
    cached_at = footing.origin
    if cached_at.x != origin.x or cached_at.y != origin.y or cached_at.z != origin.z or footing.top != player.top:
        start, end, half = body_path(level, player, origin, origin - UP * _GROUND_DEPTH)
        hit = cast_brushes(level.geometry, WORLD_ROOT, start, end, half, BLOCKS_PLAYERS)
        footing.fraction, footing.normal, footing.surface, footing.entity, footing.stuck = hit
        footing.liquid = contents_at(level.geometry, origin + UP * level.rules.physics.mins.z + UP, LIQUID)
        footing.origin = origin
        footing.top = player.top
    return footing


@kernel
def probe_ground(pmove: PlayerMove) -> Hit:
    """Return what is just under the player's feet, be it world, mover or player (the cast in PM_GroundTrace)."""
    level = pmove.level
    scene = pmove.scene
    player = pmove.player
    footing = _current_footing(level, player)
    start = player.origin
    end = player.origin - UP * _GROUND_DEPTH
    hit = Hit(footing.fraction, footing.normal, footing.surface, footing.entity, footing.stuck)
    if scene.movers.count:
        first, last, half = body_path(level, player, start, end)
        hit = cast_movers(level, scene.movers, first, last, half, BLOCKS_PLAYERS, hit)
    return with_others(pmove, start, UP * -_GROUND_DEPTH, hit)


@kernel
def measure_water(level: Level, player: Player) -> None:
    """Set the player's `liquid` and `water_level`, by testing its feet, waist and eyes (PM_SetWaterLevel)."""
    player.liquid = _current_footing(level, player).liquid
    player.water_level = 0
    if not player.liquid:
        return
    feet = player.origin + UP * level.rules.physics.mins.z
    eye_height = player.eye - level.rules.physics.mins.z
    player.water_level = 1
    while player.water_level < SUBMERGED:
        next_sample = feet + UP * (eye_height * player.water_level / 2)
        if not contents_at(level.geometry, next_sample, LIQUID):
            break
        player.water_level += 1
