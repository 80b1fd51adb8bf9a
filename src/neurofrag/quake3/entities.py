"""What the numbers in a snapshot mean."""

import math

from neurofrag.quake3.messages import State

Point = tuple[float, float, float]

# eType
PLAYER, ITEM, MISSILE, MOVER = 1, 2, 3, 4
EVENTS = 13  # plus the event, for one that has no entity of its own
# eFlags
DEAD, TELEPORTED, PLAYER_EVENT, FIRING = 1, 4, 16, 256
# Events
FIRE_WEAPON, OBITUARY = 23, 60
# pm_type
NORMAL, SPECTATOR, INTERMISSION = 0, 2, 5
# pm_flags
FOLLOWING = 4096
# persistant
SCORE, HITS, SPAWN_COUNT = 0, 1, 4
# Entity numbers
MAX_CLIENTS, WORLD, NONE = 64, 1022, 1023

_LINEAR, _LINEAR_STOP, _SINE, _GRAVITY = 2, 3, 4, 5
_CROUCHED_TOP = 16


def vector(state: State, name: str) -> Point:
    """Numbers that no real server would send read as 0."""
    x, y, z = state[name + "[0]"], state[name + "[1]"], state[name + "[2]"]
    return (x, y, z) if abs(x) + abs(y) + abs(z) < 1e7 else (0.0, 0.0, 0.0)


def trajectory(entity: State, time: int) -> tuple[Point, Point]:
    """A missile's or mover's position and velocity."""
    kind, duration = entity["pos.trType"], max(entity["pos.trDuration"], 1) / 1000
    (x, y, z), (dx, dy, dz) = vector(entity, "pos.trBase"), vector(entity, "pos.trDelta")
    seconds, fall = (time - entity["pos.trTime"]) / 1000, 0.0
    if kind == _LINEAR_STOP:
        seconds = min(max(seconds, 0.0), duration)
    elif kind == _SINE:
        seconds = math.sin(2 * math.pi * seconds / duration)
    elif kind == _GRAVITY:
        fall = 800 * seconds
    elif kind != _LINEAR:
        return (x, y, z), (0.0, 0.0, 0.0)
    return (x + dx * seconds, y + dy * seconds, z + (dz - fall / 2) * seconds), (dx, dy, dz - fall)


def is_living_player(number: int, entity: State) -> bool:
    return number < MAX_CLIENTS and entity["eType"] == PLAYER and not entity["eFlags"] & DEAD


def is_crouched(entity: State) -> bool:
    """`solid` packs a player's box; its third byte is the top, plus 32."""
    return bool((entity["solid"] >> 16 & 255) - 32 == _CROUCHED_TOP)
