"""What the numbers in a snapshot mean."""

import math
from collections.abc import Iterator

from neurofrag.quake3.messages import Snapshot, State

Point = tuple[float, float, float]

# eType
PLAYER = 1
ITEM = 2
MISSILE = 3
MOVER = 4
EVENTS = 13  # plus the event, for one that has no entity of its own
# eFlags
DEAD = 1
TELEPORTED = 4
PLAYER_EVENT = 16
FIRING = 256
# Events
EVENT_BITS = 255  # the bits above these only tell a repeated event from the last
ITEM_PICKUP = 19
FIRE_WEAPON = 23
OBITUARY = 60
# pm_type
NORMAL = 0
SPECTATOR = 2
INTERMISSION = 5
# pm_flags
FOLLOWING = 4096
# stats
HEALTH = 0
# persistant
SCORE = 0
HITS = 1
SPAWN_COUNT = 4
# Entity numbers
MAX_CLIENTS = 64
WORLD = 1022
NONE = 1023

# trType
_LINEAR = 2
_LINEAR_STOP = 3
_SINE = 4
_GRAVITY = 5

_MISSILE_GRAVITY = 800  # whatever the map's gravity is
_CROUCHED_TOP = 16


def vector(state: State, name: str) -> Point:
    """Return one of a state's vectors. It is zero if it holds numbers that no real server would send."""
    x = state[name + "[0]"]
    y = state[name + "[1]"]
    z = state[name + "[2]"]
    return (x, y, z) if abs(x) + abs(y) + abs(z) < 1e7 else (0.0, 0.0, 0.0)


def trajectory(entity: State, time: int) -> tuple[Point, Point]:
    """Return a missile's or a mover's position and velocity at a time."""
    kind = entity["pos.trType"]
    duration = max(entity["pos.trDuration"], 1) / 1000
    x, y, z = vector(entity, "pos.trBase")
    dx, dy, dz = vector(entity, "pos.trDelta")
    seconds = (time - entity["pos.trTime"]) / 1000
    fall = 0.0
    if kind == _LINEAR_STOP:
        seconds = min(max(seconds, 0.0), duration)
    elif kind == _SINE:
        seconds = math.sin(2 * math.pi * seconds / duration)
    elif kind == _GRAVITY:
        fall = _MISSILE_GRAVITY * seconds
    elif kind != _LINEAR:
        return (x, y, z), (0.0, 0.0, 0.0)
    return (x + dx * seconds, y + dy * seconds, z + (dz - fall / 2) * seconds), (dx, dy, dz - fall)


def is_living_player(number: int, entity: State) -> bool:
    return number < MAX_CLIENTS and entity["eType"] == PLAYER and not entity["eFlags"] & DEAD


def is_crouched(entity: State) -> bool:
    """Return whether a player's entity is crouching."""
    top = (entity["solid"] >> 16 & 255) - 32  # `solid` packs the player's box; its third byte is the top, plus 32
    return bool(top == _CROUCHED_TOP)


def new_events(state: State, before: State) -> list[int]:
    """Return the events of a player's state since an earlier state. A state holds only the last two."""
    return [state[f"events[{place}]"] for place in _new_places(state, before)]


def _new_places(state: State, before: State) -> list[int]:
    count = min(state["eventSequence"] - before["eventSequence"] & 0xFFFF, 2)
    return [state["eventSequence"] - back & 1 for back in range(count, 0, -1)]


def new_player_events(snapshot: Snapshot, before: Snapshot) -> Iterator[tuple[int, int, int]]:
    """Yield the client, event and parameter of all that a snapshot newly says its players did."""
    state = snapshot.player
    viewed = state["clientNum"] % MAX_CLIENTS
    if state["clientNum"] == before.player["clientNum"]:
        for place in _new_places(state, before.player):
            yield viewed, state[f"events[{place}]"], state[f"eventParms[{place}]"]
        if state["externalEvent"] != before.player["externalEvent"]:
            yield viewed, state["externalEvent"] & EVENT_BITS, state["externalEventParm"]
    for number, entity in snapshot.entities.items():
        earlier = before.entities.get(number)
        if number < MAX_CLIENTS and number != viewed and earlier and entity["event"] != earlier["event"]:
            yield number, entity["event"] & EVENT_BITS, entity["eventParm"]
        elif entity["eType"] > EVENTS and entity["eFlags"] & PLAYER_EVENT and entity != earlier:
            yield entity["otherEntityNum"] % MAX_CLIENTS, entity["eType"] - EVENTS & EVENT_BITS, entity["eventParm"]
