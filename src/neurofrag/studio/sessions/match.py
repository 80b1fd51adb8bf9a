"""Bots playing each other."""

from neurofrag.matches.match import Match
from neurofrag.sim.world import World
from neurofrag.studio.inspector import inspect_slot
from neurofrag.studio.protocol import Detail, SessionInfo
from neurofrag.studio.sessions.base import LiveSession, shown_teams

_LONGEST_MS = 1 << 29  # then it starts again, well before the game's clock could overflow


class MatchSession(LiveSession):
    """A match that goes on until something else is opened."""

    kind = "match"

    def __init__(self, match: Match) -> None:
        super().__init__(match.arena, match.game, match.level)
        self.match = match
        self.title = f"Match on {match.arena.name}"
        match.advance(1)

    @property
    def world(self) -> World:
        return self.match.world

    @property
    def names(self) -> list[str]:
        return self.match.names

    def describe(self) -> SessionInfo:
        info = super().describe()
        if self.arena.mode != "ffa":
            info["teams"] = shown_teams(self.world.scene.players[slot].team for slot in range(len(self.names)))
        return info

    def advance(self, ticks: int) -> None:
        if self.world.scene.time > _LONGEST_MS:
            self.match = Match(self.arena, self.match.bots, self.match.seed + 1, nav_level=self.match.nav_level)
        self.match.advance(ticks)
        self.gather_events()

    def inspect(self, player: int) -> Detail:
        return inspect_slot(self.match, player, self.match.bots[player])
