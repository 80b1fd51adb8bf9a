"""Rules as data: the numbers that tell one game from another."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Annotated

from neurofrag.compiled import Struct, Table, Vec3

WEAPON_SLOTS = 16
POWERUP_SLOTS = 8
JUDGING_GUN = 10  # it does no harm
UNLIMITED = -1  # ammunition


class Shot(IntEnum):
    NONE = 0
    MELEE = 1
    BULLETS = 2
    MISSILE = 3
    GRENADE = 4


class Gives(IntEnum):
    HEALTH = 0
    ARMOR = 1
    WEAPON = 2
    AMMO = 3
    POWERUP = 4


class Powerup(IntEnum):
    """Numbered as on the wire."""

    QUAD = 1
    SUIT = 2
    HASTE = 3
    INVISIBILITY = 4
    REGENERATION = 5
    FLIGHT = 6


class Weapon(Struct):
    shot: int
    damage: int  # of each pellet
    refire_ms: int
    pellets: int
    spread: float  # the largest offset at 8,192 units
    square_spread: bool
    reach: float
    victims: int  # how many players one bullet passes through
    speed: float
    extra_speed: float  # at most, at random
    fuse_ms: int
    splash_damage: int
    splash_radius: float
    spawn_ammo: int  # 0: players do not start with it
    dropped: int  # the kind of item left at death, or -1


class ItemKind(Struct):
    gives: int
    which: int  # weapon or powerup
    amount: int  # points, rounds or seconds
    cap: int
    respawn_ms: int


class Physics(Struct):
    mins: Vec3
    maxs: Vec3
    crouched_top: float
    eye: float
    crouched_eye: float
    speed: float
    crouch_factor: float
    swim_factor: float
    jump_speed: float
    ground_acceleration: float
    air_acceleration: float
    water_acceleration: float
    friction: float
    stop_speed: float
    step_height: float


class Rules(Struct):
    tick_ms: int
    physics: Physics
    weapons: Annotated[Table[Weapon], WEAPON_SLOTS]
    item_kinds: Annotated[Table[ItemKind], 64]
    first_weapon: int
    lower_ms: int  # to put one weapon away
    raise_ms: int  # and bring up the next
    spawn_health: int
    max_health: int  # health and armor above this decay
    respawn_ms: int
    spawn_protection_ms: int
    armor_percent: int  # of damage that armor absorbs
    self_damage: float
    knockback: float  # speed for each point of damage
    quad_factor: int
    friendly_fire: bool  # without it, shots and bodies pass through team-mates


@dataclass(frozen=True)
class Game:
    """Rules, with the names that files and messages use."""

    name: str
    maps: str  # the kind of map made for it
    rules: Rules
    weapons: dict[str, int]
    items: dict[str, int]  # class name to index in `rules.item_kinds`
    foreign_items: dict[str, str]  # what stands in for the items of the other Quake's maps

    def with_free(self, weapons: Iterable[int]) -> "Game":
        """The same game, but players start with these weapons, holding the last, and never run out."""
        rules = self.rules.copy()
        for weapon in weapons:
            rules.weapons[weapon].spawn_ammo = UNLIMITED
            rules.weapons[weapon].dropped = -1
            rules.first_weapon = weapon
        return replace(self, rules=rules)

    def with_judging_gun(self) -> "Game":
        rules = self.rules.copy()
        rules.weapons[JUDGING_GUN] = gun(0, 500, reach=8192, spawn_ammo=UNLIMITED, dropped=-1)
        return replace(self, rules=rules, weapons=self.weapons | {"judge": JUDGING_GUN})


def gun(damage: int, refire_ms: int, **more: object) -> Weapon:
    usual = {"shot": Shot.BULLETS, "pellets": 1, "reach": 131_072, "victims": 1}
    return Weapon(damage=damage, refire_ms=refire_ms, **usual | more)


def launcher(damage: int, refire_ms: int, speed: int, splash: tuple[int, int], **more: object) -> Weapon:
    usual = {"shot": Shot.MISSILE, "speed": speed, "fuse_ms": 10_000}
    return gun(damage, refire_ms, splash_damage=splash[0], splash_radius=splash[1], **usual | more)


def with_items(
    rules: Rules, weapons: Mapping[int, Weapon], items: Mapping[int, tuple[int, int, int, int, int]]
) -> Rules:
    """The rules with these weapons and items: what each gives, which one, amount, cap and seconds to respawn."""
    for number in range(WEAPON_SLOTS):
        rules.weapons[number] = weapons.get(number, Weapon())
        rules.weapons[number].dropped = -1
    for number in range(len(rules.item_kinds)):
        gives, which, amount, cap, seconds = items.get(number, (0, 0, 0, 0, 0))
        rules.item_kinds[number] = ItemKind(gives=gives, which=which, amount=amount, cap=cap, respawn_ms=1000 * seconds)
        if gives == Gives.WEAPON and not rules.weapons[which].spawn_ammo:
            rules.weapons[which].dropped = number
    return rules
