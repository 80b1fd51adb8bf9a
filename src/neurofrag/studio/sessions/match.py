"""Bots playing each other."""

from typing import Any

from neurofrag.bots import Bot
from neurofrag.bots.controllers import spec_of
from neurofrag.matches.match import Match
from neurofrag.sim.world import World
from neurofrag.studio.sessions.base import LiveSession, brain_picture

_LONGEST_MS = 1 << 29


class MatchSession(LiveSession):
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

    def advance(self, ticks: int) -> None:
        if self.world.scene.time > _LONGEST_MS:
            self.match = Match(self.arena, self.match.bots, self.match.seed + 1, nav_level=self.match.nav_level)
        self.match.advance(ticks)
        self.note_events()

    def inspect(self, player: int) -> dict[str, Any]:
        return inspect_slot(self.match, player, self.match.bots[player])


def inspect_slot(match: Match, index: int, bot: Bot) -> dict[str, Any]:
    body = match.world.scene.players[index]
    tally = match.world.tallies[index]
    controller = match.slots[index].controller
    spec = spec_of(controller)
    facts = {"health": max(body.health, 0), "armor": body.armor, "kills": tally.kills, "deaths": tally.deaths}
    words = {"controller": spec.name} | spec.describe(controller.state)
    values = spec.network_values(controller.state)
    picture = brain_picture(bot.network, bot.sensors, bot.actions, values) if bot.network and values else {}
    return {"facts": words | facts, **picture}
