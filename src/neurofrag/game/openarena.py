"""The rules of OpenArena 0.8.8's free-for-all. Weapons and items are numbered as in the network protocol."""

from neurofrag.compiled import Vec3
from neurofrag.game.rules import UNLIMITED, Game, Gives, Physics, Powerup, Rules, Shot, gun, launcher, with_items

GAUNTLET, MACHINEGUN, SHOTGUN, GRENADE, ROCKET, LIGHTNING, RAILGUN, PLASMA, BFG = range(1, 10)
NAILGUN = 11
MINES = 12
CHAINGUN = 13


_WEAPONS = {
    "gauntlet": (GAUNTLET, gun(50, 400, shot=Shot.MELEE, reach=32, spawn_ammo=UNLIMITED)),
    "machinegun": (MACHINEGUN, gun(7, 100, spread=200, spawn_ammo=100)),
    "shotgun": (SHOTGUN, gun(10, 1000, pellets=11, spread=700, square_spread=True)),
    "grenade": (GRENADE, launcher(100, 800, 700, (100, 150), shot=Shot.GRENADE, fuse_ms=2500)),
    "rocket": (ROCKET, launcher(100, 800, 900, (100, 120), fuse_ms=15_000)),
    "lightning": (LIGHTNING, gun(8, 50, reach=768)),
    "railgun": (RAILGUN, gun(100, 1500, reach=8192, victims=4)),
    "plasma": (PLASMA, launcher(20, 100, 2000, (15, 20))),
    "bfg": (BFG, launcher(100, 200, 2000, (100, 120))),
    "nailgun": (NAILGUN, launcher(20, 1000, 555, (0, 0), pellets=15, spread=500, extra_speed=1800, head_start_ms=0)),
    "chaingun": (CHAINGUN, gun(7, 30, spread=600)),
    "mine": (MINES, launcher(0, 800, 700, (100, 150), shot=Shot.MINE, fuse_ms=3000)),
}

# Class name: number, what it gives, which weapon or powerup, amount, cap.
_ITEMS = {
    "item_armor_shard": (1, Gives.ARMOR, 0, 5, 200),
    "item_armor_combat": (2, Gives.ARMOR, 0, 50, 200),
    "item_armor_body": (3, Gives.ARMOR, 0, 100, 200),
    "item_health_small": (4, Gives.HEALTH, 0, 5, 200),
    "item_health": (5, Gives.HEALTH, 0, 25, 100),
    "item_health_large": (6, Gives.HEALTH, 0, 50, 100),
    "item_health_mega": (7, Gives.HEALTH, 0, 100, 200),
    "weapon_shotgun": (9, Gives.WEAPON, SHOTGUN, 10, 200),
    "weapon_machinegun": (10, Gives.WEAPON, MACHINEGUN, 40, 200),
    "weapon_grenadelauncher": (11, Gives.WEAPON, GRENADE, 10, 200),
    "weapon_rocketlauncher": (12, Gives.WEAPON, ROCKET, 10, 200),
    "weapon_lightning": (13, Gives.WEAPON, LIGHTNING, 100, 200),
    "weapon_railgun": (14, Gives.WEAPON, RAILGUN, 10, 200),
    "weapon_plasmagun": (15, Gives.WEAPON, PLASMA, 50, 200),
    "weapon_bfg": (16, Gives.WEAPON, BFG, 20, 200),
    "ammo_shells": (18, Gives.AMMO, SHOTGUN, 10, 200),
    "ammo_bullets": (19, Gives.AMMO, MACHINEGUN, 50, 200),
    "ammo_grenades": (20, Gives.AMMO, GRENADE, 5, 200),
    "ammo_cells": (21, Gives.AMMO, PLASMA, 30, 200),
    "ammo_lightning": (22, Gives.AMMO, LIGHTNING, 60, 200),
    "ammo_rockets": (23, Gives.AMMO, ROCKET, 5, 200),
    "ammo_slugs": (24, Gives.AMMO, RAILGUN, 10, 200),
    "ammo_bfg": (25, Gives.AMMO, BFG, 15, 200),
    "item_quad": (28, Gives.POWERUP, Powerup.QUAD, 30, 0),
    "item_enviro": (29, Gives.POWERUP, Powerup.SUIT, 30, 0),
    "item_haste": (30, Gives.POWERUP, Powerup.HASTE, 30, 0),
    "item_invis": (31, Gives.POWERUP, Powerup.INVISIBILITY, 30, 0),
    "item_regen": (32, Gives.POWERUP, Powerup.REGENERATION, 30, 0),
    "item_flight": (33, Gives.POWERUP, Powerup.FLIGHT, 60, 0),
    "ammo_nails": (39, Gives.AMMO, NAILGUN, 20, 200),
    "ammo_mines": (40, Gives.AMMO, MINES, 10, 200),
    "ammo_belt": (41, Gives.AMMO, CHAINGUN, 100, 200),
    "weapon_nailgun": (49, Gives.WEAPON, NAILGUN, 10, 200),
    "weapon_prox_launcher": (50, Gives.WEAPON, MINES, 5, 200),
    "weapon_chaingun": (51, Gives.WEAPON, CHAINGUN, 80, 200),
}
_RESPAWN_SECONDS = {Gives.ARMOR: 25, Gives.HEALTH: 35, Gives.WEAPON: 5, Gives.AMMO: 40, Gives.POWERUP: 120}

# What stands in for the items of Quake II's maps that OpenArena lacks.
_QUAKE2_ITEMS = {
    "weapon_supershotgun": "weapon_shotgun",
    "weapon_chaingun": "weapon_lightning",
    "weapon_hyperblaster": "weapon_plasmagun",
    "item_armor_jacket": "item_armor_combat",
    "item_power_screen": "item_armor_combat",
    "item_power_shield": "item_armor_body",
    "item_adrenaline": "item_health_large",
    "item_invulnerability": "item_enviro",
    "item_breather": "item_enviro",
    "item_pack": "ammo_lightning",
    "item_bandolier": "ammo_bullets",
}


def _rules() -> Rules:
    physics = Physics(
        mins=Vec3(-15, -15, -24),
        maxs=Vec3(15, 15, 32),
        crouched_top=16,
        eye=26,
        crouched_eye=12,
        speed=320,
        crouch_factor=0.25,
        swim_factor=0.5,
        jump_speed=270,
        ground_acceleration=10,
        air_acceleration=1,
        water_acceleration=4,
        friction=6,
        stop_speed=100,
        step_height=18,
    )
    rules = Rules(
        tick_ms=50,
        physics=physics,
        first_weapon=MACHINEGUN,
        lower_ms=200,
        raise_ms=250,
        spawn_health=125,
        max_health=100,
        respawn_ms=1700,
        spawn_protection_ms=500,
        armor_percent=66,
        self_damage=0.5,
        knockback=5,
        quad_factor=3,
    )
    items = {
        number: (gives, which, amount, cap, _RESPAWN_SECONDS[gives])
        for number, gives, which, amount, cap in _ITEMS.values()
    }
    return with_items(rules, dict(_WEAPONS.values()), items)


OPENARENA = Game(
    name="openarena",
    maps="quake3",
    rules=_rules(),
    weapons={name: number for name, (number, _) in _WEAPONS.items()},
    items={name: number for name, (number, *_) in _ITEMS.items()},
    foreign_items=_QUAKE2_ITEMS,
)
