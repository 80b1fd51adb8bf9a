"""Reading kills, pickups, flag events and causes of death from a server's log."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from neurofrag.game.kills import KillCounts, count_kills
from neurofrag.matches.team_scores import FLAG_COLUMNS
from neurofrag.sim.world import FlagEvent

_KILL = re.compile(r"Kill: (\d+) (\d+) \d+: .* by MOD_(\w+)$")
_ITEM = re.compile(r"Item: (\d+) ")
_FLAG = re.compile(r"CTF: (-?\d+) (\d) (\d): ")
_DEEDS = (FlagEvent.CAPTURED, FlagEvent.TAKEN, FlagEvent.RETURNED, FlagEvent.CARRIER_KILLED)  # as in FLAG_COLUMNS
# The game's means of death that differ from the simulator's names for weapons and causes.
_CAUSES = {
    "nail": "nailgun",
    "proximity_mine": "mine",
    "water": "drowning",
    "crush": "crushing",
    "trigger_hurt": "void",
}


def kills_in(lines: list[str], teams: Mapping[int, int] | None = None) -> KillCounts:
    return count_kills(((int(kill[1]), int(kill[2])) for kill in map(_KILL.match, lines) if kill), teams)


def flag_events_in(lines: list[str]) -> list[tuple[int, int, int]]:
    """Return the client, the team and the FlagEvent of each line about a flag."""
    return [(int(event[1]), int(event[2]), int(event[3])) for event in map(_FLAG.match, lines) if event]


def flag_tally_in(lines: list[str], player: int) -> dict[str, int]:
    events = Counter(what for client, _, what in flag_events_in(lines) if client == player)
    return {name: events[deed] for name, deed in zip(FLAG_COLUMNS, _DEEDS, strict=True)}


def tally_in(lines: list[str], player: int, teams: Mapping[int, int] | None = None) -> dict[str, Any]:
    """Return one client's kills, deaths, suicides and pickups, and its deaths by cause, commonest first."""
    means = (
        kill[3].lower().removesuffix("_splash") for kill in map(_KILL.match, lines) if kill and int(kill[2]) == player
    )
    causes = Counter(_CAUSES.get(name, name) for name in means)
    pickups = sum(int(item[1]) == player for item in map(_ITEM.match, lines) if item)
    return kills_in(lines, teams).of(player) | {"pickups": pickups, "deaths_by_cause": dict(causes.most_common())}
