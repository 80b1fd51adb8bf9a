"""Carrying out the effects of spawn points and triggers."""

from neurofrag.arena.effects import Action
from neurofrag.compiled import kernel
from neurofrag.compiled.vectors import ZERO
from neurofrag.game.level import Level
from neurofrag.game.scene import Player
from neurofrag.sim.damage import LETHAL, hurt
from neurofrag.sim.items import take_item
from neurofrag.sim.world import NOBODY, Cause, World


@kernel
def fire_effects(level: Level, world: World, player: Player, spawn: int, trigger: int) -> None:
    """Apply to a player the effects of a spawn point or a trigger. The one that is not the source is -1."""
    for index in range(len(level.effects)):
        effect = level.effects[index]
        if effect.spawn != spawn or effect.trigger != trigger or not player.alive:
            continue
        if effect.action == Action.GIVE:
            take_item(level, world, player, level.items[effect.item])
        elif effect.action == Action.SHOW:
            world.scene.item_there[effect.item] = True
        else:
            hurt(level, world, player, NOBODY, LETHAL, ZERO, Cause.TELEFRAG)  # as the game names it
