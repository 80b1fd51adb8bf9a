"""A map from above."""

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes

from neurofrag.arena.assembly import PAD, TELEPORTER
from neurofrag.arena.movers import MoverKind
from neurofrag.bots.navigation.graph import CELL
from neurofrag.compiled import as_array
from neurofrag.display.figures import mark
from neurofrag.matches.levels import NavLevel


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
