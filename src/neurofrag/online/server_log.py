"""Reading kills, pickups and causes of death from a server's log."""

import re
from collections import Counter
from typing import Any

from neurofrag.game.kills import KillCounts, count_kills

_KILL = re.compile(r"Kill: (\d+) (\d+) \d+: .* by MOD_(\w+)$")
_ITEM = re.compile(r"Item: (\d+) ")
# The game's means of death that differ from the simulator's names for weapons and causes.
_CAUSES = {
    "nail": "nailgun",
    "proximity_mine": "mine",
    "water": "drowning",
    "crush": "crushing",
    "trigger_hurt": "void",
}


def kills_in(lines: list[str]) -> KillCounts:
    return count_kills((int(kill[1]), int(kill[2])) for kill in map(_KILL.match, lines) if kill)


def tally_in(lines: list[str], player: int) -> dict[str, Any]:
    """Return one client's kills, deaths, suicides and pickups, and its deaths by cause, commonest first."""
    means = (
        kill[3].lower().removesuffix("_splash") for kill in map(_KILL.match, lines) if kill and int(kill[2]) == player
    )
    causes = Counter(_CAUSES.get(name, name) for name in means)
    pickups = sum(int(item[1]) == player for item in map(_ITEM.match, lines) if item)
    return kills_in(lines).of(player) | {"pickups": pickups, "deaths_by_cause": dict(causes.most_common())}
