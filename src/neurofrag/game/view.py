"""The View: what one player may know."""

from typing import Annotated

from neurofrag.compiled import Struct, Table, Vec3
from neurofrag.game.scene import MAX_PLAYERS, Movers, Player

MAX_MISSILES_SEEN = 8
MAX_ITEMS_SEEN = 2  # the eye rests on this many each tick, in turn


class Sighting(Struct):
    """Another player, cut to whole numbers as a server sends it."""

    id: int
    team: int
    origin: Vec3
    velocity: Vec3
    pitch: float
    yaw: float
    exposed: float  # the height above its origin of a part that is in sight
    weapon: int
    powerups: int  # a bit for each
    fired: bool
    crouched: bool
    airborne: bool


class MissileSighting(Struct):
    origin: Vec3
    velocity: Vec3
    weapon: int


class ItemSighting(Struct):
    index: int
    there: bool


class Percept(Struct):
    """What was seen, heard and felt at one moment."""

    time: int
    hurt: int
    hurt_has_bearing: bool
    hurt_yaw: float
    heard: bool  # a shot by someone out of sight
    heard_yaw: float
    dropped: int  # the nearest dropped weapon in sight that it lacks, or 0; looked for every 200 ms
    dropped_at: Vec3
    item_count: int
    missile_count: int
    player_count: int
    items: Annotated[Table[ItemSighting], MAX_ITEMS_SEEN]
    missiles: Annotated[Table[MissileSighting], MAX_MISSILES_SEEN]
    players: Annotated[Table[Sighting], MAX_PLAYERS]


class View(Struct):
    time: int
    hitscan_lag_ms: int  # bullets meet players where they were this long before `time`
    max_turn: float  # degrees in one tick
    me: Player  # as it is now
    percept: Percept  # as old as the reaction time
    has_flag: bool
    flag: Vec3
    movers: Movers
