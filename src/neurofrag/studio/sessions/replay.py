"""A replay, a demo or a battle that has been fought."""

from typing import Any

from neurofrag.arena import Arena
from neurofrag.errors import UserError
from neurofrag.game.level import build_level
from neurofrag.recordings.replay import Replay
from neurofrag.recordings.setting import BATTLE_GAMES, arena_of, game_of
from neurofrag.studio.protocol import Detail, Frame, SessionInfo
from neurofrag.studio.sessions.base import FIELD_OVERVIEW, Session, shown_teams


class ReplaySession(Session):
    """A recording, played back. `result` is the outcome of a battle that has just been fought."""

    kind = "replay"

    def __init__(self, replay: Replay, arena: Arena, title: str, result: dict[str, Any] | None = None) -> None:
        header = replay.header
        if not len(replay.players):
            raise UserError(f"{title} is empty")
        game = game_of(header)
        arena = arena_of(header, lambda name: arena)
        super().__init__(arena, game, build_level(arena, game))
        self.title = title
        self.tick_ms = header.tick_ms
        if header.rules in BATTLE_GAMES:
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
            "length": self._replay.time_of(self._last_tick),
            "result": self._result,
        }

    def advance(self, ticks: int) -> None:
        before = self._tick
        self._tick = min(self._tick + ticks, self._last_tick)
        replay = self._replay
        self.frame_builder.add_events(replay.between(replay.events, *map(replay.time_of, (before + 1, self._tick))))
        self.is_still = self._tick == before

    def seek(self, place: float) -> bool:
        self._tick = round(place * self._last_tick)
        self.is_still = False
        self.frame_builder.clear_events()
        return True

    def frame(self) -> Frame:
        replay = self._replay
        tick = self._tick
        now = replay.time_of(tick)
        missiles = replay.between(replay.missiles, now, now)
        teams = replay.teams[tick : tick + 1].ravel()
        return self.frame_builder.build(
            now, replay.players[tick], missiles, replay.items[tick], replay.movers[tick], teams
        )

    def inspect(self, player: int) -> Detail:
        row = self._replay.players[self._tick, player]
        return Detail(facts={key: int(row[key]) for key in ("health", "armor", "score")})
