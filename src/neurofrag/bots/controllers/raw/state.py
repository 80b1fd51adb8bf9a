"""The parameters and state of the `raw` controller."""

from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS
from neurofrag.bots.controllers.raw.facts import READINGS
from neurofrag.bots.core.inputs import SensorParams
from neurofrag.bots.core.opponent import Opponent
from neurofrag.bots.core.tracking import Track
from neurofrag.compiled import Rng, Struct, Table, Vec3
from neurofrag.game.rules import WEAPON_SLOTS
from neurofrag.nets import FlatNetwork

BEARINGS = 8  # of the compass, along which walls and drops are looked for
KINDS_OF_ITEM = 3  # weapons and their ammunition, health, and armor with powerups
FIRST_WEAPON_KEY = 7
TRAIL_CELLS = 1024


class Terrain(Struct):
    """What lies round about, and where the bot has been."""

    walls: Annotated[Table[float], BEARINGS]
    drops: Annotated[Table[float], BEARINGS]
    ticks: int
    footing: Vec3  # where it last stood with no drop near
    explored: int  # how often it has entered a cell that it had not been in for a while
    explored_at: int
    visits: Annotated[Table[int], TRAIL_CELLS]  # a hash table of the time at which it was last in each cell


class Noticed(Struct):
    """The nearest item of one kind that the bot has lately seen, and could pick up."""

    item: int  # an index into Level.items, DROPPED or NONE
    origin: Vec3
    since: int
    seen_at: int


class Items(Struct):
    """The items that hold the bot's attention, and those that have ceased to."""

    noticed: Annotated[Table[Noticed], KINDS_OF_ITEM]
    ignored_until: Annotated[Table[int], MAX_ITEMS + 1]  # the last is for dropped weapons


class RawParams(Struct):
    sensors: SensorParams
    network: FlatNetwork
    actions: Table[int]  # the key that each output presses


class RawState(Struct):
    rng: Rng
    track: Track
    opponent: Opponent
    terrain: Terrain
    items: Items
    last_yaw: float
    readings: Annotated[Table[float], READINGS]
    keys: Annotated[Table[float], FIRST_WEAPON_KEY + WEAPON_SLOTS]
    values: Table[float]  # of the network's inputs and neurons
