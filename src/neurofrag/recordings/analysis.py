"""Why each player of a replay won or lost: how it died, how well it shot, and whether it had the armor."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from neurofrag.game.rules import Gives
from neurofrag.recordings.events import DEATHS, EventRow, event_rows
from neurofrag.recordings.replay import Replay
from neurofrag.recordings.setting import cause_names, game_of, labels_of
from neurofrag.sim.world import EventKind

RANGES = {"close": 250, "middle": 700, "long": np.inf}  # each up to so many units


@dataclass
class PlayerAnalysis:
    """One player's match. The counters are by the name of a weapon or cause, or of a range."""

    name: str
    kills: int
    deaths: list[EventRow]
    held_at_death: Counter[str] = field(default_factory=Counter)
    shots: Counter[str] = field(default_factory=Counter)
    hits: Counter[str] = field(default_factory=Counter)
    armor_taken: int = 0  # points
    mean_armor: float = 0  # while alive
    time_best_armored: float = 0  # the share of the match in which it had more armor than anyone else

    @property
    def causes(self) -> Counter[str]:
        return Counter(death.weapon or "unknown" for death in self.deaths)

    @property
    def ranges(self) -> Counter[str]:
        """Its deaths by the killer's distance, where that is known."""
        known = [death.range for death in self.deaths if isinstance(death.range, int)]
        return Counter(next(name for name, most in RANGES.items() if distance <= most) for distance in known)


def analyse(replay: Replay) -> list[PlayerAnalysis]:
    """Return the analysis of each player, in order."""
    rows = list(event_rows(replay))
    weapons = cause_names(replay.header)
    kinds = game_of(replay.header).rules.item_kinds
    armor_points = {number: kind.amount for number, kind in enumerate(kinds) if kind.gives == Gives.ARMOR}
    armor = replay.players["armor"] * replay.players["alive"]
    result = []
    for index, name in enumerate(labels_of(replay.header.names)):
        kills = sum(row.event == "kill" and row.player == name for row in rows)
        player = PlayerAnalysis(name, kills, [row for row in rows if row.event in DEATHS and row.target == name])
        own = replay.events[replay.events["actor"] == index]
        shots, hits, items = (
            own["what"][own["kind"] == kind].tolist() for kind in (EventKind.SHOT, EventKind.HIT, EventKind.PICKUP)
        )
        player.shots.update(weapons.get(number, "unknown") for number in shots)
        player.hits.update(weapons.get(number, "unknown") for number in hits)
        player.armor_taken = sum(armor_points.get(number, 0) for number in items)
        if len(armor):
            body = replay.players[:, index]
            ticks = np.clip([death.ms // replay.header.tick_ms - 2 for death in player.deaths], 0, len(body) - 1)
            held = body["weapon"][ticks.astype(int)].tolist()
            player.held_at_death.update(weapons.get(number, "unknown") for number in held)
            player.mean_armor = float(armor[:, index].sum() / max(body["alive"].sum(), 1))
            rivals = np.delete(armor, index, axis=1).max(axis=1, initial=0)
            player.time_best_armored = float((armor[:, index] > rivals).mean())
        result.append(player)
    return result
