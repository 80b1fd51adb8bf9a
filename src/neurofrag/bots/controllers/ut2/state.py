"""The parameters and state of the `ut2` controller."""

from enum import IntEnum
from typing import Annotated

from neurofrag.bots.core.memory import Memory
from neurofrag.bots.navigation.traces import TraceProgress
from neurofrag.compiled import Struct, Table, Vec3
from neurofrag.nets import FlatNetwork

DECISION_MS = 200
CLOSE = 220.0
NEAR_WALL = 110.0
STROKE_TICKS = 8  # of the longest stroke of the hand
KNOWN_PLAYERS = 32  # players are remembered by their number modulo this


class Module(IntEnum):
    """The behaviours, in the published order of priority."""

    UNSTUCK = 0
    DROPPED_WEAPON = 1
    IMPORTANT_ITEM = 2
    GET_WEAPON = 3
    JUDGE = 4
    OBSERVE = 5
    BATTLE = 6
    CHASE = 7
    RETRACE = 8
    PATH = 9
    IDLE = 10  # none of its modules applies


class Move(IntEnum):
    """The network's outputs. Moves are relative to the opponent."""

    ADVANCE = 0
    RETREAT = 1
    STRAFE_LEFT = 2
    STRAFE_RIGHT = 3
    GO_TO_ITEM = 4
    STAND_STILL = 5
    JUMP = 6


class Ut2Params(Struct):
    modules: Table[int]  # in order of priority
    sensors: Table[int]  # the reading that feeds each input
    network: FlatNetwork  # with no outputs, battle moves are random
    aim_error: float  # 1 is the published error
    aim_wander: float  # degrees
    aim_speed: float  # the share of an aim error that is taken out in a tick; with `lifelike`, the hand's haste
    aim_follow: float  # with `lifelike`, the share of a target's drift, and of an error in pitch, that it follows
    lifelike: bool
    unstuck_by_trace: bool
    match_ms: int  # how long it expects a judging game to last


class KnownPlayer(Struct):
    """What the bot remembers of another player."""

    seen_at: int
    origin: Vec3
    watched: int  # decisions spent with it as the target
    judged: int  # how often
    human: bool  # the last verdict


class Hand(Struct):
    """The mouse movements of a `lifelike` bot that are under way, and what it watches."""

    steps: Annotated[Table[Vec3], STROKE_TICKS]  # degrees of yaw (x) and pitch (y) in each coming tick
    free_at: int  # no new stroke before then
    pursuit: float  # degrees of yaw a tick
    glance: Vec3
    glance_until: int


class Ut2State(Struct):
    match_began: int
    module: int
    module_since: int
    decide_at: int
    verdict: bool  # whether its judging gun says "human"
    # Battle.
    readings: Table[float]  # of every sensor that a ut2 bot can have
    values: Table[float]  # of the network's inputs and neurons
    preferences: Annotated[Table[float], len(Move)]
    move: int
    move_since: int
    banned_until: Annotated[Table[int], 4]  # for each of the first four moves
    jump: bool
    item: int  # the nearest wanted one that was seen lately, or -1
    item_at: int
    hurt_at: int
    hits: int  # the body's count, at the last decision
    # Aim and fire.
    error: Vec3  # of the aim point, in units
    wander: Vec3  # degrees of yaw (x) and pitch (y)
    turn: float  # last tick's
    look: float
    hand: Hand
    target: int
    engaged_at: int
    focused_at: int  # it holds fire until then
    # Errands.
    dropped_at: Vec3
    dropped_until: int
    prize: int
    observed: int  # decisions in a row
    restless_until: int  # no observing before then
    hop_at: int
    pause_until: int
    # Being stuck.
    bumping: bool
    collisions: int  # in all
    bumps: float  # fading counts
    stuck_events: float
    blocked_ticks: int
    last_wish: Vec3
    anchor: Vec3
    anchor_time: int
    waypoint: int
    waypoint_since: int
    escape: Vec3
    escape_until: int
    escape_by_trace: bool
    retrace: TraceProgress
    others: Annotated[Table[KnownPlayer], KNOWN_PLAYERS]
    memory: Memory
