"""The hand-written bots' choice of weapon."""

from neurofrag.compiled import kernel
from neurofrag.game.openarena import GAUNTLET, GRENADE
from neurofrag.game.scene import Player, is_loaded


@kernel
def first_loaded(me: Player, order: tuple[int, ...]) -> int:
    """Return the first of these weapons that is loaded, else the grenade launcher, else the gauntlet."""
    for weapon in order:
        if is_loaded(me, weapon):
            return weapon
    return GRENADE if is_loaded(me, GRENADE) else GAUNTLET
