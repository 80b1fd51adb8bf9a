"""The hand-written bots' choice of weapon."""

from neurofrag.compiled import kernel
from neurofrag.game.openarena import GAUNTLET, GRENADE
from neurofrag.game.scene import Player, is_loaded


@kernel
def first_loaded(me: Player, order: tuple[int, ...]) -> int:
    """Failing all of these, the grenade launcher, and then the gauntlet."""
    for weapon in order:
        if is_loaded(me, weapon):
            return weapon
    return GRENADE if is_loaded(me, GRENADE) else GAUNTLET
