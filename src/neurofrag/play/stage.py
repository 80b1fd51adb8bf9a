"""The Stage: a level together with its navigation graph."""

from neurofrag.arena import Arena
from neurofrag.bots.navigation.build import graph_for
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Struct
from neurofrag.game.level import Level, build_level
from neurofrag.game.rules import Game


class Stage(Struct):
    level: Level
    graph: Graph


def build_stage(arena: Arena, game: Game) -> Stage:
    level = build_level(arena, game)
    return Stage(level=level, graph=graph_for(level, arena.digest))
