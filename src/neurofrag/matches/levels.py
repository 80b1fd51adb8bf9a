"""The NavLevel: a level together with its navigation graph."""

import logging
import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from neurofrag.arena import Arena
from neurofrag.bots import Bot
from neurofrag.bots.navigation.build import graph_for
from neurofrag.bots.navigation.graph import Graph
from neurofrag.bots.navigation.trace_files import TraceSet, index_traces, stored_traces
from neurofrag.compiled import Struct, Table
from neurofrag.game.level import Level, build_level
from neurofrag.game.rules import Game
from neurofrag.game.teams import in_mode

_SURVEYS_AT_ONCE = 3
_notices = logging.getLogger(__name__)


class NavLevel(Struct):
    level: Level
    graph: Graph


def build_nav_level(arena: Arena, game: Game, traces: Iterable[TraceSet] = ()) -> NavLevel:
    level = build_level(arena, game)
    graph = graph_for(level, arena.digest)
    if graph.regions > 1:
        _notices.warning(
            "the spawn points of %s do not connect: they lie in %d parts, and bots know no way between them",
            arena.name,
            graph.regions,
        )
    if traces:
        index_traces(graph, traces)
    return NavLevel(level=level, graph=graph)


def traces_for(arena: Arena, bots: Iterable[Bot]) -> list[TraceSet]:
    """Return the user's traces of this arena, if any of these bots would use them."""
    return stored_traces(arena) if any(bot.spec.uses_traces for bot in bots) else []


class LevelSet:
    """Arenas under one game's rules. It can travel to another process, where its levels are built on first use."""

    def __init__(self, arenas: Sequence[Arena], game: Game, traces: Sequence[list[TraceSet]] = ()) -> None:
        self.arenas = list(arenas)
        for mode in {arena.mode for arena in arenas}:
            in_mode(game, mode)  # which refuses rules that have no such mode
        self.game = game
        self._traces = traces or [[]] * len(arenas)
        self._nav_levels: Table[NavLevel] | None = None
        self._lock = threading.Lock()

    @property
    def nav_levels(self) -> Table[NavLevel]:
        with self._lock:
            if self._nav_levels is None:
                places = range(len(self.arenas))
                first = list(map(self._build, places[:1]))  # in this thread, where Ctrl-C can stop the compiling
                with ThreadPoolExecutor(_SURVEYS_AT_ONCE) as pool:
                    self._nav_levels = NavLevel.table_of([*first, *pool.map(self._build, places[1:])])
            return self._nav_levels

    def _build(self, place: int) -> NavLevel:
        return build_nav_level(self.arenas[place], self.game, self._traces[place])

    def __reduce__(self) -> tuple[Any, ...]:
        return LevelSet, (self.arenas, self.game, self._traces)
