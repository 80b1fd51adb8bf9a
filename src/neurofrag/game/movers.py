"""Where movers are, and how they carry and push players."""

from neurofrag.arena.casting import FIRST_MOVER, cast_brushes
from neurofrag.arena.geometry import BLOCKS_PLAYERS
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.vectors import overlap
from neurofrag.game.collision import body_box, cast_body
from neurofrag.game.level import Level
from neurofrag.game.scene import Movers, Player, Scene


@kernel
def place_mover(level: Level, movers: Movers, index: int, offset: Vec3) -> None:
    """Put a mover at `offset` from where the map drew it, whoever is in the way."""
    spec = level.mover_specs[index]
    mover = movers.movers[index]
    mover.root = spec.root
    mover.offset = offset
    mover.mins = spec.mins + offset
    mover.maxs = spec.maxs + offset


@kernel
def rest_movers(level: Level, movers: Movers) -> None:
    """Put each of the level's movers at its position of rest."""
    movers.count = len(level.mover_specs)
    for index in range(movers.count):
        place_mover(level, movers, index, level.mover_specs[index].rest)


@kernel
def is_against(level: Level, movers: Movers, index: int, player: Player, margin: float) -> bool:
    """Return whether a player's box, grown by `margin`, overlaps a mover."""
    mover = movers.movers[index]
    centre, half = body_box(level, player)
    centre = centre + player.origin
    half = half + Vec3(margin, margin, margin)
    if not overlap(centre - half, centre + half, mover.mins, mover.maxs):
        return False
    relative = centre - mover.offset
    return cast_brushes(level.geometry, mover.root, relative, relative, half, BLOCKS_PLAYERS).stuck


@kernel
def push_mover(level: Level, scene: Scene, index: int, offset: Vec3) -> int:
    """Move a mover to `offset`, together with the players who ride it or are in its way.

    Return -1. If a player in its way has no room, move nothing and return that player's index.
    """
    movers = scene.movers
    before = scene.movers.movers[index].offset
    place_mover(level, movers, index, offset)
    for dry_run in (True, False):  # nobody is moved until all are known to have room
        for number in range(scene.player_count):
            player = scene.players[number]
            if not player.alive:
                continue
            in_the_way = is_against(level, movers, index, player, 0.0)
            riding = player.ground == FIRST_MOVER + index
            if not (in_the_way or riding):
                continue
            moved = player.origin + offset - before
            if not cast_body(level, movers, player, moved, moved).stuck:
                if not dry_run:
                    player.origin = moved
            elif in_the_way:
                place_mover(level, movers, index, before)
                return number
    return -1
