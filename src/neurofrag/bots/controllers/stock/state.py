"""The parameters and state of the `stock` controller."""

from enum import IntEnum
from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS
from neurofrag.bots.core.intent import Intent
from neurofrag.bots.core.team_memory import TeamMemory
from neurofrag.bots.navigation.follow import Route
from neurofrag.compiled import Rng, Struct, Table, Vec3
from neurofrag.game.rules import WEAPON_SLOTS
from neurofrag.game.view import Sighting

THINK_MS = 100  # the game's bots decide this often, and turn their view in every tick


class Mode(IntEnum):
    ROAM = 0  # collects items, and watches ahead for an opponent
    FIGHT = 1  # circles its opponent at close range
    CHASE = 2  # runs to where it last saw its opponent
    RETREAT = 3  # collects items, and shoots at its opponent on the way


class StockParams(Struct):
    """What differs between the skills."""

    handicap: int
    reaction_ms: int  # from noticing an opponent to the first shot
    view_gain: float  # the share of its aim error that it turns through in a tick, in a fight
    top_turn: float  # degrees in a tick
    accuracy: Annotated[Table[float], WEAPON_SLOTS]  # from 0 to 1
    aim_skill: float  # from 0 to 1: how it allows for a missile's flight
    strafes: bool
    fire_share: float  # of its decisions in which it is willing to fire


class StockState(Struct):
    rng: Rng
    intent: Intent
    route: Route
    team: TeamMemory
    mode: int
    think_at: int
    health: int  # at its last decision
    score: int

    enemy: Sighting  # as last seen
    sees_enemy: bool
    noticed_at: int
    seen_at: int
    enemy_fired_at: int  # when anyone in line of sight last fired

    ideal_pitch: float
    ideal_yaw: float

    combat_wish: Vec3
    side: float  # of its circling: 1 or -1
    side_since: int
    jump_at: int

    goal: int  # the item that it is going for, whatever it takes on the way; or NO_GOAL
    goal_until: int
    detour_until: int
    look_round_at: int  # for something to take on the way
    avoided_until: Annotated[Table[int], MAX_ITEMS]
