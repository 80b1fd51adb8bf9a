"""The Scene: who and what is where, at one moment.

The simulator holds the whole truth in one, and the network client what the server has sent. Bots see neither.
"""

from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS
from neurofrag.arena.movers import MAX_MOVERS
from neurofrag.compiled import F64, Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import UP
from neurofrag.game.rules import POWERUP_SLOTS, WEAPON_SLOTS

MAX_PLAYERS = 128
MAX_MISSILES = 512

# Player.flags, numbered as on the wire.
CROUCHED = 1
JUMP_HELD = 2
LANDING = 32
KNOCKED_BACK = 64
WATER_JUMP = 256
JUST_SPAWNED = 512
TIMED = LANDING | KNOCKED_BACK | WATER_JUMP


WALL = -1  # as a mover's root


class Footing(Struct):
    """What the unmoving world holds under a player. One move's last look is the next one's first."""

    origin: Vec3  # where it was taken
    top: float  # and with what body
    liquid: int
    fraction: F64
    normal: Vec3
    surface: int
    entity: int
    stuck: bool


class Player(Struct):
    id: int
    team: int  # 0 for none
    unseen: bool  # by every bot
    alive: bool
    origin: Vec3
    velocity: Vec3
    pitch: float
    yaw: float
    ground: int  # what it stands on; NOTHING in the air
    flags: int
    timer_ms: int  # until the TIMED flags end
    eye: float  # height above the origin
    top: float
    water_level: int  # 0 dry, 1 feet, 2 waist, 3 under
    liquid: int
    health: int
    armor: int
    weapon: int
    weapon_ms: int  # until it can fire or be changed
    switching: int  # 0, or -1 while lowering a weapon and 1 while raising one
    weapons: int  # a bit for each one owned
    ammo: Annotated[Table[int], WEAPON_SLOTS]
    powerups: Annotated[Table[int], POWERUP_SLOTS]  # when each runs out
    fired: bool  # in the last tick
    hurt: int  # points lost in the last tick
    hurt_from: Vec3  # the direction of that damage; zero if it had none
    hits: int  # how often it has hurt others
    score: int
    lives: int  # how often it has spawned
    footing: Footing


class Missile(Struct):
    origin: Vec3
    velocity: Vec3
    weapon: int
    owner: int
    factor: int  # of damage
    expires: int


class Drop(Struct):
    """An item left by the dead."""

    origin: Vec3
    kind: int
    amount: int
    expires: int


class Mover(Struct):
    root: int  # of its brushes' tree
    offset: Vec3  # from where the map drew it
    mins: Vec3  # with the offset
    maxs: Vec3
    # A WALL is an upright box of its own, centred on the offset.
    along: Vec3
    half: Vec3


class Movers(Struct):
    count: int
    movers: Annotated[Table[Mover], MAX_MOVERS]


class Scene(Struct):
    time: int  # ms
    player_count: int
    missile_count: int
    drop_count: int
    has_flag: bool
    flag: Vec3
    players: Annotated[Table[Player], MAX_PLAYERS]
    missiles: Annotated[Table[Missile], MAX_MISSILES]
    item_there: Annotated[Table[bool], MAX_ITEMS]
    drops: Annotated[Table[Drop], 64]
    movers: Movers


@kernel
def eye_of(player: Player) -> Vec3:
    return player.origin + UP * player.eye


@kernel
def has_powerup(player: Player, powerup: int, time: int) -> bool:
    return player.powerups[powerup] > time


@kernel
def is_loaded(player: Player, weapon: int) -> bool:
    return player.weapons >> weapon & 1 != 0 and player.ammo[weapon] != 0
