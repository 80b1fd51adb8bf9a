"""The messages that the studio sends to its page, and the numbers that both ends must agree on.

A TypedDict travels as a JSON object. A NamedTuple travels as a bare array, which keeps frames small, and the page
gives its fields their names again. `protocol_module` tells the page about both, so nothing here is retyped in
JavaScript. The page's messages to the studio are declared by their handlers: see `requests`.
"""

import json
from collections.abc import Mapping, Sequence
from enum import IntFlag
from typing import Any, Literal, NamedTuple, TypedDict

import numpy as np

from neurofrag.compiled import Array

NOBODY = -1  # in place of a player's slot
FLAT_OUT = 1e6  # the highest speed, which no machine reaches
OPENING_CAST = ("champion", "expert", "ut2", "stock:5")
SPECIES_BANDS = 10  # species share this many colours, by their number

# The chase camera hangs from a pivot this far above a player's origin, and stands this far behind and above it.
CHASE_PIVOT = 22
CHASE_BACK = 130
CHASE_UP = 60

Camera = Literal["free", "automatic"]
Scoreboard = Literal["scores", "survivors", "none"]  # each player's score, or how many of each team are alive
Phase = Literal["lobby", "playing", "over"]


class PlayerFlags(IntFlag):
    """The bits of a player's row. The page reads each as a boolean."""

    ALIVE = 1
    FIRED = 2
    CROUCHED = 4
    AIRBORNE = 8


class PointRow(NamedTuple):
    """A position or an offset, in the game's units."""

    x: float
    y: float
    z: float


class PlayerRow(NamedTuple):
    """One player in a frame. It is the same for a person as for a bot."""

    x: int
    y: int
    z: int
    flags: PlayerFlags
    weapon: int
    score: int
    lives: int
    yaw: float
    pitch: float


class MissileRow(NamedTuple):
    """A missile in flight."""

    x: int
    y: int
    z: int
    velocity_x: int
    velocity_y: int
    velocity_z: int
    weapon: int


class EventRow(NamedTuple):
    """An Event of the simulator. EventKind says what the fields mean."""

    kind: int
    actor: int
    target: int
    what: int
    x: int
    y: int
    z: int
    end_x: int
    end_y: int
    end_z: int


class KillRow(NamedTuple):
    """A line of the kill feed."""

    time: int
    killer: int
    victim: int
    cause: int  # a key of the session's `weapons`


class TeamRow(NamedTuple):
    """A team's score in a team mode, and its flag."""

    score: int
    flag: int  # a FlagStatus
    carrier: int
    is_flag_lying: bool  # at x, y, z
    x: int
    y: int
    z: int


class TrailRow(NamedTuple):
    """The enemy and the item that a Neuralbot is attending to. Each is -1 if no trail is drawn to it."""

    enemy: int
    item: int


class ItemRow(NamedTuple):
    """An item of the map."""

    x: float
    y: float
    z: float
    gives: int  # a Gives
    which: int
    amount: int
    name: str  # its class's


class PadRow(NamedTuple):
    """The middle of the foot of a jump pad or a teleporter."""

    x: float
    y: float
    z: float
    is_teleporter: bool


class LinkRow(NamedTuple):
    """A link of a network."""

    source: int
    target: int
    weight: float


class Overview(NamedTuple):
    """The direction from which the free camera first looks at the map, in degrees."""

    yaw: float
    pitch: float


class MapInfo(TypedDict):
    """The map of a session. Its meshes are fetched by its digest, which differs between modes."""

    name: str
    digest: str


class RunInfo(TypedDict):
    """The run that a session shows."""

    name: str  # its folder's
    state: str
    can_stop: bool
    can_resume: bool
    has_report: bool
    verdict: str


class Handling(TypedDict):
    """What a page needs in order to move its own player, and fire, before the server has answered."""

    tick_ms: int
    gravity: float
    speed: float
    crouch_factor: float
    jump_speed: float
    ground_acceleration: float
    air_acceleration: float
    friction: float
    stop_speed: float
    step_height: float
    mins: PointRow
    maxs: PointRow
    crouched_top: float
    guns: dict[int, tuple[int, float]]  # by weapon: the time between shots, and a bullet's reach or 0


class SessionInfo(TypedDict, total=False):
    """What seldom changes in a session."""

    id: str
    kind: str
    title: str
    names: list[str]
    mode: str
    real_time: bool
    camera: Camera
    overview: Overview
    scoreboard: Scoreboard
    map: MapInfo
    spawns: list[PointRow]
    items: list[ItemRow]
    pads: list[PadRow]
    weapons: dict[int, str]  # and the other causes of death
    eye_height: float
    handling: Handling
    notes: list[str]  # on its rules
    # Only some sessions have the rest.
    teams: list[int]  # each player's: 1 for blue, 2 for red
    walls: list[dict[str, Any]]
    run: RunInfo
    length: int  # in milliseconds
    result: dict[str, Any] | None  # of a NERO battle
    # NERO training
    exercise: dict[str, Any]
    floor: float
    can_undo: bool
    # Neuralbot
    display: dict[str, Any]  # what the console's commands ask the page to draw
    commands: list[str]
    lines: list[str]
    # A match with people in it
    phase: Phase
    judging: bool
    lobby: list[str]
    away: list[str]  # the people whose seats can be taken back
    countdown: int  # seconds
    winner: str
    results: list[dict[str, Any]]
    standings: list[dict[str, Any]] | None  # None if this judging game did not count


class LessonInfo(TypedDict):
    """The present step of the guided lesson."""

    number: int
    count: int
    title: str
    text: str
    control: str


class State(TypedDict, total=False):
    """The message that describes the whole studio. It is sent after every change."""

    busy: str  # what the studio is waiting for, if anything
    paused: bool
    speed: float
    place: float  # on a live session's timeline
    catalogue: dict[str, list[str]]
    run_states: dict[str, str]
    best_map: str  # to offer first
    session: SessionInfo
    lesson: LessonInfo | None
    kept: list[str]  # the kinds of session that one can return to
    autosave: bool
    autosaves: dict[str, str]  # a description of each, by name
    questions: dict[str, str]  # by request: what to ask the user before making it


class Frame(TypedDict, total=False):
    """The message that gives one moment of the game."""

    time: int
    players: list[PlayerRow]
    missiles: list[MissileRow]
    items: str  # "1" for each item that is there, and "0" for each that is not
    movers: list[PointRow]
    teams: list[TeamRow]  # in a team mode: red, then blue
    events: list[EventRow]
    feed: list[KillRow]
    followed: int  # the player whom the automatic camera follows
    species: list[int]  # of each agent in NERO training
    trails: list[TrailRow]


class Motion(TypedDict):
    """How a person's player is moving."""

    stamp: float  # the time on their page's clock that this is the state for
    time: int  # and on the game's
    origin: PointRow
    velocity: PointRow
    is_jump_held: bool
    is_free: bool  # it swims, flies or is thrown, which the page only extends in a line


class Hud(TypedDict, total=False):
    """What a person is told about their own player."""

    slot: int
    health: int
    armor: int
    weapon: int
    alive: bool
    hits: int
    is_ready: bool  # its weapon could fire
    motion: Motion
    yaw: float
    eye_height: float
    ammo: dict[int, int]  # for each weapon that they have
    sees: list[int]
    turned: int  # how often the game has turned them, on spawning or teleporting
    tags: dict[int, bool]  # whether they last judged each player to be human


class Own(TypedDict, total=False):
    """The message that goes with each frame to one page alone."""

    room: dict[int, float]  # by player, the share of its usual distance at which the chase camera has room to stand
    me: Hud
    joined: bool


class NetworkInfo(TypedDict):
    """A network as the inspector draws it."""

    sensors: Sequence[str]
    actions: Sequence[str]
    outputs: Sequence[int]
    values: Array  # travels as a list
    links: list[LinkRow]


class Detail(TypedDict, total=False):
    """The message that describes the player whom a page is inspecting."""

    player: int
    facts: Mapping[str, int | str]
    trainee: bool
    network: NetworkInfo


class Chart(TypedDict):
    """One chart, of lines or of stacked bands."""

    title: str
    x: Sequence[float]
    series: dict[str, Sequence[float]]
    stacked: bool


class Charts(TypedDict, total=False):
    """The message that reports progress, once a second."""

    rate: float  # game seconds for each real one
    status: str
    charts: list[Chart]
    progress: float  # through a run, or the lesson's present step
    lines: list[str]  # of Neuralbot's console


class Notice(TypedDict):
    """The message that shows a line of text for a few seconds."""

    text: str
    error: bool


MESSAGES = {"state": State, "frame": Frame, "own": Own, "detail": Detail, "charts": Charts, "notice": Notice}


def _rounded(values: Array) -> Any:
    return np.nan_to_num(values).astype(float).round(2).tolist()


def encode(kind: str, message: Mapping[str, object]) -> str:
    """Return the text of a message. `kind` is a key of MESSAGES."""
    return json.dumps({"type": kind, **message}, separators=(",", ":"), default=_rounded)
