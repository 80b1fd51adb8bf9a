"""Who gets the credit for a death. The simulator, replays, the network client and a server's log all ask here."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from neurofrag.compiled import kernel
from neurofrag.game.scene import MAX_PLAYERS


def is_suicide(killer: int, victim: int) -> bool:
    """Return whether a death earns nobody a kill: the killer is the victim, or is the map and not a player."""
    return killer == victim or not 0 <= killer < MAX_PLAYERS


is_suicide_in_kernel = kernel(is_suicide)


@dataclass
class KillCounts:
    """Kills, deaths and suicides, each by player number. Deaths include suicides."""

    kills: Counter[int] = field(default_factory=Counter)
    deaths: Counter[int] = field(default_factory=Counter)
    suicides: Counter[int] = field(default_factory=Counter)

    def of(self, player: int) -> dict[str, int]:
        return {"kills": self.kills[player], "deaths": self.deaths[player], "suicides": self.suicides[player]}


def count_kills(deaths: Iterable[tuple[int, int]], teams: Mapping[int, int] | None = None) -> KillCounts:
    """Count deaths that are each given as a killer and a victim. A team-mate's death, by `teams`, is no kill."""
    counts = KillCounts()
    for killer, victim in deaths:
        counts.deaths[victim] += 1
        if is_suicide(killer, victim):
            counts.suicides[victim] += 1
        elif not (teams and teams.get(killer) and teams[killer] == teams.get(victim)):
            counts.kills[killer] += 1
    return counts
