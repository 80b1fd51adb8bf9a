"""The fitness components that say how well equipped a bot keeps itself. docs/recipes.md defines them."""

from neurofrag.bots.core.kit import firepower
from neurofrag.bots.core.opponent import stack_of
from neurofrag.compiled import Table, kernel
from neurofrag.game.level import Level
from neurofrag.game.rules import WEAPON_SLOTS
from neurofrag.game.scene import Player, is_loaded

STRENGTH_COMPONENTS = ("stack", "weapons")


@kernel
def measure_strength(level: Level, body: Player, components: Table[float], first: int) -> None:
    """Add one tick to the two components from `first` on. Per minute, each is then a mean over time."""
    if not body.alive:
        return
    minutes = level.rules.tick_ms / 60_000.0
    components[first] += stack_of(level.rules, body.health, body.armor) * minutes
    for weapon in range(WEAPON_SLOTS):
        if is_loaded(body, weapon) and firepower(level.rules.weapons[weapon]) > -1.0:
            components[first + 1] += minutes
