"""The Stage: a level together with its navigation graph."""

import threading
from collections.abc import Iterable, Sequence
from typing import Any

from neurofrag.arena import Arena
from neurofrag.bots import Bot
from neurofrag.bots.navigation.build import graph_for
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Struct, Table
from neurofrag.game.level import Level, build_level
from neurofrag.game.rules import Game
from neurofrag.play.traces import Recording, index_traces, stored_traces


class Stage(Struct):
    level: Level
    graph: Graph


def build_stage(arena: Arena, game: Game, traces: Iterable[Recording] = ()) -> Stage:
    level = build_level(arena, game)
    graph = graph_for(level, arena.digest)
    if traces:
        index_traces(graph, traces)
    return Stage(level=level, graph=graph)


def traces_for(arena: Arena, bots: Iterable[Bot]) -> list[Recording]:
    """The user's, if any of these bots would use them."""
    return stored_traces(arena) if any(bot.controller == "ut2" for bot in bots) else []


class Venue:
    """Arenas under one game's rules. It can travel to another process, where its stages are built on first use."""

    def __init__(self, arenas: Sequence[Arena], game: Game, traces: Sequence[list[Recording]] = ()) -> None:
        self.arenas, self.game, self._traces = list(arenas), game, traces or [[]] * len(arenas)
        self._stages: Table[Stage] | None = None
        self._lock = threading.Lock()

    @property
    def stages(self) -> Table[Stage]:
        with self._lock:
            if self._stages is None:
                pairs = zip(self.arenas, self._traces, strict=True)
                self._stages = Stage.table_of([build_stage(arena, self.game, traces) for arena, traces in pairs])
            return self._stages

    def __reduce__(self) -> tuple[Any, ...]:
        return Venue, (self.arenas, self.game, self._traces)
