"""Scoring one group of players against the rest of a free-for-all."""

from neurofrag.matches.match import Match
from neurofrag.recordings.replay import record
from neurofrag.sim.world import NOBODY, EventKind
from neurofrag.stats.shares import Share


def side_against_side(match: Match, size: int, minutes: float) -> Share:
    """Play on. The first `size` players' kills of the others, and their deaths by the others or by themselves."""
    events = record(match, match.ticks_in(minutes)).events
    kills = events[events["kind"] == EventKind.KILL]
    killer = kills["actor"]
    victim = kills["target"]
    suicide = (killer == victim) | (killer == NOBODY)
    won = ~suicide & (killer < size) & (victim >= size)
    lost = (victim < size) & (suicide | (killer >= size))
    return Share(int(won.sum()), int(lost.sum()))
