"""Maps from above, with the paths that bots took."""

from typing import Any

import matplotlib as mpl
import numpy as np
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from neurofrag.arena.assembly import PAD, TELEPORTER
from neurofrag.arena.movers import MoverKind
from neurofrag.bots.navigation.graph import CELL
from neurofrag.compiled import as_array
from neurofrag.matches.levels import NavLevel
from neurofrag.recordings.replay import Replay
from neurofrag.sim.world import EventKind
from neurofrag.train.reports.figures import BLUE, GREEN, RED, mark, svg

_LONGEST_STRIDE = 100  # in one tick; a player who moves further has respawned or teleported


def draw_plan(axes: Axes, nav_level: NavLevel, with_features: bool = True) -> None:
    """Draw a map's floors from above, the higher the lighter, with its items, jump pads, teleporters and lifts."""
    origins = as_array(nav_level.graph.waypoints)["origin"]
    axes.set_aspect("equal")
    axes.set_axis_off()
    if not len(origins):
        return
    cells = np.floor(origins[:, :2] / CELL).astype(int)
    low = cells.min(axis=0) - 1  # a border of one cell
    high = cells.max(axis=0) + 2
    heights = np.full((high - low)[::-1], np.nan)
    columns, rows = (cells - low).T
    np.fmax.at(heights, (rows, columns), origins[:, 2])
    shades = mpl.colors.LinearSegmentedColormap.from_list("floor", ["#cbd5e1", "#ffffff"]).with_extremes(bad="#334155")
    extent = low[0] * CELL, high[0] * CELL, low[1] * CELL, high[1] * CELL
    top = max(origins[:, 2].max(), origins[:, 2].min() + 64)
    axes.imshow(heights, shades, vmax=top, origin="lower", extent=extent, interpolation="none")
    if with_features:
        _mark_features(axes, nav_level)


def _mark_features(axes: Axes, nav_level: NavLevel) -> None:
    items = as_array(nav_level.level.items)["origin"]
    triggers = as_array(nav_level.level.triggers)
    movers = as_array(nav_level.level.mover_specs)
    mark(axes, items, s=22, marker="D", c="#facc15", edgecolors="#713f12", lw=0.6, label="item", zorder=3)
    for boxes, marker, label in [
        (triggers[triggers["kind"] == PAD], "^", "jump pad"),
        (triggers[triggers["kind"] == TELEPORTER], "s", "teleporter"),
        (movers[movers["kind"] == MoverKind.LIFT], "P", "lift"),
    ]:
        if len(boxes):
            mark(axes, (boxes["mins"] + boxes["maxs"]) / 2, marker=marker, c="#a855f7", label=label, zorder=3)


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
