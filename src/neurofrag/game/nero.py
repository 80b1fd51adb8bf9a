"""The rules of NERO: teams, one rifle, five hits to a life, and no second life in a battle."""

from neurofrag.game.level import NEVER
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.rules import UNLIMITED, Game, gun, with_items

# The weapons take the numbers of the OpenArena weapons that look most like them.
RIFLE = 2
TURRET_GUN = 13
HIT = 20  # the points of damage that one hit does

_rules = OPENARENA.rules.copy()
_rules.tick_ms = 100
_rules.first_weapon = RIFLE
_rules.spawn_health = 5 * HIT
_rules.respawn_ms = NEVER // 2
_rules.spawn_protection_ms = 0
_rules.knockback = 0
_WEAPONS = {
    RIFLE: gun(HIT, 500, spread=200, reach=4096, spawn_ammo=UNLIMITED),
    # It pierces, so that no trainee is shielded by the rest.
    TURRET_GUN: gun(HIT, 100, pellets=2, spread=300, reach=4096, victims=64, spawn_ammo=UNLIMITED),
}

NERO = Game("nero", "quake3", with_items(_rules, _WEAPONS, {}), {"rifle": RIFLE, "turret": TURRET_GUN}, {}, {})

# The rules of OpenNERO's tournament of 2011. One of its units of length is four of ours.
OPENNERO_UNIT = 4.0
_rules = NERO.rules.copy()
_rules.tick_ms = 50
_rules.spawn_health = 20 * HIT
_rules.max_health = 20 * HIT

OPENNERO = Game("opennero", "quake3", _rules, NERO.weapons, {}, {})
