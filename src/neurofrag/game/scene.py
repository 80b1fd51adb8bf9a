"""The Scene: who and what is where, at one moment.

The simulator holds the whole truth in one, and the network client what the server has sent. Bots see neither.
"""

from enum import IntEnum
from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS
from neurofrag.arena.movers import MAX_MOVERS
from neurofrag.compiled import F64, Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import UP, facing, heading
from neurofrag.game.rules import POWERUP_SLOTS, WEAPON_SLOTS

MAX_PLAYERS = 128
MAX_MISSILES = 512

# The bits of Player.flags, numbered as `pm_flags` is in the network protocol.
CROUCHED = 1
JUMP_HELD = 2
LANDING = 32
KNOCKED_BACK = 64
WATER_JUMP = 256
JUST_SPAWNED = 512
TIMED = LANDING | KNOCKED_BACK | WATER_JUMP  # the flags that last until Player.timer_ms runs out

# The values of Player.water_level above 0, which is dry, and 1, which wets only the feet.
WAIST_DEEP = 2
SUBMERGED = 3

WALL = -1  # the `root` of a mover that is a plain box, not a tree of brushes


class Footing(Struct):
    """A cache of what the static world holds under a player's feet.

    A move ends with the same query that the next one starts with, so keeping the answer halves the work.
    """

    origin: Vec3  # the player's origin when the query was made
    top: float  # the height of the player's box then
    liquid: int  # the contents of any liquid at the feet
    fraction: F64  # this and the fields below are the Hit of a short cast downward
    normal: Vec3
    surface: int
    entity: int
    stuck: bool


class Gaze(Struct):
    """A cache of the sines and cosines of a player's view, which its move, its senses and its bot all need."""

    is_set: bool
    pitch: float  # the angles that they are of
    yaw: float
    ahead_x: F64
    ahead_y: F64
    level: F64  # the level part of the unit vector along the view
    rise: F64


class Player(Struct):
    """The state of one player."""

    id: int  # its index in Scene.players
    team: int  # 0 for none
    handicap: int  # the percentage by which its most health and armor, and the damage that it deals, are cut
    unseen: bool  # whether it is hidden from every bot's sight and hearing
    alive: bool
    origin: Vec3
    velocity: Vec3
    pitch: float
    yaw: float
    ground: int  # the entity that it stands on; NOTHING in the air
    flags: int
    timer_ms: int  # the time left until the TIMED flags are cleared
    eye: float  # the eye's height above the origin
    top: float  # the height of its box above the origin, which crouching lowers
    water_level: int  # 0 dry, 1 feet, 2 waist, 3 under
    liquid: int  # the contents of the liquid that its feet are in, or 0
    health: int
    armor: int
    weapon: int
    weapon_ms: int  # the time left until the weapon can be fired or changed
    switching: int  # 0, or -1 while lowering a weapon and 1 while raising one
    weapons: int  # a bit for each weapon that it owns
    ammo: Annotated[Table[int], WEAPON_SLOTS]
    powerups: Annotated[Table[int], POWERUP_SLOTS]  # the time at which each runs out
    fired: bool  # whether it fired in the last tick
    hurt: int  # points lost in the last tick
    hurt_from: Vec3  # the direction that this damage came from; zero if it had none
    hits: int  # how often it has hurt others
    score: int
    lives: int  # how often it has spawned
    footing: Footing
    gaze: Gaze


class Missile(Struct):
    """A rocket, grenade or other projectile in flight."""

    origin: Vec3
    velocity: Vec3
    weapon: int
    owner: int
    factor: int  # the multiplier of its damage, which quad damage raises
    launched: int
    expires: int  # the time at which it explodes, if it has hit nothing
    armed_at: int  # of a mine that has stuck; else 0
    carrier: int  # the player that a mine has stuck to, or -1


class Drop(Struct):
    """An item that a player dropped on dying."""

    origin: Vec3
    kind: int  # an index into Rules.item_kinds
    amount: int
    expires: int


class Mover(Struct):
    """The present position of a door, lift or other solid that is not part of the static world."""

    root: int  # the root of its brushes' tree, or WALL
    offset: Vec3  # its displacement from where the map drew it
    mins: Vec3  # its bounds, with the offset included
    maxs: Vec3
    # A WALL is an upright box of its own, centred on the offset.
    along: Vec3  # a WALL's direction
    half: Vec3  # a WALL's half-size: along, across and up


class Movers(Struct):
    """The movers of a scene. Only the first `count` are in use."""

    count: int
    movers: Annotated[Table[Mover], MAX_MOVERS]


class FlagStatus(IntEnum):
    """Where a team's flag is, numbered as in the network protocol."""

    HOME = 0
    CARRIED = 1
    DROPPED = 2


class TeamState(Struct):
    """One team's score in a team mode, and its flag."""

    score: int
    flag: int  # a FlagStatus
    carrier: int  # of its flag; -1 if there is none, or a client has not been sent it
    flag_at: Vec3
    is_flag_lying: bool  # whether it is dropped, and `flag_at` is known


class Scene(Struct):
    """The players, missiles, items and movers at one moment."""

    time: int  # ms
    player_count: int
    missile_count: int
    drop_count: int
    has_flag: bool  # whether NERO's flag, a point for agents to approach, is placed
    flag: Vec3
    teams: Annotated[Table[TeamState], 3]  # by the team's number
    players: Annotated[Table[Player], MAX_PLAYERS]
    missiles: Annotated[Table[Missile], MAX_MISSILES]
    item_there: Annotated[Table[bool], MAX_ITEMS]  # whether each of the level's items can be picked up
    drops: Annotated[Table[Drop], 64]
    movers: Movers


@kernel
def eye_of(player: Player) -> Vec3:
    """Return the position of a player's eye."""
    return player.origin + UP * player.eye


@kernel
def turn_to(player: Player, pitch: float, yaw: float) -> None:
    """Set a player's view angles, and its Gaze."""
    gaze = player.gaze
    gaze.is_set = True
    gaze.pitch = player.pitch = pitch
    gaze.yaw = player.yaw = yaw
    ahead = heading(player.yaw)
    tilt = heading(player.pitch)
    gaze.ahead_x = ahead.x
    gaze.ahead_y = ahead.y
    gaze.level = tilt.x
    gaze.rise = -tilt.y


@kernel
def heading_of(player: Player) -> Vec3:
    """Return the level unit vector along a player's view."""
    gaze = player.gaze
    return Vec3(gaze.ahead_x, gaze.ahead_y, 0.0) if gaze.is_set and gaze.yaw == player.yaw else heading(player.yaw)


@kernel
def facing_of(player: Player) -> Vec3:
    """Return the unit vector along a player's view."""
    gaze = player.gaze
    if gaze.is_set and gaze.yaw == player.yaw and gaze.pitch == player.pitch:
        return Vec3(gaze.ahead_x * gaze.level, gaze.ahead_y * gaze.level, gaze.rise)
    return facing(player.pitch, player.yaw)


@kernel
def handicapped(player: Player, points: int) -> int:
    """Return a limit on a player's health or armor, or some damage that it deals, after its handicap."""
    return points * (100 - player.handicap) // 100


@kernel
def has_powerup(player: Player, powerup: int, time: int) -> bool:
    return player.powerups[powerup] > time


@kernel
def owned_weapons(player: Player) -> int:
    """Return a bit for each weapon that the player owns, and that has a slot."""
    return player.weapons & (1 << WEAPON_SLOTS) - 1


@kernel
def is_loaded(player: Player, weapon: int) -> bool:
    """Return whether the player owns the weapon and has ammunition for it."""
    return player.weapons >> weapon & 1 != 0 and player.ammo[weapon] != 0
