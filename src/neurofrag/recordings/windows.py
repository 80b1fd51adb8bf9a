"""Motion cut into five-second windows, each summed up by features of how the player aims and moves."""

from collections.abc import Iterable

import numpy as np

from neurofrag.compiled import Array
from neurofrag.recordings.motion import COLUMNS, STEP_MS, STILL_SPEED, yaw_changes

FEATURES = (
    *("yaw_rest", "pitch_rest", "reversals", "turn_median", "turn_90", "turn_persistence", "look_90"),
    *("pitch_mean", "pitch_spread", "speed_median", "speed_90", "still", "airborne", "sideways", "backward", "swerve"),
)
_ROWS = 5000 // STEP_MS
_REST = 0.05  # degrees in one step


def window_features(segments: Iterable[Array]) -> Array:
    """Return a row of FEATURES for each whole window of some motion. Windows do not overlap."""
    windows = [rows[start : start + _ROWS] for rows in segments for start in range(0, len(rows) - _ROWS + 1, _ROWS)]
    return np.array([_features(window) for window in windows]).reshape(-1, len(FEATURES))


def _features(window: Array) -> list[float]:
    table = dict(zip(COLUMNS, window.T, strict=True))
    turns = yaw_changes(window)
    looks = np.diff(table["pitch"])
    velocities = table["vx"] + 1j * table["vy"]
    speeds = np.abs(velocities)
    courses = np.abs(np.angle(velocities * np.exp(-1j * np.radians(table["yaw"])), deg=True)) * (speeds > STILL_SPEED)
    is_turning = np.abs(turns) >= _REST
    return [
        1 - is_turning.mean(),
        (np.abs(looks) < _REST).mean(),
        ((turns[1:] * turns[:-1] < 0) & is_turning[1:] & is_turning[:-1]).mean(),
        *np.log1p(np.percentile(np.abs(turns), [50, 90])),
        turns[1:] @ turns[:-1] / (turns @ turns + _REST),
        np.log1p(np.percentile(np.abs(looks), 90)),
        table["pitch"].mean(),
        np.log1p(table["pitch"].std()),
        *np.percentile(speeds, [50, 90]),
        (speeds < STILL_SPEED).mean(),
        1 - table["on_ground"].mean(),
        ((courses > 60) & (courses < 120)).mean(),
        (courses >= 120).mean(),
        np.abs(np.diff(velocities)).mean(),
    ]
