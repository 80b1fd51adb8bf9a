"""Charts of how a run learned, drawn from its history."""

import itertools
from collections import defaultdict

import matplotlib as mpl
import numpy as np
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from neurofrag.display.figures import BLUE, GREEN, GREY, ORANGE, RED, hide_frame, svg
from neurofrag.train.checkpoint import Generation


def fitness_and_components(history: list[Generation], title: str, names: list[str]) -> Markup:
    """Return a chart of fitness, beside one with this title of up to three components."""
    figure = Figure((11, 3.4), layout="constrained")
    fitness, components = figure.subplots(1, 2)
    draw_fitness(fitness, history)
    set_up_chart(components, title, history)
    for name, colour in zip(names, (RED, GREEN, ORANGE), strict=False):
        draw_component(components, history, name, colour, name)
    for axes in (fitness, components):
        axes.legend(frameon=False)
    return svg(figure)


def set_up_chart(axes: Axes, title: str, history: list[Generation]) -> None:
    """Give a chart its title, its axis of generations, and a dotted line at each change of phase."""
    axes.set_title(title, loc="left", fontsize=11)
    axes.set_xlabel("generation")
    hide_frame(axes)
    for before, after in itertools.pairwise(history):
        if before.phase != after.phase:
            axes.axvline(after.number - 0.5, color=GREY, linestyle=":")


def draw_component(axes: Axes, history: list[Generation], name: str, colour: str, label: str) -> None:
    """Add the curve of one fitness component to a chart."""
    axes.plot(_numbers(history), [row.components[name] for row in history], colour, lw=1, label=label)


def draw_fitness(axes: Axes, history: list[Generation]) -> None:
    """Draw a chart of the best and the mean fitness."""
    set_up_chart(axes, "Fitness", history)
    axes.plot(_numbers(history), [row.best for row in history], BLUE, lw=1, label="best")
    axes.plot(_numbers(history), [row.mean for row in history], GREY, lw=1, label="mean")


def draw_network_size(axes: Axes, history: list[Generation]) -> None:
    """Draw a chart of the best network's links and hidden neurons."""
    set_up_chart(axes, "Size of the best network", history)
    axes.plot(_numbers(history), [row.links for row in history], BLUE, lw=1, label="links")
    axes.plot(_numbers(history), [row.hidden for row in history], ORANGE, lw=1, label="hidden neurons")


def draw_species(axes: Axes, history: list[Generation]) -> None:
    """Draw a stacked chart with a band for each species."""
    set_up_chart(axes, "Members of each species", history)
    half_widths = np.gradient(_numbers(history)) / 2 if len(history) > 1 else [0.5]
    bands = defaultdict[int, list[tuple[float, int, int]]](list)  # by species: generation, bottom and top
    for row, half_width in zip(history, half_widths, strict=True):
        bottom = 0
        for species, size in row.species:
            top = bottom + size
            bands[species] += [(row.number - half_width, bottom, top), (row.number + half_width, bottom, top)]
            bottom = top
    colours = mpl.colormaps["tab20"]
    for species, band in bands.items():
        x, bottoms, tops = zip(*band, strict=True)
        axes.fill_between(x, bottoms, tops, color=colours(species % colours.N), lw=0, rasterized=True)


def _numbers(history: list[Generation]) -> list[int]:
    return [row.number for row in history]
