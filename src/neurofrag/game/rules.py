"""Rules as data: the numbers that tell one game from another."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Annotated

from neurofrag.compiled import Struct, Table, Vec3

WEAPON_SLOTS = 16
POWERUP_SLOTS = 9
JUDGING_GUN = 10  # the weapon that tags players as human or bot, and does no harm
UNLIMITED = -1  # an amount of ammunition that never runs out


class Shot(IntEnum):
    """How a weapon attacks."""

    NONE = 0
    MELEE = 1
    BULLETS = 2
    MISSILE = 3
    GRENADE = 4
    MINE = 5  # thrown like a grenade; it sticks, and waits for someone to come near


class Gives(IntEnum):
    """What an item gives to the player who picks it up."""

    HEALTH = 0
    ARMOR = 1
    WEAPON = 2
    AMMO = 3
    POWERUP = 4
    FLAG = 5


class Powerup(IntEnum):
    """The powerups, numbered as in the network protocol."""

    QUAD = 1
    SUIT = 2
    HASTE = 3
    INVISIBILITY = 4
    REGENERATION = 5
    FLIGHT = 6
    RED_FLAG = 7
    BLUE_FLAG = 8


class GameType(IntEnum):
    """The modes of play, numbered as a server's `g_gametype`."""

    FFA = 0
    TDM = 3
    CTF = 4


class Weapon(Struct):
    """How one weapon behaves."""

    shot: int  # a Shot
    damage: int  # dealt by each pellet
    refire_ms: int
    pellets: int
    spread: float  # a pellet's largest sideways offset after 8,192 units
    square_spread: bool  # whether pellets scatter over a square, rather than a disc
    reach: float  # the range of a bullet or a melee attack
    victims: int  # how many players one bullet passes through
    speed: float  # a missile's speed; 0 for a weapon that hits at once
    extra_speed: float  # a random part of this is added to each missile's speed
    head_start_ms: int  # a missile flies this much longer in its first tick
    fuse_ms: int  # a missile explodes after this long, if it has hit nothing
    splash_damage: int
    splash_radius: float
    spawn_ammo: int  # 0 if players do not spawn with this weapon
    dropped: int  # the kind of item that its holder drops on dying, or -1


class ItemKind(Struct):
    """What one kind of item gives, and how soon it respawns."""

    gives: int  # a Gives
    which: int  # the weapon, the powerup or the flag's team
    amount: int  # points, rounds or seconds
    cap: int  # the item raises health, armor or ammunition no higher than this
    respawn_ms: int


class Physics(Struct):
    """The size of a player's body and the constants of its movement, in units and seconds."""

    mins: Vec3  # the corners of a standing player's box, relative to its origin
    maxs: Vec3
    crouched_top: float
    eye: float  # the eye's height above the origin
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
    """All the numbers that define a game, in the form that kernels read."""

    tick_ms: int
    physics: Physics
    weapons: Annotated[Table[Weapon], WEAPON_SLOTS]
    item_kinds: Annotated[Table[ItemKind], 64]
    first_weapon: int
    lower_ms: int  # the time to put one weapon away
    raise_ms: int  # the time to bring up the next
    spawn_health: int
    max_health: int  # health and armor above this decay
    respawn_ms: int
    spawn_protection_ms: int
    armor_percent: int  # the share of damage that armor absorbs
    self_damage: float  # the factor on damage that a player does to itself
    knockback: float  # the speed that each point of damage gives its victim
    quad_factor: int
    friendly_fire: bool  # among NERO's teams; without it, shots and bodies pass through team-mates
    game_type: int  # a GameType


@dataclass(frozen=True)
class Game:
    """A set of rules, with the names that files and messages use for its weapons and items."""

    name: str
    maps: str  # the game whose maps are made for these rules: "quake3" or "quake2"
    rules: Rules
    weapons: dict[str, int]  # from name to index in `rules.weapons`
    items: dict[str, int]  # from class name to index in `rules.item_kinds`
    foreign_items: dict[str, str]  # from a class name in the other Quake's maps to the one that stands in for it

    @property
    def item_names(self) -> dict[int, str]:
        """The class name of each kind of item, by its index."""
        return {number: name for name, number in self.items.items()}

    def with_free(self, weapons: Iterable[int]) -> "Game":
        """Return this game with endless ammunition for these weapons. Players spawn with them, holding the last."""
        rules = self.rules.copy()
        for weapon in weapons:
            rules.weapons[weapon].spawn_ammo = UNLIMITED
            rules.weapons[weapon].dropped = -1
            rules.first_weapon = weapon
        return replace(self, rules=rules)

    def with_judging_gun(self) -> "Game":
        """Return this game with the BotPrize's judging gun, which every player carries."""
        rules = self.rules.copy()
        rules.weapons[JUDGING_GUN] = gun(0, 500, reach=8192, spawn_ammo=UNLIMITED, dropped=-1)
        return replace(self, rules=rules, weapons=self.weapons | {"judge": JUDGING_GUN})


def gun(damage: int, refire_ms: int, **more: object) -> Weapon:
    """Return a weapon that fires one bullet at a time. `more` sets or overrides any of its fields."""
    usual = {"shot": Shot.BULLETS, "pellets": 1, "reach": 131_072, "victims": 1}
    return Weapon(damage=damage, refire_ms=refire_ms, **usual | more)


def launcher(damage: int, refire_ms: int, speed: int, splash: tuple[int, int], **more: object) -> Weapon:
    """Return a weapon that fires missiles. `splash` is the damage and the radius of their explosion."""
    usual = {"shot": Shot.MISSILE, "speed": speed, "fuse_ms": 10_000, "head_start_ms": 50}
    return gun(damage, refire_ms, splash_damage=splash[0], splash_radius=splash[1], **usual | more)


def with_items(
    rules: Rules, weapons: Mapping[int, Weapon], items: Mapping[int, tuple[int, int, int, int, int]]
) -> Rules:
    """Replace the weapons and item kinds of `rules`, in place, and return it.

    Both are keyed by number. An item is: what it gives, which weapon or powerup, amount, cap and seconds to respawn.
    """
    for number in range(WEAPON_SLOTS):
        rules.weapons[number] = weapons.get(number, Weapon())
        rules.weapons[number].dropped = -1
    for number in range(len(rules.item_kinds)):
        gives, which, amount, cap, seconds = items.get(number, (0, 0, 0, 0, 0))
        rules.item_kinds[number] = ItemKind(gives=gives, which=which, amount=amount, cap=cap, respawn_ms=1000 * seconds)
        if gives == Gives.WEAPON and not rules.weapons[which].spawn_ammo:
            rules.weapons[which].dropped = number
    return rules
