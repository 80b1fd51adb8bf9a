"""A drawing of a bot's network."""

from collections.abc import Sequence

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from neurofrag.nets import Network
from neurofrag.train.reports.figures import BLUE, ORANGE, mark, svg

_MAX_LINKS = 300  # drawn; the strongest


def network_diagram(network: Network, sensors: Sequence[str], actions: Sequence[str]) -> str:
    """Return an SVG of the strongest links, from sensors on the left to actions on the right."""
    rows = max(len(sensors), len(actions))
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
    mark(axes, np.array([*places.values()]), s=36, c="white", edgecolors="#334155", zorder=3)
    for index, name in enumerate(sensors):
        axes.text(-0.015, places[index][1], name, ha="right", va="center", fontsize=9)
    for index, name in zip(network.output_indices, actions, strict=True):
        axes.text(1.015, places[index][1], f"{name}  {biases[index]:+.2f}", va="center", fontsize=9)
    return svg(figure)
