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
    machine = level.mover_specs[index]
    mover = movers.movers[index]
    mover.root = machine.root
    mover.offset = offset
    mover.mins = machine.mins + offset
    mover.maxs = machine.maxs + offset


@kernel
def rest_movers(level: Level, movers: Movers) -> None:
    movers.count = len(level.mover_specs)
    for index in range(movers.count):
        place_mover(level, movers, index, level.mover_specs[index].rest)


@kernel
def is_against(level: Level, movers: Movers, index: int, player: Player, margin: float) -> bool:
    """Whether a player's box, grown by a margin, meets a mover."""
    mover, (centre, half) = movers.movers[index], body_box(level, player)
    centre = centre + player.origin
    half = half + Vec3(margin, margin, margin)
    if not overlap(centre - half, centre + half, mover.mins, mover.maxs):
        return False
    return cast_brushes(
        level.geometry, mover.root, centre - mover.offset, centre - mover.offset, half, BLOCKS_PLAYERS
    ).stuck


@kernel
def push_mover(level: Level, scene: Scene, index: int, offset: Vec3) -> int:
    """Move a mover, with whoever rides it or is in its way. If one has no room, nothing moves: gives its number."""
    movers = scene.movers
    before = scene.movers.movers[index].offset
    place_mover(level, movers, index, offset)
    for dry_run in (True, False):
        for number in range(scene.player_count):
            player = scene.players[number]
            in_the_way = player.alive and is_against(level, movers, index, player, 0.0)
            if not (in_the_way or (player.alive and player.ground == FIRST_MOVER + index)):
                continue
            moved = player.origin + offset - before
            if not cast_body(level, movers, player, moved, moved).stuck:
                player.origin = player.origin if dry_run else moved
            elif in_the_way:
                place_mover(level, movers, index, before)
                return number
    return -1
