"""A replay, a demo or a battle that has been fought."""

from typing import Any

import numpy as np

from neurofrag.arena import Arena
from neurofrag.arena.library import arena_in_mode
from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.game.games import GAMES
from neurofrag.game.level import build_level
from neurofrag.game.nero import NERO, OPENNERO
from neurofrag.recordings.replay import Replay
from neurofrag.studio.protocol import Detail, Frame, SessionInfo
from neurofrag.studio.sessions.base import FIELD_OVERVIEW, Session, shown_teams

_BATTLE_GAMES = {game.name: game for game in (NERO, OPENNERO)}


class ReplaySession(Session):
    """A recording, played back. `result` is the outcome of a battle that has just been fought."""

    kind = "replay"

    def __init__(self, replay: Replay, arena: Arena, title: str, result: dict[str, Any] | None = None) -> None:
        header = replay.header
        game = (GAMES | _BATTLE_GAMES).get(header.rules)
        if not game or not len(replay.players):
            raise UserError(f"{title} is empty, or names rules that are not known here")
        if arena.digest != header.digest:
            raise UserError(f"{title} was played on another version of the map {header.map!r}")
        arena = arena_in_mode(arena, header.mode)
        super().__init__(arena, game, build_level(arena, game))
        self.title = title
        self.tick_ms = header.tick_ms
        if header.rules in _BATTLE_GAMES:
            self.camera = "free"
            self.overview = FIELD_OVERVIEW
            self.scoreboard = "survivors"
        self._replay = replay
        self._result = result
        self._tick = 0
        self._last_tick = len(replay.players) - 1

    @property
    def names(self) -> list[str]:
        return self._replay.header.names

    def describe(self) -> SessionInfo:
        header = self._replay.header
        return super().describe() | {
            "teams": header.teams if header.mode == "ffa" else shown_teams(header.teams),
            "walls": [wall.model_dump() for wall in header.walls],
            "length": self._time_of(self._last_tick),
            "result": self._result,
        }

    def _time_of(self, tick: int) -> int:
        """Return the game time at the end of a tick, counting ticks from 0."""
        return (tick + 1) * self.tick_ms

    def _rows_between(self, table: Array, first: int, last: int) -> Array:
        """Return the rows of a table of events or missiles that belong to these ticks, both included."""
        start = np.searchsorted(table["time"], self._time_of(first), side="left")
        stop = np.searchsorted(table["time"], self._time_of(last), side="right")
        return table[start:stop]

    def advance(self, ticks: int) -> None:
        before = self._tick
        self._tick = min(self._tick + ticks, self._last_tick)
        self.frame_builder.add_events(self._rows_between(self._replay.events, before + 1, self._tick))
        self.is_still = self._tick == before

    def seek(self, place: float) -> bool:
        self._tick = round(place * self._last_tick)
        self.is_still = False
        self.frame_builder.clear_events()
        return True

    def frame(self) -> Frame:
        replay = self._replay
        tick = self._tick
        missiles = self._rows_between(replay.missiles, tick, tick)
        teams = replay.teams[tick : tick + 1].ravel()
        return self.frame_builder.build(
            self._time_of(tick), replay.players[tick], missiles, replay.items[tick], replay.movers[tick], teams
        )

    def inspect(self, player: int) -> Detail:
        row = self._replay.players[self._tick, player]
        return Detail(facts={key: int(row[key]) for key in ("health", "armor", "score")})
