"""Maps from above, with the paths that bots took."""

from typing import Any

import numpy as np
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from neurofrag.display.figures import BLUE, GREEN, RED, mark, svg
from neurofrag.matches.levels import NavLevel
from neurofrag.matches.plan import draw_plan
from neurofrag.recordings.replay import Replay
from neurofrag.sim.world import EventKind

_LONGEST_STRIDE = 100  # in one tick; a player who moves further has respawned or teleported


def draw_path(axes: Axes, replay: Replay, **style: Any) -> None:
    """Draw the first player's path, with a gap at each respawn or teleport."""
    points = replay.players["origin"][:, 0, :2].copy()
    strides = np.linalg.norm(np.diff(points, axis=0), axis=1)
    points[1:][strides > _LONGEST_STRIDE] = np.nan
    axes.plot(*points.T, BLUE, **style)


def paths_side_by_side(nav_level: NavLevel, replays: dict[str, Replay]) -> Markup:
    """Return a row of plans, each with the first player's path in one replay. The keys are their titles."""
    figure = Figure((11, 4), layout="constrained")
    [row] = figure.subplots(1, len(replays), squeeze=False)
    for axes, (title, replay) in zip(row, replays.items(), strict=True):
        draw_plan(axes, nav_level)
        draw_path(axes, replay, lw=0.8)
        axes.set_title(title, fontsize=11)
    return svg(figure)


def paths_and_kills(nav_level: NavLevel, replay: Replay) -> Markup:
    """Return a plan with the first player's path, kills and deaths."""
    figure = Figure((11, 8), layout="constrained")
    axes = figure.subplots()
    draw_plan(axes, nav_level)
    draw_path(axes, replay, lw=0.8, alpha=0.55, label="its path")
    kills = replay.events[replay.events["kind"] == EventKind.KILL]
    won = kills[(kills["actor"] == 0) & (kills["target"] != 0)]
    lost = kills[kills["target"] == 0]
    mark(axes, won["end"], s=70, c=GREEN, edgecolors="white", label=f"a kill ({len(won)})", zorder=4)
    mark(axes, lost["end"], s=80, marker="X", c=RED, edgecolors="white", label=f"a death ({len(lost)})", zorder=4)
    figure.legend(loc="outside lower center", ncols=7, frameon=False)
    return svg(figure)
