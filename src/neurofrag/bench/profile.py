"""Where an agent-step's time goes."""

import time

import numpy as np

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.think import notice, think
from neurofrag.compiled import kernel
from neurofrag.game.limits import restrain
from neurofrag.game.perception import perceive
from neurofrag.play.match import Match, Sitting
from neurofrag.play.stage import Stage
from neurofrag.sim.step import move_players, settle

_PARTS = ("sight and hearing", "routes and sensors", "network and actions", "movement", "weapons, items and movers")
_TICKS = 24_000


@kernel
def _run_part(stage: Stage, sitting: Sitting, part: int) -> None:
    """One of _PARTS of a tick, for every player. Any other number does nothing."""
    level, world = stage.level, sitting.world
    for index in range(world.scene.player_count):
        seat, me, command = sitting.seats[index], world.scene.players[index], world.commands[index]
        if part == 0:
            perceive(level, world.scene, me, seat.senses, seat.own_view)
        elif part == 1:
            notice(level, stage.graph, seat.brain, seat.own_view, seat.memory)
        elif part == 2:
            think(level, stage.graph, seat.brain, seat.own_view, seat.memory, command)
            restrain(seat.senses.limits, me, command, level.rules.tick_ms, seat.tremor)
    if part == 3:
        move_players(level, world)
    elif part == 4:
        settle(level, world)


def step_profile(map_name: str) -> dict[str, float]:
    """Each part's share of a match of eight `champion` bots. The cost of an empty call is taken off."""
    match, seconds = Match(load_arena(map_name), [load_bot("champion")] * 8), [0.0] * (len(_PARTS) + 1)
    _run_part(match.stage, match.sitting, -1)
    for _ in range(_TICKS):
        for part in range(len(seconds)):
            began = time.thread_time()
            _run_part(match.stage, match.sitting, part)
            seconds[part] += time.thread_time() - began
    own = np.array(seconds[:-1]) - seconds[-1]
    return dict(zip(_PARTS, (own / own.sum()).round(3).tolist(), strict=True))
