"""Counting scores from a demo's deaths, by OpenArena's rules. A demo has the score of its viewed player alone."""

from collections.abc import Sequence

import numpy as np

from neurofrag.arena.modes import Mode
from neurofrag.compiled import Array
from neurofrag.game.kills import count_kills, is_suicide
from neurofrag.sim.world import EventKind


def counted_scores(events: Array, restarts: Sequence[bool], teams: list[int], mode: Mode) -> Array:
    """Return each player's score in each frame. Events are timed in frames from 1, and a restart clears the scores."""
    scores = np.zeros((len(restarts), len(teams)), int)
    deaths = events[events["kind"] == EventKind.KILL]
    for frame, is_restart in enumerate(restarts):
        if frame and not is_restart:
            scores[frame] = scores[frame - 1]
        for killer, victim in deaths[deaths["time"] == frame + 1][["actor", "target"]].tolist():
            _score_death(scores[frame], killer, victim, teams, mode)
    return scores


def _score_death(scores: Array, killer: int, victim: int, teams: list[int], mode: Mode) -> None:
    loser = victim if is_suicide(killer, victim) else killer
    if count_kills([(killer, victim)], dict(enumerate(teams))).kills:
        scores[killer] += 1
    elif len(scores) <= 2 and mode == "ffa":
        scores += np.arange(len(scores)) != loser  # the opponent gains the point
    elif len(scores) <= 2 or (scores[loser] > 0 and (mode == "ffa" or loser != killer)):
        scores[loser] -= 1
