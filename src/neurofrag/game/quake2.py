"""The rules of Quake II's deathmatch, over the shared movement. docs/neuralbot.md says where they differ.

Each weapon takes the number of the OpenArena weapon nearest to it, so that a bot can play under either rules.
"""

from neurofrag.compiled import Vec3
from neurofrag.game import openarena as oa
from neurofrag.game.rules import UNLIMITED, Game, Gives, Powerup, Shot, gun, launcher, with_items

BLASTER = oa.GAUNTLET
SUPER_SHOTGUN = oa.NAILGUN
CHAINGUN = oa.LIGHTNING
HYPERBLASTER = oa.PLASMA

_WEAPONS = {
    "blaster": (BLASTER, launcher(15, 500, 1000, (0, 0), fuse_ms=2000, spawn_ammo=UNLIMITED)),
    "shotgun": (oa.SHOTGUN, gun(4, 1200, pellets=12, spread=500, square_spread=True)),
    "supershotgun": (SUPER_SHOTGUN, gun(6, 1200, pellets=20, spread=1000, square_spread=True)),
    "machinegun": (oa.MACHINEGUN, gun(8, 100, spread=400, square_spread=True)),
    "chaingun": (CHAINGUN, gun(6, 100, pellets=3, spread=400, square_spread=True)),
    "grenade": (oa.GRENADE, launcher(120, 1200, 600, (120, 160), shot=Shot.GRENADE, fuse_ms=2500)),
    "rocket": (oa.ROCKET, launcher(110, 900, 650, (120, 120))),
    "hyperblaster": (HYPERBLASTER, launcher(15, 100, 1000, (0, 0), fuse_ms=2000)),
    "railgun": (oa.RAILGUN, gun(100, 1600, reach=8192, victims=4)),
    "bfg": (oa.BFG, launcher(200, 2500, 400, (200, 100))),
}

# Class name: what it gives, which weapon or powerup, amount, cap, seconds to respawn. Ammunition is counted in shots.
_ITEMS = {
    "item_armor_shard": (Gives.ARMOR, 0, 2, 999, 20),
    "item_armor_jacket": (Gives.ARMOR, 0, 25, 50, 20),
    "item_armor_combat": (Gives.ARMOR, 0, 50, 100, 20),
    "item_armor_body": (Gives.ARMOR, 0, 100, 200, 20),
    "item_health_small": (Gives.HEALTH, 0, 2, 999, 30),
    "item_health": (Gives.HEALTH, 0, 10, 100, 30),
    "item_health_large": (Gives.HEALTH, 0, 25, 100, 30),
    "item_health_mega": (Gives.HEALTH, 0, 100, 999, 120),
    "item_adrenaline": (Gives.HEALTH, 0, 100, 100, 60),
    "weapon_shotgun": (Gives.WEAPON, oa.SHOTGUN, 10, 100, 30),
    "weapon_supershotgun": (Gives.WEAPON, SUPER_SHOTGUN, 5, 50, 30),
    "weapon_machinegun": (Gives.WEAPON, oa.MACHINEGUN, 50, 200, 30),
    "weapon_chaingun": (Gives.WEAPON, CHAINGUN, 16, 66, 30),
    "weapon_grenadelauncher": (Gives.WEAPON, oa.GRENADE, 5, 50, 30),
    "weapon_rocketlauncher": (Gives.WEAPON, oa.ROCKET, 5, 50, 30),
    "weapon_hyperblaster": (Gives.WEAPON, HYPERBLASTER, 50, 200, 30),
    "weapon_railgun": (Gives.WEAPON, oa.RAILGUN, 10, 50, 30),
    "weapon_bfg": (Gives.WEAPON, oa.BFG, 1, 4, 30),
    "ammo_shells": (Gives.AMMO, oa.SHOTGUN, 10, 100, 30),
    "ammo_bullets": (Gives.AMMO, oa.MACHINEGUN, 50, 200, 30),
    "ammo_grenades": (Gives.AMMO, oa.GRENADE, 5, 50, 30),
    "ammo_rockets": (Gives.AMMO, oa.ROCKET, 5, 50, 30),
    "ammo_cells": (Gives.AMMO, HYPERBLASTER, 50, 200, 30),
    "ammo_slugs": (Gives.AMMO, oa.RAILGUN, 10, 50, 30),
    "item_quad": (Gives.POWERUP, Powerup.QUAD, 30, 0, 60),
    "item_enviro": (Gives.POWERUP, Powerup.SUIT, 30, 0, 60),
}

_rules = oa.OPENARENA.rules.copy()
_rules.tick_ms = 100
_rules.first_weapon = BLASTER
_rules.lower_ms = 400
_rules.raise_ms = 500
_rules.spawn_health = 100
_rules.respawn_ms = 1000
_rules.spawn_protection_ms = 0
_rules.armor_percent = 60
_rules.knockback = 2.5
_rules.quad_factor = 4
_physics = _rules.physics
_physics.mins = Vec3(-16, -16, -24)
_physics.maxs = Vec3(16, 16, 32)
_physics.crouched_top = 4
_physics.eye = 22
_physics.crouched_eye = -2
_physics.speed = 300
_physics.crouch_factor = 1 / 3
_physics.water_acceleration = 10

QUAKE2 = Game(
    name="quake2",
    maps="quake2",
    rules=with_items(_rules, dict(_WEAPONS.values()), dict(enumerate(_ITEMS.values(), 1))),
    weapons={name: number for name, (number, _) in _WEAPONS.items()},
    items={name: number for number, name in enumerate(_ITEMS, 1)},
    foreign_items={
        "weapon_lightning": "weapon_chaingun",
        "weapon_plasmagun": "weapon_hyperblaster",
        "weapon_nailgun": "weapon_supershotgun",
        "ammo_lightning": "ammo_bullets",
        "ammo_belt": "ammo_bullets",
        "ammo_nails": "ammo_shells",
        "ammo_bfg": "ammo_cells",
    },
)
