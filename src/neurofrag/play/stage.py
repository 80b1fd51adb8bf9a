"""The Stage: a level together with its navigation graph."""

import threading
from collections.abc import Sequence
from typing import Any

from neurofrag.arena import Arena
from neurofrag.bots.navigation.build import graph_for
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Struct, Table
from neurofrag.game.level import Level, build_level
from neurofrag.game.rules import Game


class Stage(Struct):
    level: Level
    graph: Graph


def build_stage(arena: Arena, game: Game) -> Stage:
    level = build_level(arena, game)
    return Stage(level=level, graph=graph_for(level, arena.digest))


class Venue:
    """Arenas under one game's rules. It can travel to another process, where its stages are built on first use."""

    def __init__(self, arenas: Sequence[Arena], game: Game) -> None:
        self.arenas, self.game = list(arenas), game
        self._stages: Table[Stage] | None = None
        self._lock = threading.Lock()

    @property
    def stages(self) -> Table[Stage]:
        with self._lock:
            if self._stages is None:
                self._stages = Stage.table_of([build_stage(arena, self.game) for arena in self.arenas])
            return self._stages

    def __reduce__(self) -> tuple[Any, ...]:
        return Venue, (self.arenas, self.game)
