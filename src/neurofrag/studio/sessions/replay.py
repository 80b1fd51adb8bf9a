"""A replay, a demo or a battle that has been fought."""

from typing import Any

import numpy as np

from neurofrag.arena import Arena
from neurofrag.errors import UserError
from neurofrag.game.games import GAMES
from neurofrag.game.level import build_level
from neurofrag.game.nero import NERO, OPENNERO
from neurofrag.recordings.replay import Replay
from neurofrag.studio.sessions.base import Session


class ReplaySession(Session):
    kind = "replay"

    def __init__(self, replay: Replay, arena: Arena, title: str, result: dict[str, Any] | None = None) -> None:
        header = replay.header
        games = GAMES | {game.name: game for game in (NERO, OPENNERO)}
        if header.rules not in games or not len(replay.players):
            raise UserError(f"{title} is empty, or names rules that are not known here")
        if arena.digest != header.digest:
            raise UserError(f"{title} was played on another version of the map {header.map!r}")
        super().__init__(arena, games[header.rules], build_level(arena, games[header.rules]))
        self._replay = replay
        self.title = title
        self._result = result
        self._tick = 0
        self.tick_ms = header.tick_ms

    @property
    def names(self) -> list[str]:
        return self._replay.header.names

    def describe(self) -> dict[str, Any]:
        header = self._replay.header
        walls = [wall.model_dump() for wall in header.walls]
        length = len(self._replay.players) * self.tick_ms
        return super().describe() | {"teams": header.teams, "walls": walls, "length": length, "result": self._result}

    def _between(self, table: Any, first: int, last: int) -> Any:
        """The rows of these ticks."""
        return table[
            slice(*np.searchsorted(table["time"], np.array([first, last]) * self.tick_ms + [0, 1] + self.tick_ms))
        ]

    def advance(self, ticks: int) -> None:
        before = self._tick
        self._tick = min(self._tick + ticks, len(self._replay.players) - 1)
        self.frame_builder.note(self._between(self._replay.events, before + 1, self._tick))
        self.is_still = self._tick == before

    def seek(self, place: float) -> bool:
        self._tick = round(place * (len(self._replay.players) - 1))
        self.is_still = False
        self.frame_builder.forget()
        return True

    def frame(self) -> dict[str, Any]:
        replay = self._replay
        tick = self._tick
        missiles = self._between(replay.missiles, tick, tick)
        return self.frame_builder.frame(
            (tick + 1) * self.tick_ms, replay.players[tick], missiles, replay.items[tick], replay.movers[tick]
        )

    def inspect(self, player: int) -> dict[str, Any]:
        row = self._replay.players[self._tick, player]
        return {"facts": {key: int(row[key]) for key in ("health", "armor", "score")}}
