"""Sensing weapons: for each, whether the bot holds it, has it and faces it, and its ammunition."""

from neurofrag.compiled import Table, kernel
from neurofrag.compiled.bits import set_bits
from neurofrag.compiled.vectors import clamp
from neurofrag.game.level import Level
from neurofrag.game.rules import WEAPON_SLOTS, Game, Weapon
from neurofrag.game.scene import Player, is_loaded, owned_weapons

_FAMILIES = ("holds", "has", "ammo", "faces")
_HOLDS, _HAS, _AMMO, _FACES = (WEAPON_SLOTS * number for number in range(len(_FAMILIES)))
KIT_READINGS = WEAPON_SLOTS * len(_FAMILIES)
_AMPLE_MS = 8000.0  # of firing


def kit_sensor_names(game: Game, first: int) -> dict[str, int]:
    """Return the place of each of these sensors, among readings in which they begin at `first`."""
    return {
        f"{family}.{weapon}": first + WEAPON_SLOTS * index + number
        for index, family in enumerate(_FAMILIES)
        for weapon, number in game.weapons.items()
    }


@kernel
def firepower(weapon: Weapon) -> float:
    """Return a weapon's damage a second, from -1 (a machinegun's or less) to 1 (twice that or more)."""
    burst = weapon.damage * weapon.pellets * 1000.0 / clamp(weapon.refire_ms, 50.0, 800.0)
    return clamp(burst / 35.0 - 3.0, -1.0, 1.0) if weapon.reach > 100.0 else -1.0


@kernel
def best_firepower(level: Level, me: Player) -> float:
    """Return the firepower of a player's best loaded weapon."""
    best = -1.0
    for weapon in set_bits(owned_weapons(me)):
        if is_loaded(me, weapon):
            best = max(best, firepower(level.rules.weapons[weapon]))
    return best


@kernel
def ammo_share(level: Level, me: Player, weapon: int) -> float:
    """Return a weapon's ammunition, from 0 for none to 1 for eight seconds of firing or more."""
    rounds = me.ammo[weapon]
    return 1.0 if rounds < 0 else min(rounds * level.rules.weapons[weapon].refire_ms / _AMPLE_MS, 1.0)


@kernel
def sense_kit(level: Level, me: Player, enemy_weapon: int, readings: Table[float], first: int) -> None:
    """Set these sensors' zeroed readings. `enemy_weapon` is 0 when there is no opponent to face."""
    readings[first + _HOLDS + me.weapon] = 1.0
    readings[first + _FACES + enemy_weapon] = 1.0
    for weapon in set_bits(owned_weapons(me)):
        if is_loaded(me, weapon):
            readings[first + _HAS + weapon] = 1.0
            readings[first + _AMMO + weapon] = ammo_share(level, me, weapon)
