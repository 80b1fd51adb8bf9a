"""The View: what one player may know."""

from typing import Annotated

from neurofrag.compiled import Struct, Table, Vec3
from neurofrag.game.scene import MAX_PLAYERS, Movers, Player

MAX_MISSILES_SEEN = 8
MAX_MATES_SEEN = 8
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


class FlagSighting(Struct):
    """A flag's status, which every player is told, and its place if it lies dropped in sight."""

    status: int  # a FlagStatus
    is_seen: bool
    origin: Vec3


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
    own_flag: FlagSighting
    their_flag: FlagSighting
    item_count: int
    missile_count: int
    player_count: int
    mate_count: int
    items: Annotated[Table[ItemSighting], MAX_ITEMS_SEEN]
    missiles: Annotated[Table[MissileSighting], MAX_MISSILES_SEEN]
    mates: Annotated[Table[Sighting], MAX_MATES_SEEN]  # in a team mode
    players: Annotated[Table[Sighting], MAX_PLAYERS]  # all others


class View(Struct):
    """All that a bot may base one tick's command on."""

    time: int
    hitscan_lag_ms: int  # bullets meet players where they were this long before `time`
    max_turn: float  # the most degrees that the player may turn in one tick
    me: Player  # the player's own state, which is not delayed
    lead: int  # its team's score less the other's. This and the next two are on a team mode's scoreboard
    team_size: int
    team_rank: int  # how many of its mates have a lower number
    percept: Percept  # delayed by the reaction time
    has_flag: bool  # whether NERO's flag is placed
    flag: Vec3
    movers: Movers
