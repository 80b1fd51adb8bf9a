"""Players' motion as a table: a row each 50 ms, in segments of one player alive and not teleporting."""

import io
from collections.abc import Iterable, Iterator

import numpy as np

from neurofrag.arena.casting import NOTHING
from neurofrag.compiled import Array
from neurofrag.files import csv_text
from neurofrag.game.scene import CROUCHED
from neurofrag.outputs import kind_beginning
from neurofrag.quake3 import entities as e
from neurofrag.quake3.demo import Demo
from neurofrag.quake3.messages import NOT_IN_GAME, Snapshot
from neurofrag.recordings.replay import Replay
from neurofrag.recordings.setting import labels_of

COLUMNS = ["ms", "x", "y", "z", "vx", "vy", "vz", "pitch", "yaw", "on_ground", "firing", "weapon", "crouched"]
MOTION_FILE = kind_beginning("a table of motion", rb"(\xef\xbb\xbf)?segment,ms,")
STEP_MS = 50
STILL_SPEED = 20  # a slower player counts as standing still
_ORIGIN = slice(COLUMNS.index("x"), COLUMNS.index("z") + 1)
_ANGLES = slice(COLUMNS.index("pitch"), COLUMNS.index("yaw") + 1)
_SMOOTH = COLUMNS.index("on_ground")  # the columns before this are interpolated; the others are held
_MAX_GAP_MS = 250
_MAX_SPEED = 3.0  # units a millisecond; any faster is a teleport
_MAX_STEP = 32  # a player may move this much further, as up a stair, without having teleported


def _segments(samples: Array, marks: Array) -> Iterator[Array]:
    """Resample one player's rows to even steps, and yield them in segments, which end wherever `marks` changes."""
    steps = np.diff(samples[:, 0])
    moved = np.linalg.norm(np.diff(samples[:, _ORIGIN], axis=0), axis=1)
    breaks = (np.diff(marks) != 0) | (steps < 0) | (steps > _MAX_GAP_MS) | (moved > _MAX_STEP + _MAX_SPEED * steps)
    for run in np.split(samples, np.flatnonzero(breaks) + 1):
        if len(run) > 1 and run[-1, 0] - run[0, 0] >= STEP_MS:
            times = np.arange(run[0, 0], run[-1, 0] + 1, STEP_MS)
            run[:, _ANGLES] = np.unwrap(run[:, _ANGLES], axis=0, period=360)
            rows = run[np.searchsorted(run[:, 0], times, "right") - 1]
            for column in range(1, _SMOOTH):
                rows[:, column] = np.interp(times, run[:, 0], run[:, column])
            rows[:, 0] = times - times[0]
            rows[:, _ANGLES] = (rows[:, _ANGLES] + 180) % 360 - 180
            yield rows


def yaw_changes(segment: Array) -> Array:
    """Return the degrees turned in each step of a segment, the short way round."""
    changes: Array = (np.diff(segment[:, COLUMNS.index("yaw")]) + 180) % 360 - 180
    return changes


def replay_motion(replay: Replay, players: slice = slice(None)) -> Iterator[Array]:
    """Yield the segments of these players' motion in a replay."""
    times = np.arange(len(replay.players)) * replay.header.tick_ms
    for body, keys in zip(replay.players.T[players], replay.commands.T[players], strict=True):
        pose = [times, body["origin"], body["velocity"], body["pitch"], body["yaw"], body["ground"] != NOTHING]
        samples = np.column_stack([*pose, keys["fire"], body["weapon"], body["flags"] & CROUCHED]).astype(float)
        yield from _segments(samples[body["alive"]], body["lives"][body["alive"]])


def named_replay_motion(replay: Replay) -> Iterator[tuple[str, Array]]:
    """Yield every segment of a replay, after its player's label."""
    for index, label in enumerate(labels_of(replay.header.names)):
        yield from ((label, rows) for rows in replay_motion(replay, slice(index, index + 1)))


def _sightings(snapshot: Snapshot) -> Iterator[tuple[int, int, list[float]]]:
    """Yield the client number, entity flags and row of each living player in a snapshot."""
    state = snapshot.player
    if state["pm_type"] == e.NORMAL and state["stats"][e.HEALTH] > 0:
        pose = [*e.vector(state, "origin"), *e.vector(state, "velocity"), *e.vector(state, "viewangles")[:2]]
        rest = [state["groundEntityNum"] != e.NONE, state["eFlags"] & e.FIRING > 0, state["weapon"]]
        yield state["clientNum"], state["eFlags"], [state["commandTime"], *pose, *rest, state["pm_flags"] & CROUCHED]
    for number, entity in snapshot.entities.items():
        if e.is_living_player(number, entity) and number != state["clientNum"]:
            pose = [
                *e.vector(entity, "pos.trBase"),
                *e.vector(entity, "pos.trDelta"),
                *e.vector(entity, "apos.trBase")[:2],
            ]
            rest = [entity["groundEntityNum"] != e.NONE, entity["eFlags"] & e.FIRING > 0, entity["weapon"]]
            time = entity["pos.trTime"] if abs(entity["pos.trTime"] - snapshot.time) < 1000 else snapshot.time
            yield number, entity["eFlags"], [time, *pose, *rest, e.is_crouched(entity)]


def demo_motion(demo: Demo, viewed_only: bool = False) -> Iterator[Array]:
    """Yield the segments of the viewed player's motion in a demo, and of the others' while the server sent them."""
    return (rows for _, rows in named_demo_motion(demo, viewed_only))


def named_demo_motion(demo: Demo, viewed_only: bool = False) -> Iterator[tuple[str, Array]]:
    """Yield the segments of a demo, each after its player's label."""
    tracks: dict[tuple[int, int], list[list[float]]] = {}
    names: dict[tuple[int, int], str] = {}
    level = 0
    current = None
    for gamestate, snapshot in demo:
        if gamestate is not current:
            level += 1
            current = gamestate
        if snapshot.flags & NOT_IN_GAME:
            continue
        for number, flags, row in _sightings(snapshot):
            if viewed_only and number != snapshot.player["clientNum"]:
                continue
            track = tracks.setdefault((level, number), [])
            if not track:
                names[level, number] = gamestate.player_names.get(number, f"player {number}")
            if not track or track[-1][0] != row[0]:
                track.append([*row, flags & e.TELEPORTED])
    for each_level in range(1, level + 1):
        keys = sorted(key for key in names if key[0] == each_level)
        names |= zip(keys, labels_of([names[key] for key in keys]), strict=True)
    for key, track in tracks.items():
        samples = np.array(track, float)
        yield from ((names[key], rows) for rows in _segments(samples[:, :-1], samples[:, -1]))


def to_csv(segments: Iterable[tuple[str, Array]]) -> str:
    """Return named segments as CSV text. Each row has its segment's number first, and its player last."""
    text = io.StringIO()
    text.write(",".join(["segment", *COLUMNS, "player"]) + "\n")
    for number, (name, rows) in enumerate(segments):
        last_cell = csv_text([["", name]]).removesuffix("\r\n") + "\n"
        np.savetxt(text, rows, f"{number},%d" + ",%.1f" * 6 + ",%.2f" * 2 + ",%d" * 4, newline=last_cell)
    return text.getvalue()
