"""What is under a player's feet: ground, and liquid."""

from neurofrag.arena.casting import Hit, cast_brushes, contents_at
from neurofrag.arena.geometry import BLOCKS_PLAYERS, LIQUID, WORLD_ROOT
from neurofrag.compiled import kernel
from neurofrag.compiled.vectors import UP
from neurofrag.game.collision import body_path, cast_movers, cast_others
from neurofrag.game.level import Level
from neurofrag.game.scene import Footing, Player, Scene

_DEPTH = 0.25


@kernel
def _footing(level: Level, player: Player) -> Footing:
    footing = player.footing
    origin = player.origin
    known = footing.origin
    if known.x != origin.x or known.y != origin.y or known.z != origin.z or footing.top != player.top:
        start, end, half = body_path(level, player, origin, origin - UP * _DEPTH)
        hit = cast_brushes(level.geometry, WORLD_ROOT, start, end, half, BLOCKS_PLAYERS)
        footing.fraction, footing.normal, footing.surface, footing.entity, footing.stuck = hit
        footing.liquid = contents_at(level.geometry, origin + UP * level.rules.physics.mins.z + UP, LIQUID)
        footing.origin = origin
        footing.top = player.top
    return footing


@kernel
def probe_ground(level: Level, scene: Scene, player: Player) -> Hit:
    footing = _footing(level, player)
    start = player.origin
    end = player.origin - UP * _DEPTH
    hit = Hit(footing.fraction, footing.normal, footing.surface, footing.entity, footing.stuck)
    if scene.movers.count:
        first, last, half = body_path(level, player, start, end)
        hit = cast_movers(level, scene.movers, first, last, half, BLOCKS_PLAYERS, hit)
    return cast_others(level, scene, player, start, end, hit)


@kernel
def measure_water(level: Level, player: Player) -> None:
    player.liquid = _footing(level, player).liquid
    player.water_level = 0
    if player.liquid:
        feet = player.origin + UP * level.rules.physics.mins.z
        eye = player.eye - level.rules.physics.mins.z
        player.water_level = 1
        while player.water_level < 3 and contents_at(
            level.geometry, feet + UP * (eye * player.water_level / 2), LIQUID
        ):
            player.water_level += 1
