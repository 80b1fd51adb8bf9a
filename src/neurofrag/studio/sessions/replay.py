"""A replay, a demo or a battle that has been fought."""

from collections.abc import Callable
from typing import Any

from neurofrag.arena import Arena
from neurofrag.errors import UserError
from neurofrag.game.level import build_level
from neurofrag.game.nero import HIT
from neurofrag.matches.nero.battle import outcome_of
from neurofrag.recordings.replay import Replay
from neurofrag.recordings.setting import BATTLE_GAMES, arena_of, game_of, labels_of
from neurofrag.studio.protocol import Detail, Frame, SessionInfo
from neurofrag.studio.sessions.base import FIELD_OVERVIEW, Session, shown_teams


def battle_result(replay: Replay) -> dict[str, Any]:
    """Return how a recorded battle ended. A side's hits are counted from the health that the other has lost."""
    game = game_of(replay.header)
    last = replay.players[-1]
    lost = game.rules.spawn_health - last["health"].clip(0) * last["alive"]
    sides = [
        {
            "name": name.removesuffix(" 1"),
            "survivors": int(last["alive"][side::2].sum()),
            "hits": int(lost[1 - side :: 2].sum()) // HIT,
        }
        for side, name in enumerate(replay.header.names[:2])
    ]
    return outcome_of(game, sides)


class ReplaySession(Session):
    """A recording, played back. A battle's result is told once it has been watched to its end."""

    kind = "replay"
    can_look_back = False

    def __init__(self, replay: Replay, arena: Arena, title: str, result: dict[str, Any] | None = None) -> None:
        header = replay.header
        if not len(replay.players):
            raise UserError(f"{title} is empty")
        game = game_of(header)
        arena = arena_of(header, lambda name: arena)
        super().__init__(arena, game, build_level(arena, game))
        self.title = title
        self.tick_ms = header.tick_ms
        self.when_watched: Callable[[], None] = lambda: None
        self._result = result
        if header.rules in BATTLE_GAMES and len(header.teams) == len(header.names) > 1:
            self.kind = "battle"
            self.camera = "free"
            self.overview = FIELD_OVERVIEW
            self.scoreboard = "survivors"
            self._result = result or battle_result(replay)
        self._replay = replay
        self._names = labels_of(header.names)
        self._tick = 0
        self._last_tick = len(replay.players) - 1
        self._is_watched = False

    @property
    def names(self) -> list[str]:
        return self._names

    def describe(self) -> SessionInfo:
        header = self._replay.header
        return super().describe() | {
            "teams": header.teams if header.mode == "ffa" else shown_teams(header.teams),
            "walls": [wall.model_dump() for wall in header.walls],
            "length": self._replay.time_of(self._last_tick),
            "result": self._result if self._is_watched else None,
        }

    def _go_to(self, tick: int) -> None:
        self._tick = tick
        if tick == self._last_tick and not self._is_watched:
            self._is_watched = self.changed = True
            self.when_watched()

    def advance(self, ticks: int) -> None:
        replay = self._replay
        before = self._tick
        self._go_to(min(before + ticks, self._last_tick))
        self.frame_builder.add_events(replay.between(replay.events, *map(replay.time_of, (before + 1, self._tick))))
        self.is_still = self._tick == before

    def seek(self, place: float) -> None:
        self._go_to(round(place * self._last_tick))
        self.is_still = False
        self.frame_builder.clear_events()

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
        if not row["lives"]:  # a demo knows these only of its recorder
            return Detail(facts={"score": int(row["score"]), "health": "not recorded"})
        return Detail(
            facts={"score": int(row["score"]), "health": max(int(row["health"]), 0), "armor": int(row["armor"])}
        )
