"""Charts of how a run learned."""

import itertools
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from neurofrag.compiled import Array
from neurofrag.train.checkpoint import Generation
from neurofrag.train.reports.figures import BLUE, GREEN, GREY, ORANGE, RED, mark, svg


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
    mark(axes, points(details["first_generation"]), c=GREY, s=20, label="first generation")
    mark(axes, points([details["random_moves"]]), c=RED, marker="X", s=90, label="random moves")
    mark(axes, points([details["chosen"]]), facecolors="none", edgecolors=ORANGE, s=320, lw=2, label="champion")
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
