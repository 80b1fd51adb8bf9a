"""The role that each player has at each moment of a game of capture the flag, judged by where it is."""

from enum import IntEnum

import numpy as np

from neurofrag.arena.modes import BLUE, RED
from neurofrag.compiled import Array, as_array
from neurofrag.game.scene import FlagStatus
from neurofrag.matches.levels import NavLevel
from neurofrag.recordings.replay import Replay

DEAD = -1
_BESIDE = 600  # a player this near to a flag is taken to be busy with it
_IN_A_BASE = 1 / 3  # the progress between the bases beyond which a player is in one


class Role(IntEnum):
    CARRYING = 0
    RECOVERING = 1
    ESCORTING = 2
    DEFENDING = 3
    ATTACKING = 4
    CROSSING = 5


def red_roles(nav_level: NavLevel, replay: Replay) -> Array:
    """Return, as [tick, red player], the first Role that applies, or DEAD."""
    reds = np.flatnonzero(np.array(replay.header.teams) == RED)
    players = replay.players[:, reds]
    own, theirs = (replay.teams[:, [side]] for side in range(2))
    progress = _progress_of(nav_level, players["origin"])

    def is_beside(team: Array) -> Array:
        distances = np.linalg.norm(players["origin"] - team["flag_at"], axis=2)
        return (team["flag"] != FlagStatus.HOME) & (distances < _BESIDE)  # type: ignore[no-any-return]

    conditions = {
        DEAD: ~players["alive"],
        Role.CARRYING: theirs["carrier"] == reds,
        Role.RECOVERING: is_beside(own),
        Role.ESCORTING: is_beside(theirs) & (theirs["flag"] == FlagStatus.CARRIED),
        Role.DEFENDING: progress < -_IN_A_BASE,
        Role.ATTACKING: progress > _IN_A_BASE,
    }
    return np.select(list(conditions.values()), list(conditions), Role.CROSSING)


def _progress_of(nav_level: NavLevel, origins: Array) -> Array:
    """Return how far each point is, by the routes, on the way from the red base (-1) to the blue (1)."""
    from scipy.spatial import KDTree

    graph = nav_level.graph
    _, nearest = KDTree(as_array(graph.waypoints)["origin"]).query(origins)
    costs = as_array(graph.costs).reshape(-1, graph.goal_count)
    to_red, to_blue = (costs[nearest, nav_level.level.flag_items[team]] for team in (RED, BLUE))
    return (to_red - to_blue) / np.maximum(to_red + to_blue, 1e-3)  # type: ignore[no-any-return]
