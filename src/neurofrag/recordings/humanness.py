"""How a bot's motion compares with people's. It is a proxy: only people can judge humanness."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from neurofrag.compiled import Array
from neurofrag.recordings.motion import COLUMNS, STEP_MS, STILL_SPEED, yaw_changes
from neurofrag.recordings.replay import Replay
from neurofrag.stats.classifier import FEWEST_SAMPLES, held_out_auc

MEASURES = ("turn_median", "turn_90", "turn_99", "speed_median", "speed_90", "still", "airborne", "reversals")
# Measured on the viewed players of two duels among Uber Demo Tools' test demos (github.com/mightycow/uberdemotools).
PEOPLE = {
    "person on hub3aeroq3": dict(zip(MEASURES, (30, 263, 826, 325, 408, 0.03, 0.29, 0.95), strict=True)),
    "person on pro-q3dm6": dict(zip(MEASURES, (16, 219, 745, 332, 516, 0.03, 0.43, 0.34), strict=True)),
}
_PEOPLES_WINDOWS = Path(__file__).with_name("people.csv")  # of the same two, by tools/people.py
_MIN_TURN = 0.5  # degrees in one step; a reversal between smaller turns is only jitter
# A player is stuck if it stays within this reach for this long, while it holds a key for this share of the time.
_STUCK_REACH = 48
_STUCK_MS = 1600
_STUCK_EFFORT = 0.75


def motion_measures(segments: Iterable[Array]) -> dict[str, float]:
    """Return the MEASURES of some motion.

    They are turn rates in degrees a second, speeds over the ground, shares of the time, and turn reversals a second.
    """
    parts = [rows for rows in segments if len(rows) > 2]
    if not parts:
        return dict.fromkeys(MEASURES, 0.0)
    table = dict(zip(COLUMNS, np.concatenate(parts).T, strict=True))
    turns = [yaw_changes(rows) for rows in parts]
    reversals = sum(map(_count_reversals, turns))
    rates = np.abs(np.concatenate(turns)) * 1000 / STEP_MS
    speeds = np.hypot(table["vx"], table["vy"])
    figures = [*np.percentile(rates, [50, 90, 99]), *np.percentile(speeds, [50, 90])]
    figures += [
        (speeds < STILL_SPEED).mean(),
        1 - table["on_ground"].mean(),
        reversals / (len(speeds) * STEP_MS / 1000),
    ]
    return {name: round(float(figure), 3) for name, figure in zip(MEASURES, figures, strict=True)}


def _count_reversals(turns: Array) -> int:
    """Return how often a turn is followed at once by one the other way."""
    before = turns[:-1]
    after = turns[1:]
    return int(((before * after < 0) & (np.minimum(abs(before), abs(after)) > _MIN_TURN)).sum())


def recorded_people() -> list[Array]:
    """Return the window features of each of the PEOPLE."""
    rows = np.loadtxt(_PEOPLES_WINDOWS, delimiter=",", skiprows=1)
    return [rows[rows[:, 0] == person, 1:] for person in range(len(PEOPLE))]


def auc_against_people(windows: Array, people: Sequence[Array]) -> float | None:
    """Return how well a classifier tells a player's windows from people's, or None if there are too few.

    It is scored on each person in turn, with one stretch of the player's windows, after fitting on all the rest.
    """
    if len(windows) < FEWEST_SAMPLES * len(people):
        return None
    return round(held_out_auc(np.array_split(windows, len(people)), people), 3)


def stuck_spells(replay: Replay, player: int = 0) -> tuple[int, float]:
    """Return how often, and for what share of its life, a player held a movement key for 1.6 s and got nowhere."""
    body = replay.players[:, player]
    keys = replay.commands[:, player]
    span = _STUCK_MS // replay.header.tick_ms
    if len(body) <= span:
        return 0, 0.0
    trying = body["alive"] & ((keys["forward"] != 0) | (keys["right"] != 0))
    windows = np.lib.stride_tricks.sliding_window_view
    reach = np.linalg.norm(windows(body["origin"], span, axis=0) - body["origin"][: 1 - span, :, None], axis=1)
    begins = (reach.max(axis=1) < _STUCK_REACH) & (windows(trying, span).mean(axis=1) > _STUCK_EFFORT)
    stuck = np.convolve(begins, np.ones(span)) > 0
    spells = (np.diff(stuck.astype(int), prepend=0) > 0).sum()
    return int(spells), float(stuck.sum() / max(body["alive"].sum(), 1))
