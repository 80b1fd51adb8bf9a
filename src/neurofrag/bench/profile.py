"""Where an agent-step's time goes."""

import time

import numpy as np

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.controllers import dispatch
from neurofrag.compiled import kernel, local
from neurofrag.game.hearing import ShotClusters, forget_clusters
from neurofrag.game.perception import perceive
from neurofrag.matches.levels import NavLevel
from neurofrag.matches.match import Match, MatchState
from neurofrag.matches.slot import act
from neurofrag.sim.step import finish_tick, move_players

_PARTS = ("sight and hearing", "routes and sensors", "network and actions", "movement", "weapons, items and movers")
_TICKS = 24_000


@kernel
def _run_part(nav_level: NavLevel, state: MatchState, part: int) -> None:
    """Run one of the _PARTS of a tick, for every player. Any other number does nothing."""
    level = nav_level.level
    world = state.world
    cache = local(ShotClusters)
    forget_clusters(cache)
    for index in range(world.scene.player_count):
        slot = state.slots[index]
        me = world.scene.players[index]
        command = world.commands[index]
        if part == 0:
            perceive(level, world.scene, me, slot.perception, cache, slot.own_view)
        elif part == 1:
            dispatch.observe(slot.controller, level, nav_level.graph, slot.own_view)
        elif part == 2:
            act(level, nav_level.graph, me, slot, command)
    if part == 3:
        move_players(level, world)
    elif part == 4:
        finish_tick(level, world)


def step_profile(map_name: str) -> dict[str, float]:
    """Return each part's share of a match of eight `champion` bots. The cost of an empty call is taken off."""
    match = Match(load_arena(map_name), [load_bot("champion")] * 8)
    seconds = [0.0] * (len(_PARTS) + 1)
    _run_part(match.nav_level, match.state, -1)
    for _ in range(_TICKS):
        for part in range(len(seconds)):
            began = time.thread_time()
            _run_part(match.nav_level, match.state, part)
            seconds[part] += time.thread_time() - began
    own = np.array(seconds[:-1]) - seconds[-1]
    return dict(zip(_PARTS, (own / own.sum()).round(3).tolist(), strict=True))
