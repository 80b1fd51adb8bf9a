"""Scoring one group of players against the rest of a free-for-all."""

from neurofrag.game.kills import count_kills, is_suicide
from neurofrag.matches.match import Match
from neurofrag.recordings.replay import record
from neurofrag.stats.shares import Share

_SPELLS = 12


def side_against_side(match: Match, size: int, minutes: float) -> Share:
    """Play on, and return the kills and deaths of the first `size` players, leaving out their kills of each other."""
    ticks = match.ticks_in(minutes)
    lengths = [ticks * (spell + 1) // _SPELLS - ticks * spell // _SPELLS for spell in range(_SPELLS)]
    return Share.of_one_match([_score(record(match, length).deaths(), size) for length in lengths], minutes)


def _score(deaths: list[tuple[int, int]], size: int) -> tuple[int, int]:
    counts = count_kills(
        (killer, victim)
        for killer, victim in deaths
        if is_suicide(killer, victim) or (killer < size) != (victim < size)
    )
    side = range(size)
    return sum(counts.kills[player] for player in side), sum(counts.deaths[player] for player in side)
