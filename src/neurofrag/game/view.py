"""The View: what one player may know."""

from typing import Annotated

from neurofrag.compiled import Struct, Table, Vec3
from neurofrag.game.scene import MAX_PLAYERS, Movers, Player

MAX_MISSILES_SEEN = 8
MAX_ITEMS_SEEN = 2  # each tick; the items in sight take turns


class Sighting(Struct):
    """Another player that is in sight, with its position, velocity and angles truncated as a server sends them."""

    id: int
    team: int
    origin: Vec3
    velocity: Vec3
    pitch: float
    yaw: float
    exposed: float  # the height above its origin of a part that is in sight
    weapon: int
    powerups: int  # a bit for each powerup that is active
    fired: bool
    crouched: bool
    airborne: bool


class MissileSighting(Struct):
    """Another player's missile that is in sight."""

    origin: Vec3
    velocity: Vec3
    weapon: int


class ItemSighting(Struct):
    """An item's place that is in sight, and whether the item is there."""

    index: int  # an index into Level.items
    there: bool


class Percept(Struct):
    """What a player saw, heard and felt at one moment.

    `game.perception` clears and copies it field by field, for speed. A test fails if a new field is left out of that.
    """

    time: int
    hurt: int  # the points of damage taken
    hurt_has_bearing: bool
    hurt_yaw: float  # the direction that the damage came from, if it has a bearing
    heard: bool  # whether someone out of sight was heard to fire
    heard_yaw: float
    dropped: int  # the nearest dropped weapon in sight that the player lacks, or 0; looked for every 200 ms
    dropped_at: Vec3
    item_count: int
    missile_count: int
    player_count: int
    items: Annotated[Table[ItemSighting], MAX_ITEMS_SEEN]
    missiles: Annotated[Table[MissileSighting], MAX_MISSILES_SEEN]
    players: Annotated[Table[Sighting], MAX_PLAYERS]


class View(Struct):
    """All that a bot may base one tick's command on."""

    time: int
    hitscan_lag_ms: int  # bullets meet players where they were this long before `time`
    max_turn: float  # the most degrees that the player may turn in one tick
    me: Player  # the player's own state, which is not delayed
    percept: Percept  # delayed by the reaction time
    has_flag: bool  # whether NERO's flag is placed
    flag: Vec3
    movers: Movers
