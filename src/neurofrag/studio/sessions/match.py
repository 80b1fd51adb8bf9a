"""Bots playing each other."""

from neurofrag.bots import Bot
from neurofrag.matches.match import Match
from neurofrag.recordings.setting import labels_of
from neurofrag.sim.world import World
from neurofrag.studio.inspector import inspect_slot
from neurofrag.studio.protocol import Detail, SessionInfo
from neurofrag.studio.sessions.base import LiveSession, shown_teams

_MOST_RECORDED = 16
_LONGEST_MS = 1 << 29  # then it starts again, well before the game's clock could overflow


class MatchSession(LiveSession):
    """A match that goes on until something else is opened."""

    kind = "match"

    def __init__(self, match: Match) -> None:
        super().__init__(match.arena, match.game, match.level)
        self.match = match
        self.title = f"Match on {match.arena.name}"
        self.is_quick_to_inspect = len(match.bots) <= _MOST_RECORDED
        match.advance(1)

    @property
    def world(self) -> World:
        return self.match.world

    @property
    def names(self) -> list[str]:
        return labels_of(self.match.names)

    def describe(self) -> SessionInfo:
        info = super().describe() | {"notes": self._notes_on_rules(self.match.bots)}
        if self.arena.mode != "ffa":
            info["teams"] = shown_teams(self.world.scene.players[slot].team for slot in range(len(self.names)))
        return info

    def _notes_on_rules(self, bots: list[Bot]) -> list[str]:
        """Return who set the rules, unless they are OpenArena's, and who is not used to them."""
        rules = self.game.name
        setter = next((bot for bot in bots if bot.spec.brings_rules), bots[0] if bots else None)
        notes = (
            [f"This match has the {rules} rules, which {setter.name} brings."]
            if setter and rules != "openarena"
            else []
        )
        strangers = dict.fromkeys(bot.name for bot in bots if bot.rules != rules)
        return notes + [f"{', '.join(strangers)} may play badly under them."] * bool(strangers)

    def advance(self, ticks: int) -> None:
        if self.world.scene.time > _LONGEST_MS:
            self.match = Match(self.arena, self.match.bots, self.match.seed + 1, nav_level=self.match.nav_level)
        self.match.advance(ticks)
        self.gather_events()

    def inspect(self, player: int) -> Detail:
        return inspect_slot(self.match, player, self.match.bots[player])
