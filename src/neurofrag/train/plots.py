"""The report's pictures, as inline SVG."""

import io
import itertools
import re
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from neurofrag.arena.assembly import PAD, TELEPORTER
from neurofrag.arena.solids import Array
from neurofrag.bots import Bot
from neurofrag.bots.navigation.graph import CELL
from neurofrag.compiled import as_array
from neurofrag.play.replay import Replay
from neurofrag.play.stage import Stage
from neurofrag.sim.world import Happening
from neurofrag.train.checkpoint import Generation

_MAX_LINKS = 300  # drawn; the strongest
BLUE, ORANGE, GREEN, RED, GREY = "#2563eb", "#ea580c", "#059669", "#dc2626", "#94a3b8"


def svg(figure: Figure) -> str:
    buffer = io.StringIO()
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "neurofrag"}):
        figure.savefig(buffer, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Type", "Format"]))
    text = buffer.getvalue()
    return re.sub(r' xmlns(:\w+)?="[^"]*"', "", text[text.index("<svg") :])


def _mark(axes: Axes, points: Array, **style: Any) -> None:
    axes.scatter(points[:, 0], points[:, 1], **style)


def chart(axes: Axes, title: str, history: list[Generation]) -> Axes:
    axes.set_title(title, loc="left", fontsize=11)
    axes.set_xlabel("generation")
    axes.spines[["top", "right"]].set_visible(False)
    for before, after in itertools.pairwise(history):
        if before.phase != after.phase:
            axes.axvline(after.number - 0.5, color=GREY, linestyle=":")
    return axes


def learning_curves(history: list[Generation]) -> str:
    figure = Figure((11, 6.2), layout="constrained")
    fitness, damage, species, size = figure.subplots(2, 2).flat
    x = [row.number for row in history]
    chart(fitness, "Fitness", history).plot(x, [row.best for row in history], BLUE, lw=1, label="best")
    fitness.plot(x, [row.mean for row in history], GREY, lw=1, label="mean")
    chart(damage, "Damage a minute, best candidate", history)
    for key, colour in [("dealt", GREEN), ("taken", RED)]:
        damage.plot(x, [row.components[f"damage_{key}"] for row in history], colour, lw=1, label=key)
    chart(size, "Size of the best network", history).plot(x, [row.links for row in history], BLUE, lw=1, label="links")
    size.plot(x, [row.hidden for row in history], ORANGE, lw=1, label="hidden neurons")
    chart(species, "Members of each species", history)
    colours = mpl.colormaps["tab20"]
    floors: dict[int, list[tuple[int, int, int]]] = {}
    for row in history:
        tops = np.cumsum([count for _, count in row.species]).tolist()
        for (identity, count), top in zip(row.species, tops, strict=True):
            floors.setdefault(identity, []).append((row.number, top - count, top))
    gap = np.gradient(x) / 2 if len(x) > 1 else [0.5]
    reach = dict(zip(x, gap, strict=True))
    for identity, band in floors.items():
        edges = [(number + side * reach[number], low, high) for number, low, high in band for side in (-1, 1)]
        species.fill_between(*zip(*edges, strict=True), color=colours(identity % 20), lw=0, rasterized=True)
    for axes in (fitness, damage, size):
        axes.legend(frameon=False, ncols=2, loc="lower right", bbox_to_anchor=(1, 0.98))
    return svg(figure)


def curves(history: list[Generation], title: str, keys: list[str]) -> str:
    """Fitness, beside some components."""
    figure = Figure((11, 3.4), layout="constrained")
    fitness, other = figure.subplots(1, 2)
    x = [row.number for row in history]
    chart(fitness, "Fitness", history).plot(x, [row.best for row in history], BLUE, lw=1, label="best")
    fitness.plot(x, [row.mean for row in history], GREY, lw=1, label="mean")
    for key, colour in zip(keys, (RED, GREEN, ORANGE), strict=False):
        chart(other, title, history).plot(x, [row.components[key] for row in history], colour, lw=1, label=key)
    for axes in (fitness, other):
        axes.legend(frameon=False)
    return svg(figure)


def pareto_front(details: dict[str, Any]) -> str:
    figure = Figure((11, 6), layout="constrained")
    axes = figure.subplots()

    def points(rows: list[dict[str, Any]]) -> Array:
        return np.array([[row["damage_taken"], row["damage_dealt"], row["collisions"]] for row in rows]).reshape(-1, 3)

    front = points(details["front"])
    _mark(axes, points(details["first_generation"]), c=GREY, s=20, label="first generation")
    _mark(axes, points([details["random_moves"]]), c=RED, marker="X", s=90, label="random moves")
    _mark(axes, points([details["chosen"]]), facecolors="none", edgecolors=ORANGE, s=320, lw=2, label="champion")
    figure.colorbar(
        axes.scatter(front[:, 0], front[:, 1], c=front[:, 2], s=80, label="last front"),
        label="wall collisions a minute",
    )
    for number, (x, y, _) in enumerate(front, 1):
        axes.annotate(str(number), (x, y), (9, 5), textcoords="offset points")
    axes.set(xlabel="damage taken a minute", ylabel="damage dealt a minute")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    return svg(figure)


def network_diagram(bot: Bot) -> str:
    assert bot.network
    network, rows = bot.network, max(len(bot.sensors), len(bot.actions))
    figure = Figure((11, 0.6 + 0.24 * rows))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-0.2, 1.25), ylim=(1.04, -0.04))
    axes.set_axis_off()
    biases = {index: bias for index, _, bias in network.neurons()}
    hidden = [index for index in biases if index not in network.output_indices]
    places = {index: (0.0, y) for index, y in enumerate(np.linspace(0, 1, network.inputs))}
    places |= {
        index: (1.0, y) for index, y in zip(network.output_indices, np.linspace(0, 1, network.outputs), strict=True)
    }
    places |= {
        index: (0.25 + 0.5 * (n + 1) / (len(hidden) + 1), (0.5 + 0.618 * n) % 1) for n, index in enumerate(hidden)
    }
    along = np.linspace(0, 1, 16)[:, None]
    ease = np.hstack([along, along**2 * (3 - 2 * along)])
    links = sorted(network.links(), key=lambda link: abs(link[2]))[-_MAX_LINKS:]
    curves = [np.add(places[a], np.subtract(places[b], places[a]) * ease) for a, b, _ in links]
    colours = [(BLUE if weight > 0 else ORANGE, min(0.9, 0.2 + abs(weight) / 2)) for _, _, weight in links]
    widths = [0.4 + 1.5 * min(abs(weight), 2) for _, _, weight in links]
    axes.add_collection(LineCollection(curves, colors=colours, linewidths=widths), autolim=False)
    _mark(axes, np.array([*places.values()]), s=36, c="white", edgecolors="#334155", zorder=3)
    for index, name in enumerate(bot.sensors):
        axes.text(-0.015, places[index][1], name, ha="right", va="center", fontsize=9)
    for index, name in zip(network.output_indices, bot.actions, strict=True):
        axes.text(1.015, places[index][1], f"{name}  {biases[index]:+.2f}", va="center", fontsize=9)
    return svg(figure)


def draw_plan(axes: Axes, stage: Stage) -> None:
    """Where a player can stand, seen from above: the higher, the lighter."""
    origins = as_array(stage.graph.waypoints)["origin"]
    axes.set_aspect("equal")
    axes.set_axis_off()
    if not len(origins):
        return
    cells = np.floor(origins[:, :2] / CELL).astype(int)
    low, high = cells.min(axis=0) - 1, cells.max(axis=0) + 2
    heights = np.full((high - low)[::-1], np.nan)
    np.fmax.at(heights, tuple((cells - low).T[::-1]), origins[:, 2])
    shades = mpl.colors.LinearSegmentedColormap.from_list("floor", ["#cbd5e1", "#ffffff"]).with_extremes(bad="#334155")
    extent = low[0] * CELL, high[0] * CELL, low[1] * CELL, high[1] * CELL
    top = max(origins[:, 2].max(), origins[:, 2].min() + 64)
    axes.imshow(heights, shades, vmax=top, origin="lower", extent=extent, interpolation="none")
    items, triggers = as_array(stage.level.items)["origin"], as_array(stage.level.triggers)
    _mark(axes, items, s=22, marker="D", c="#facc15", edgecolors="#713f12", lw=0.6, label="item", zorder=3)
    for kind, marker, label in [(PAD, "^", "jump pad"), (TELEPORTER, "s", "teleporter")]:
        own = triggers[triggers["kind"] == kind]
        if len(own):
            _mark(axes, ((own["mins"] + own["maxs"]) / 2), marker=marker, c="#a855f7", label=label, zorder=3)


def draw_path(axes: Axes, replay: Replay, **style: Any) -> None:
    points = replay.players["origin"][:, 0, :2].copy()
    points[1:][np.linalg.norm(np.diff(points, axis=0), axis=1) > 100] = np.nan  # respawns and teleports
    axes.plot(*points.T, BLUE, **style)


def paths_side_by_side(stage: Stage, replays: dict[str, Replay]) -> str:
    figure = Figure((11, 4), layout="constrained")
    for axes, (title, replay) in zip(figure.subplots(1, len(replays), squeeze=False)[0], replays.items(), strict=True):
        draw_plan(axes, stage)
        draw_path(axes, replay, lw=0.8)
        axes.set_title(title, fontsize=11)
    return svg(figure)


def paths_and_kills(stage: Stage, replay: Replay) -> str:
    """Player 0's."""
    figure = Figure((11, 8), layout="constrained")
    axes = figure.subplots()
    draw_plan(axes, stage)
    draw_path(axes, replay, lw=0.8, alpha=0.55, label="its path")
    kills = replay.events[replay.events["kind"] == Happening.KILL]
    won, lost = kills[(kills["actor"] == 0) & (kills["target"] != 0)], kills[kills["target"] == 0]
    _mark(axes, won["end"], s=70, c=GREEN, edgecolors="white", label=f"a kill ({len(won)})", zorder=4)
    _mark(
        axes,
        lost["end"],
        s=80,
        marker="X",
        c=RED,
        edgecolors="white",
        label=f"a death ({len(lost)})",
        zorder=4,
    )
    figure.legend(loc="outside lower center", ncols=6, frameon=False)
    return svg(figure)
